import { expect, test } from "vitest";
import { hostedProject } from "../support/hosted-project.ts";
import { FIX, scriptedAgent } from "../support/scripted-agent.ts";

test("a person's push does not carry rejected work past the reviewer", async () => {
  const reviewer = scriptedAgent({ "*": `echo '{"approved": false, "issues": ["No"]}'` });
  const files = {
    ".github/loops/fix.yml": `review: { agent: { command: ${reviewer.command} } }\nlimits: { attempts: 1 }`,
  };
  const { gh, alice, run, label, gate } = await hostedProject({ "*": FIX }, { files });
  expect((await label()).outputs.outcome).toBe("max_attempts");
  await alice.push(gh.pulls[0].head, { "note.txt": "mine" });
  expect((await run(await alice.comment(2, "/loop status"))).outputs.outcome).toBe("failed");
  expect(gate()?.state).toBe("failure");
});

test("a nightly task that finds nothing to change does not run out of rounds", async () => {
  const files = { "answer.txt": "42", ".github/loops/fix.yml": "limits: { rounds: 1 }" };
  const { run } = await hostedProject({ "*": ":" }, { files, inputs: { task: "Tidy up" } });
  for (const _ of [1, 2]) expect((await run({ name: "schedule", payload: {} })).outputs.outcome).toBe("no_change");
});

test("a review that the budget kept from starting runs once it is raised, with no further attempt", async () => {
  const reviewer = scriptedAgent({ "*": `echo '{"approved": true, "issues": []}'` });
  const files = {
    ".github/loops/fix.yml": `review: { agent: { command: ${reviewer.command} } }\nlimits: { task_usd: 1 }`,
  };
  const { agent, alice, run, label } = await hostedProject(
    { "*": `${FIX}; echo '{"cost_usd": 2}' > $LOOP_DIR/usage.json` },
    { files },
  );
  expect((await label()).outputs.outcome).toBe("over_budget");
  expect(reviewer.runs()).toEqual([]);
  const resumed = await run(await alice.comment(2, "/loop budget 5"));
  expect(resumed.outputs.outcome, resumed.log).toBe("passed");
  expect(agent.runs()).toEqual(["1.1"]);
  expect(reviewer.runs()).toEqual(["2.0"]);
});
