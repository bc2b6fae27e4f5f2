import { expect, onTestFinished, test } from "vitest";
import { minimistFiles, offlineEnvironment, upstreamFix } from "../../demo/minimist-project.ts";
import { startStandIn } from "../stand-in/index.ts";
import { localProject } from "../support/local-project.ts";
import { scriptedAgent } from "../support/scripted-agent.ts";
import { runWorkflow, workflowPath } from "./act.ts";
import { scratchFolder } from "./scratch-folder.ts";
import { agentEnvironment, dummyKey } from "./scripted-model/agent-environment.ts";
import { startScriptedModel } from "./scripted-model/index.ts";
import { overwrite } from "./scripted-model/overwrite.ts";
import { readmeWorkflow } from "./shipped-workflows.ts";
import { pathWith } from "./tools.ts";

const NEW_TEST = `var parse = require('../');
var test = require('tape');

test('a short option keeps = in its value', function (t) {
  t.deepEqual(parse(['-k=a=b']), { k: 'a=b', _: [] });
  t.end();
});
`;

test("the label loop:test-first takes a bug of minimist from an issue's text to a proven pull request", async () => {
  const model = await startScriptedModel(({ prompt }) =>
    prompt.includes("the first of two agents")
      ? overwrite("test/equals.js", NEW_TEST)
      : overwrite("index.js", upstreamFix()),
  );
  onTestFinished(model.close);
  const gh = await startStandIn({ files: { ...minimistFiles("buggy"), [workflowPath]: readmeWorkflow() } });
  onTestFinished(gh.close);
  const alice = gh.as("alice");
  const issue = await alice.openIssue({ title: "`-k=a=b` loses `=b`", body: "It gives `a`, and should give `a=b`." });

  const { ANTHROPIC_API_KEY, ...claude } = agentEnvironment("claude", model, scratchFolder());
  const env = { ...claude, ...offlineEnvironment(pathWith("claude")) };
  const event = await alice.label(issue, "loop:test-first");
  const { outputs, log, summary } = await runWorkflow(gh, { event, env, secrets: { ANTHROPIC_API_KEY: dummyKey } });

  expect(outputs, log).toMatchObject({ outcome: "passed", attempts: "2", evidence: "proven" });
  expect(summary).toMatch(/Proven by 1 new test.*a short option keeps = in its value/s);
  expect(gh.pulls).toMatchObject([{ draft: false, body: expect.stringContaining("Proven by 1 new test") }]);
  const filesOf = (commit: string) => gh.git("diff", "--name-only", `${commit}~`, commit).trim();
  expect([filesOf(`${outputs.branch}~`), filesOf(outputs.branch)]).toEqual(["test/equals.js", "index.js"]);
});

const RUST = {
  ".gitignore": "target/\nCargo.lock\n",
  "Cargo.toml": '[package]\nname = "sums"\nversion = "0.1.0"\nedition = "2021"\n',
  "src/lib.rs": `pub fn sum(a: i32, b: i32) -> i32 {
    a - b
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn zero() {
        assert_eq!(sum(3, 0), 3);
    }
}
`,
};
const ADD_TEST = String.raw`sed -i 's/^    use super.*/&\n    #[test]\n    fn both() { assert_eq!(sum(2, 3), 5); }/' src/lib.rs`;
const MEND = "sed -i 's/a - b/a + b/' src/lib.rs";

test.each([
  [
    "mends the code",
    MEND,
    { outcome: "passed", evidence: { grade: "proven", tests: ["sums (src/lib.rs) > tests::both"] } },
  ],
  ["weakens the new test", "sed -i 's/, 5)/, -1)/' src/lib.rs", { outcome: "needs_approval" }],
])("the first agent's inline Rust test stays and its fix is undone, and the second %s", async (_, second, expected) => {
  const project = localProject(RUST, { env: { PATH: pathWith("cargo") } });
  const { command } = scriptedAgent({ "1.1": `${ADD_TEST}; ${MEND}`, "1.2": second });
  const flags = [
    "--loop",
    "test-first",
    "--agent-command",
    command,
    "--check",
    "cargo test --offline",
    "--max-attempts",
    "1",
  ];
  const result = await project.json("run", "sum(2, 3) should be 5", ...flags);
  expect(result, result.stderr).toMatchObject({ attempts: 2, ...expected });
  expect(project.git("show", "HEAD~:src/lib.rs")).toMatch(/a - b.*fn both/s);
});
