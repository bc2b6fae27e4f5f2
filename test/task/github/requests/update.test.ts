import { describe, expect, test } from "vitest";
import { conversationSchema } from "../../../../src/ledger/conversation.ts";
import type { Ledger, Round } from "../../../../src/ledger/format.ts";
import type { Timeline } from "../../../../src/model/timeline.ts";
import { withClosingAsStop } from "../../../../src/task/github/requests/closed-issue.ts";
import { reconcile } from "../../../../src/task/github/requests/reconcile.ts";
import { openRequests } from "../../../../src/task/github/requests/requests.ts";
import { answerMarker } from "../../../../src/text/markers.ts";
import { attempt, ended, GREEN, type LedgerParts, ledgerOf, RED, round } from "../../../support/ledger-of.ts";
import { comment, issueOf, pullOf, review, second } from "../../../support/timeline-of.ts";

const taskOf = (last: Partial<Round> = ended("passed", "a"), parts: LedgerParts = {}) =>
  ledgerOf(round(RED, [attempt("a", GREEN)], last), {
    published: { checkRuns: [], pull: 2, branchAt: "a" },
    conversation: conversationSchema.parse({}),
    ...parts,
  });

function decide(ledger: Ledger | undefined, ...timelines: Timeline[]) {
  const requests = withClosingAsStop(openRequests(timelines, ledger?.handled ?? [], []), timelines, ledger);
  return reconcile({ ledger, timelines, requests });
}

const replies = ({ answers }: ReturnType<typeof decide>) => answers.map(({ why }) => why);
const UPDATE = comment("alice", "/loop update", 20);

describe("/loop update", () => {
  test("verifies with the base merged, and handles nothing else", () => {
    const said = [comment("bob", "/loop Rename it", 5), comment("bob", "/loop stop", 6), UPDATE];
    expect(decide(taskOf(), pullOf(said))).toMatchObject({
      wanted: { kind: "verify", cause: "update", asksForBase: true, feedback: [] },
      askedBy: ["alice"],
      handled: ["2.2"],
    });
  });

  test("joins a round of work that is asked for too", () => {
    const decision = decide(taskOf(), pullOf([UPDATE, comment("bob", "/loop Rename it", 21)]));
    expect(decision).toMatchObject({
      wanted: { kind: "work", asksForBase: true },
      handled: ["2.0", "2.1"],
      answers: [],
    });
  });

  test.each<[string, Partial<Round>]>([
    ["is unfinished", {}],
    ["has a next stage", ended("passed", "a", { next: { loop: "docs" } })],
  ])("waits for a round that %s", (_, last) => {
    expect(decide(taskOf(last), pullOf([UPDATE]))).toMatchObject({
      wanted: { kind: "work" },
      handled: [],
      answers: [],
    });
  });

  test("is withdrawn by a stop", () => {
    expect(decide(taskOf(), pullOf([UPDATE, comment("bob", "/loop stop", 21)])).wanted).toBeUndefined();
  });

  test("that the first release answered with help starts nothing", () => {
    const help = comment("github-actions[bot]", answerMarker("2.0"), 21);
    expect(decide(taskOf(), pullOf([UPDATE, help])).wanted).toBeUndefined();
  });

  test("gets a reply where there is no branch", () => {
    const decision = decide(undefined, issueOf([UPDATE]));
    expect([decision.wanted, replies(decision)]).toEqual([undefined, ["nothing-to-update"]]);
  });

  test("alone does not have an agent answer a person's reviews", () => {
    const ledger = ledgerOf(round(GREEN, [], { kind: "verify", cause: "update", ...ended("passed", "a") }), {
      task: { kind: "pull" },
      head: "a",
      published: { checkRuns: [], pull: 2, branchAt: "a" },
    });
    expect(decide(ledger, pullOf([review("bob", "CHANGES_REQUESTED", { body: "Rename it" })])).wanted).toBeUndefined();
  });
});

describe("with the issue closed and the pull request open", () => {
  const closed = (said: Parameters<typeof issueOf>[0] = []) => issueOf(said, { closedAt: second(15) });

  test("the closing stops a round, and holds back what was asked before it", () => {
    const decision = decide(taskOf({}), closed(), pullOf([comment("bob", "/loop Rename it", 5)]));
    expect(decision).toMatchObject({ stop: "#1 is closed", wanted: undefined, answers: [] });
  });

  test("a command on the pull request goes on", () => {
    const decision = decide(taskOf(), closed(), pullOf([comment("bob", "/loop Rename it", 20)]));
    expect(decision).toMatchObject({ stop: undefined, wanted: { kind: "work" } });
  });

  test("a push is verified", () => {
    const ledger = taskOf(undefined, { published: { checkRuns: [], pull: 2, branchAt: "earlier" } });
    expect(decide(ledger, closed(), pullOf()).wanted).toEqual({ kind: "verify", feedback: [] });
  });

  test("a command on the issue is pointed to the pull request", () => {
    const decision = decide(taskOf(), closed([comment("bob", "/loop", 20)]), pullOf());
    expect([decision.wanted, replies(decision)]).toEqual([undefined, ["use-the-pull"]]);
  });

  test("a command that the first release ignored starts nothing", () => {
    const ledger = taskOf(undefined, { conversation: conversationSchema.parse({ beforeUpgrade: ["2.0"] }) });
    expect(decide(ledger, closed(), pullOf([comment("bob", "/loop Rename it", 20)])).wanted).toBeUndefined();
  });
});

test.each([
  ["the bot that opened it", "dependabot", true, "work"],
  ["another bot", "mergify", true, "verify"],
  ["a person", "alice", false, "verify"],
])("a pull request that is written anew by %s (%s, %s) gets a round of kind %s", (_, login, bot, kind) => {
  const push = { kind: "force-push", id: "", at: second(5), actor: { login, bot }, commit: "a" } as const;
  const ledger = taskOf(undefined, { task: { kind: "pull" }, published: { checkRuns: [], pull: 2, branchAt: "old" } });
  expect(decide(ledger, pullOf([push], { author: { login: "dependabot", bot: true } })).wanted?.kind).toBe(kind);
});
