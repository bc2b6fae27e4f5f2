import { expect, test } from "vitest";
import { hostedProject } from "../support/hosted-project.ts";
import { FIX } from "../support/scripted-agent.ts";

test("a push to a task's pull request gets no open gate just because the default branch has lost the workflow", async () => {
  const { gh, alice, label, run, gate } = await hostedProject({ "*": FIX });
  const { outputs } = await label();
  await alice.push("main", { ".github/workflows/untilgreen.yml": null });
  const unchecked = await alice.push(outputs.branch, { "answer.txt": "43\n" });
  const { log } = await run(gh.events.at(-1));
  expect(log).toContain("is not on main yet");
  expect(gate(unchecked)).toBeUndefined();
});
