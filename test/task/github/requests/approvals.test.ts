import { expect, test } from "vitest";
import { approves, waitsForCheckOfEdit } from "../../../../src/task/github/requests/approvals.ts";
import type { Request } from "../../../../src/task/github/requests/requests.ts";
import { attempt, ended, GREEN, ledgerOf, RED, round } from "../../../support/ledger-of.ts";

const minute = (at: number) => `2030-01-01T00:0${at}:00.000Z`;
const gate = round(RED, [attempt("a", GREEN)], ended("needs_approval", "a", { endedAt: minute(1) }));
const gateEdit = { gate, commit: "edit", pushedAt: minute(3) };
const checking = round(GREEN, [], { kind: "verify" });
const checked = { ...checking, ...ended("needs_approval", "edit", { endedAt: minute(5) }) };

test.each<[string, Partial<Request>, boolean]>([
  ["after the edit", {}, true],
  ["before the edit was pushed", { at: minute(2) }, false],
  ["on the edited commit", { commit: "edit" }, true],
  ["on the commit before the edit", { commit: "a" }, false],
  ["that was turned down", { answered: true }, false],
])("whether a /loop continue %s waits for the edit's check, and then approves it", (_, parts, counts) => {
  const request: Request = {
    ...{ id: "1", at: minute(4), on: 2, actor: { login: "alice", bot: false }, source: "command", answered: false },
    ...{ command: { verb: "continue" }, ...parts },
  };
  const after = (last: typeof checking) => {
    return { ledger: ledgerOf([gate, last], { head: "edit" }), timelines: [], requests: [request], gateEdit };
  };
  expect(waitsForCheckOfEdit(request, after(checking))).toBe(counts);
  expect(approves(request, after(checking))).toBe(false);
  expect(approves(request, after(checked))).toBe(counts);
});
