import { expect, test } from "vitest";
import { stringify } from "yaml";
import { loopedProject } from "../support/looped-project.ts";
import { FIX, scriptedAgent } from "../support/scripted-agent.ts";

test("the next stage reads a validator's message, and not the output of a held-out check with a dot in its name", async () => {
  const rescuer = scriptedAgent({ "*": "touch rescued" });
  const rescue = { agent: { command: rescuer.command }, checks: { test: "./test.sh" }, sandbox: "off" };
  const loop = {
    checks: { test: "./test.sh", "hidden.e2e": { run: "sh acceptance/run.sh", held_out: "acceptance/**" } },
    validators: [{ tool: "run_tests", checks: [{ name: "tests_pass", required: true }] }],
    limits: { attempts: 1 },
    on_complete: { on_failure: { trigger_loop: "rescue" } },
  };
  const files = { "acceptance/run.sh": "echo THE-ANSWER; exit 1\n", ".github/loops/rescue.yml": stringify(rescue) };
  const result = await loopedProject({ "*": FIX }, loop, files).run();
  expect(rescuer.prompt("2.1"), result.reason).toContain("hidden.e2e: failed (held out)");
  expect(rescuer.prompt("2.1")).toContain("hidden.e2e did not pass");
  expect(rescuer.prompt("2.1")).not.toContain("THE-ANSWER");
});
