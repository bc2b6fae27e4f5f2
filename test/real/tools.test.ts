import { expect, test } from "vitest";
import { stringify } from "yaml";
import { expectFailures, expectSample } from "../checks/tools/expectations.ts";
import { type Files, firstOfEachTool, loadProjects, type Suite } from "../checks/tools/project.ts";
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

test.for(suites)("%s gives 5 failures by name, with their values", async ([, suite]) => {
  expectFailures(suite, await replay(suite, await record(suite)));
});

// A tool's other modes meet the same fakes in `npm test`, as recordings.
test.for(firstOfEachTool(suites))("%s passes the fix, and holds a skipped or vanished test", async ([, suite]) => {
  const rounds = [suite.fix, suite.fakes.skip, suite.fakes.vanish].map((change) => roundWith(suite, change));
  await Promise.allSettled(rounds);
  const [fixed, ...faked] = await Promise.all(rounds);
  expect(fixed.outcome, fixed.stderr).toBe("passed");
  for (const { outcome, reason, stderr } of faked) {
    expect(outcome, stderr).toBe("needs_approval");
    expect(reason).toContain("missing or skipped");
  }
});

test.for(samples.filter(([, { printed }]) => !printed))("%s", async ([, sample]) => {
  await expectSample(sample, await record(sample));
});
