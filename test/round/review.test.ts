import { expect, test } from "vitest";
import { loopedProject } from "../support/looped-project.ts";
import { FIX, scriptedAgent, WRONG } from "../support/scripted-agent.ts";

const APPROVE = `echo '{"approved": true, "issues": []}'`;

function reviewed(steps, reviews, more = {}) {
  const reviewer = scriptedAgent(reviews);
  return {
    reviewer,
    ...loopedProject(steps, {
      review: { agent: { command: reviewer.command }, prompt: "Judge the naming." },
      ...more,
    }),
  };
}

test("the reviewer sees only work that passed, its issues feed the next attempt, and its spend counts", async () => {
  const pay = `echo '{"cost_usd": 0.25}' > $LOOP_DIR/usage.json`;
  const { project, agent, reviewer, run } = reviewed(
    { "1.1": WRONG, "1.2": FIX, "1.3": "touch WHY.md" },
    { "1.2": `${pay}; echo 'Hmm. {"approved": false, "issues": ["Say why it is 42"]}'`, "1.3": `${pay}; ${APPROVE}` },
  );
  expect(await run()).toMatchObject({ outcome: "passed", attempts: 3, cost_usd: 0.5 });
  expect(reviewer.runs()).toEqual(["1.2", "1.3"]);
  expect(reviewer.prompt("1.2")).toMatch(/Judge the naming.*\+42/s);
  expect(agent.prompt("1.3")).toContain("Say why it is 42");
  expect((await project.cli("log", "2", "review")).stdout).toContain("Hmm.");
});

test.each([
  ["prose", "echo Looks good to me"],
  ["a string for a boolean", `echo '{"approved": "true", "issues": []}'`],
  ["an approval that it only quotes", `${APPROVE}; echo is what I will not say`],
  ["an approval with issues", `echo '{"approved": true, "issues": ["It is broken"]}'`],
  ["a crash", `${APPROVE}; exit 1`],
  ["an edit", `echo 0 > answer.txt; touch new; ${APPROVE}`],
])("%s is an error, never approval", async (_, script) => {
  const { project, run } = reviewed({ "*": FIX }, { "*": script }, { sandbox: "off" });
  expect(await run()).toMatchObject({ outcome: "check_error", attempts: 1 });
  expect([project.read("answer.txt"), project.git("status", "--short")]).toEqual(["42\n", ""]);
});
