import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { hostedProject } from "../support/hosted-project.ts";
import { editClaim } from "../support/split-edits.ts";
import { splitProject } from "../support/split-workflow.ts";
import {
  BREAK_ADD,
  countingTest,
  LIBRARY,
  MUL,
  MUL_TEST,
  OLD_FAILURE,
  PROVEN_MUL,
  UNRELATED,
} from "../support/tested-library.ts";

const optionsOf = (files: object = {}, loop: object = {}, inputs: object = {}) => ({
  files: { ...LIBRARY, ".github/loops/fix.yml": stringify({ checks: { test: "node --test" }, ...loop }), ...files },
  inputs: { check: "", ...inputs },
});

test("the headline, the gate and the pull request say what a pass shows, round by round", async () => {
  const { gh, alice, label, run, gate, statusComments } = await hostedProject(
    { "1.1": MUL, "2.1": MUL_TEST, "*": "true" },
    optionsOf(),
  );
  const first = await label();
  expect(first.outputs, first.log).toMatchObject({ outcome: "passed", evidence: "unproven" });
  expect(statusComments()[0].body).toMatch(/^### 🟡 Checks green, fix unproven\n/);
  expect(gate()).toMatchObject({ state: "success", description: expect.stringMatching(/^Checks green, fix unproven/) });
  expect(gh.pulls[0].body).toContain("Checks green, fix unproven");

  gh.pulls[0].body += "\n\nAlice's own words.";
  const second = await run(await alice.comment(2, "/loop Add a test"));
  expect(second.outputs.evidence, second.log).toBe("proven");
  expect(statusComments()[0].body).toMatch(/^### ✅ Proven by 1 new test\n\n.*\n- `multiplies`\n/);
  expect(gate()?.description).toMatch(/^Proven by 1 new test/);
  expect(gh.pulls[0].body).toMatch(/Proven by 1 new test.*Alice's own words/s);
  expect(gh.pulls[0].body).not.toContain("unproven");

  const third = await run(await alice.comment(2, "/loop Is it right?"));
  expect(third.outputs, third.log).toMatchObject({ outcome: "no_change", evidence: "proven" });
  expect(gate()).toMatchObject({ state: "success", description: expect.stringMatching(/^Proven by 1 new test/) });
});

test("on a person's pull request, a merge of the base does not make an agent's break a known failure", async () => {
  const { gh, alice, run } = await hostedProject(
    { "1.1": BREAK_ADD, "*": `echo both > note.txt; ${PROVEN_MUL}` },
    optionsOf({ "note.txt": "a\n" }, {}, { "max-attempts": "1" }),
  );
  await alice.push("mine", { "note.txt": "mine\n" });
  const pull = await alice.openPull({ title: "Mine", body: "My feature.", head: "mine" });
  await run(await alice.comment(pull, "/loop Write mul"));
  await alice.push("main", { "note.txt": "main\n" });
  const { outputs, log } = await run(await alice.comment(pull, "/loop Try again"));
  expect(outputs.outcome, log).toBe("max_attempts");
  expect(log).toContain("comparing with the code as it was before the task");
  expect(log).not.toContain("may approve");
  expect(gh.git("show", "mine:lib.js")).toContain("a + b");
});

describe("in split jobs", () => {
  test.each([
    ["that the agent calls unrelated", `${PROVEN_MUL}; ${UNRELATED}`, "needs_approval"],
    ["at the limit", PROVEN_MUL, "max_attempts"],
  ])("a person approves a known failure %s", async (_, script, outcome) => {
    const { label, run, alice, gate, statusComments } = await splitProject(
      { "*": script },
      optionsOf(OLD_FAILURE, {}, { "max-attempts": "1" }),
    );
    const first = await label();
    expect(first.outcome, first.log).toBe(outcome);
    expect(statusComments()[0].body).toContain("Comment `/loop continue` to approve");
    await run(await alice.comment(2, "/loop continue"));
    expect(gate()).toMatchObject({ state: "success", description: expect.stringContaining("with 1 known failure") });
  });

  test("a work job cannot call a new failure known", async () => {
    const options = optionsOf(OLD_FAILURE, { tests: { known_failures: "tolerate" } }, { "max-attempts": "1" });
    const { label } = await splitProject({ "*": `${PROVEN_MUL}; ${BREAK_ADD}` }, options);
    const againstBase = { knownTests: ["adds"], knownCount: 2, newTests: [], isAllKnown: true };
    const forge = (round) => {
      Object.assign(round.result, { outcome: "passed" });
      round.attempts[0].checks = [
        { name: "test", verdict: "failed", required: true, durationMs: 1, excused: true, againstBase },
      ];
    };
    const { outcome, log } = await label({ work: (artifacts) => editClaim(artifacts, forge) });
    expect(outcome, log).toBe("failed");
  });

  test("test-first is proven by the verify job, which one unlucky run does not fail", async () => {
    // The work job runs the old tests four times, and the verify job then runs them on the base and on the head.
    const files = { "net.test.js": countingTest("is lucky", [6]).text };
    const { label, statusComments } = await splitProject(
      { "1.1": PROVEN_MUL, "1.2": MUL },
      optionsOf(files, { tests: { first: true } }),
    );
    const { publish, log } = await label();
    expect(publish?.outputs, log).toMatchObject({ outcome: "passed", attempts: "2", evidence: "proven" });
    expect(statusComments()[0].body).toMatch(/^### ✅ Proven by 1 new test, with 1 flaky test\n/);
  });
});
