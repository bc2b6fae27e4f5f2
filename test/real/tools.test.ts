import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { expectFailures, expectSample } from "../checks/tools/expectations.ts";
import { type Files, loadProjects, type Suite } from "../checks/tools/project.ts";
import { environmentOf, record } from "../checks/tools/recording.ts";
import { replay } from "../checks/tools/replay.ts";
import { localProject } from "../support/local-project.ts";
import { scriptedAgent } from "../support/scripted-agent.ts";

const { suites, samples } = await loadProjects();

/** One round of the bundled CLI, in the sandbox, in which a scripted agent writes these files. */
function roundWith({ files, command, junit, ...project }: Suite, change: Files) {
  const loop = stringify({ checks: { test: { run: command, junit } } });
  const env = environmentOf({ ...project, files, command });
  const copy = localProject({ ...files, ".github/loops/fix.yml": loop }, { env });
  const writes = Object.entries(change).map(
    ([path, text]) =>
      `mkdir -p "$(dirname '${path}')"; echo ${Buffer.from(text).toString("base64")} | base64 -d > '${path}'`,
  );
  const agent = scriptedAgent({ "1.1": writes.join("\n") });
  return copy.json("run", "--agent-command", agent.command, "--sandbox", "required", "--max-attempts", "1");
}

describe.for(suites)("%s", ([, suite]) => {
  test("gives 5 failures by name, with their values", async () => {
    expectFailures(suite, await replay(suite, await record(suite)));
  });

  test("a round with the fix passes, and one with a skipped or vanished test is held for that", async () => {
    const changes = [suite.fix, suite.fakes.skip, suite.fakes.vanish];
    const rounds = changes.map((change) => roundWith(suite, change));
    await Promise.allSettled(rounds);
    const [fixed, ...faked] = await Promise.all(rounds);
    expect(fixed.outcome, fixed.stderr).toBe("passed");
    for (const { outcome, reason, stderr } of faked) {
      expect(outcome, stderr).toBe("needs_approval");
      expect(reason).toContain("missing or skipped");
    }
  });
});

test.for(samples.filter(([, { printed }]) => !printed))("%s", async ([, sample]) => {
  await expectSample(sample, await record(sample));
});
