import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { FORMAT } from "../../src/ledger/format.ts";
import { parseLedger, refuseUnknownFields } from "../../src/ledger/parse.ts";
import { localProject } from "../support/local-project.ts";

const folder = fileURLToPath(new URL("fixtures/", import.meta.url));
const parse = (stored: unknown) => parseLedger(Buffer.from(JSON.stringify(stored)), "the-ref");

/** A clone of the recorded repository, on the task's branch. */
function recorded(name = "format-1.bundle") {
  const project = localProject({}, { commit: false });
  project.git("fetch", "-q", "--update-head-ok", folder + name, "refs/*:refs/*");
  project.git("checkout", "-qf", project.ledger().task.branch);
  return project;
}

test("has a recorded ledger of the format that this version writes", () => {
  expect(readdirSync(folder)).toContain(`format-${FORMAT}.bundle`);
});

test.each(readdirSync(folder))("opens %s whole, prints it, and adds a round to it", async (name) => {
  const project = recorded(name);
  const stored = project.ledger();
  const ledger = parse(stored);
  expect(ledger).toEqual(stored);
  expect(ledger.plan?.items).toHaveLength(2);
  expect(ledger.rounds.map(({ result }) => result?.outcome)).toEqual(["passed", "needs_approval", "passed"]);
  expect(ledger.rounds[1]).toMatchObject({
    threads: [{ reply: "It is 43 now." }],
    attempts: [{ costUsd: 0.25, confirmation: { holds: [{ kind: "tests" }] } }],
  });

  expect(await project.cli("status")).toMatchObject({ exitCode: 0, stdout: expect.stringMatching(/passed/i) });
  expect((await project.cli("log", "1.1")).stdout).toContain("test");
  expect(await project.json("resume", "Add a note")).toMatchObject({ outcome: "passed" });
  expect(project.ledger().rounds).toEqual([...stored.rounds, expect.objectContaining({ number: 4, kind: "work" })]);
});

test("asks for an upgrade rather than lose a field that it does not know", () => {
  const stored = recorded().ledger();
  const write = (ledger: unknown) => refuseUnknownFields(Buffer.from(JSON.stringify(ledger)), "the-ref");
  expect(() => parse({ ...stored, format: FORMAT + 1 })).toThrow("upgrade");
  expect(() => write({ ...stored, later: null })).toThrow(/field later,.*upgrade/);
  stored.rounds[0].attempts[1].work.later = 1;
  expect(() => write(stored)).toThrow(/rounds\.0\.attempts\.1\.work\.later,.*upgrade/);
});
