import { describe, expect, test } from "vitest";
import { splitAdditions, withAdditions } from "../../src/ledger/additions.ts";
import { apply } from "../../src/ledger/apply.ts";
import { conversationSchema } from "../../src/ledger/conversation.ts";
import type { Edit, Ledger } from "../../src/ledger/format.ts";
import { hostedSchema } from "../../src/ledger/hosted.ts";
import { ledgerMasker } from "../../src/ledger/mask.ts";
import { lastChecksOn } from "../../src/ledger/queries.ts";
import { approve } from "../../src/round/rules/approve.ts";
import { Secrets } from "../../src/text/secrets.ts";
import { attempt, check, confirmed, ended, examined, GREEN, ledgerOf, RED, round } from "../support/ledger-of.ts";

const EDIT: Edit = {
  path: "a.js",
  kind: "source",
  reference: null,
  versions: [{ mode: "100644", id: "1".repeat(40) }],
  origins: [{ by: "agent", round: 1 }],
};

function heldLedger(examination = examined()): Ledger {
  const confirmation = { ...confirmed("tests", "shortcuts"), examination };
  return ledgerOf(round(RED, [attempt("a", GREEN, { confirmation })], ended("needs_approval", "a")), {
    unapproved: [EDIT],
  });
}

const { format1, additions = "" } = splitAdditions(heldLedger());
const reopened = (ledger: Ledger) => withAdditions(ledger, Buffer.from(additions));

test("ledger.json shows a hold on shortcuts as one on tests, and has nothing else of them", () => {
  expect(format1.rounds[0].attempts[0].confirmation?.holds[1]).toEqual({
    kind: "tests",
    text: "shortcuts held",
    detail: "",
  });
  expect(JSON.stringify(format1)).not.toMatch(/"(source|shortcuts|examination)"/);
});

test("the two files together give the ledger back", () => {
  expect(reopened(format1)).toEqual(heldLedger());
});

test("a damaged part of the additions leaves the others", () => {
  const damaged = JSON.stringify({ ...JSON.parse(additions), examinations: 7 });
  expect(withAdditions(format1, Buffer.from(damaged)).unapproved).toEqual([EDIT]);
});

describe("after an older version", () => {
  test("has approved the hold, the edits to source are approved too", () => {
    expect(reopened(apply(format1, ...approve(format1, "alice"))).unapproved).toEqual([]);
  });

  test("has confirmed another tree, the shortcuts are not shown for that one", () => {
    const later = apply(format1, { type: "head-checked", tree: "b", checks: GREEN, confirmation: confirmed() });
    expect(reopened(later).rounds[0].attempts[0].confirmation).toEqual(confirmed());
  });
});

test("secrets are masked in the quoted code and in the reason", () => {
  const mask = ledgerMasker(new Secrets({ DEPLOY_TOKEN: "dummy-deploy-secret" }, []));
  const ledger = mask(
    heldLedger(examined({ code: 'key === "dummy-deploy-secret"', why: "It has dummy-deploy-secret." })),
  );
  expect(ledger.rounds[0].attempts[0].confirmation?.examination?.shortcuts).toMatchObject([
    { code: 'key === "***"', why: "It has ***." },
  ]);
});

test("the conversation and the rounds' new facts stay out of ledger.json, and come back", () => {
  const feedback = [
    { by: "alice", text: "One" },
    { by: "alice", text: "Two", kind: "remark" as const },
  ];
  const parts = { feedback, hasHumanGate: false, ...ended("over_budget", "a", { limit: "rounds" }) };
  const ledger = ledgerOf(round(RED, [attempt("a", RED, { work: { wroteSummary: true } })], parts), {
    conversation: conversationSchema.parse({ askedBy: ["alice"] }),
  });
  const split = splitAdditions(ledger);
  expect(JSON.stringify(split.format1)).not.toMatch(/conversation|remark|hasHumanGate|wroteSummary|"limit"/);
  expect(withAdditions(split.format1, Buffer.from(split.additions ?? ""))).toEqual(ledger);
});

describe("what a task knows of its base and its gate", () => {
  const [before, merge] = ["1", "2"].map((digit) => digit.repeat(40));
  const parts = { start: before, cause: "update", kind: "verify" } as const;
  const ledger = apply(
    ledgerOf(round(RED, [], parts), { head: merge, hosted: hostedSchema.parse({ pendingGates: [before] }) }),
    { type: "round-resumed", rulesFrom: "start", rules: "rules", hasHumanGate: false },
    { type: "head-checked", tree: merge, checks: [check("test", "error", { runsOnBase: true })] },
    {
      type: "round-ended",
      conclusion: { outcome: "in_progress", reason: "", blocked: { loop: "docs" }, passesMerge: true },
    },
  );
  const split = splitAdditions(ledger);
  const reopen = (stored: Ledger) => withAdditions(stored, Buffer.from(split.additions ?? ""));

  test("stays out of ledger.json, and comes back", () => {
    expect(JSON.stringify(split.format1)).not.toMatch(/hosted|cause|superseded|runsOnBase|blocked|passesMerge/);
    expect(reopen(split.format1)).toEqual(ledger);
  });

  test("includes the failures of a commit that a resumed round has left behind", () => {
    expect(lastChecksOn(reopen(split.format1), before)).toEqual(RED);
  });

  test("does not pass a result that an older version has written since", () => {
    const [only] = split.format1.rounds;
    const later = { ...split.format1, rounds: [{ ...only, ...ended("stopped", merge) }] };
    expect(reopen(later).rounds[0].result?.passesMerge).toBeUndefined();
  });
});
