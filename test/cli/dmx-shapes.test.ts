import { expect, test } from "vitest";
import { localProject } from "../support/local-project.ts";
import type { Files } from "../support/scratch.ts";
import { ANSWER_PROJECT, FIX, scriptedAgent } from "../support/scripted-agent.ts";

const POLICY = "trigger:\n  type: manual\non_optional_failure: warn\nfailure_handling: pause\nhuman_gate: true\n";
const LAST = "on_complete:\n  on_success:\n    trigger_loop: null\n";

const reporting = (checks: Record<string, boolean>) => {
  const listed = Object.entries(checks).map(([name, pass]) => ({ name, pass, message: `about ${name}` }));
  return `print('${JSON.stringify({ pass: listed.every(({ pass }) => pass), checks: listed })}')`;
};

/** Runs a loop with a scripted agent, and approves each gate. */
async function runToEnd(loop: string, files: Files, script: string) {
  const project = localProject({ ...ANSWER_PROJECT, ...files });
  const agent = scriptedAgent({ "*": script });
  const flags = ["--loop", loop, "--agent-command", agent.command, "--check", "./test.sh"];
  const results = [await project.json("run", "Give the answer", ...(loop === "docs" ? flags.slice(0, 4) : flags))];
  while (results.at(-1).outcome === "needs_approval" && results.length < 8) {
    results.push(await project.json("resume", "--approve"));
  }
  const rounds: { loop: string }[] = project.ledger().rounds;
  return {
    project,
    agent,
    last: results.at(-1),
    outcomes: results.map(({ outcome }) => outcome),
    loops: [...new Set(rounds.map((round) => round.loop))],
  };
}

test("a dmx loop with every key works through its plan, and hands over to the bundled stages", async () => {
  const files = {
    ".dmx/loops/dev.yaml": `name: dev
skills: [implement-next-phase, commit]
goal_state: The plan is done
repeat_until: all_phases_complete
validators:
  - { tool: run_tests, timeout_seconds: 90, checks: [{ name: tests_pass, required: true }] }
  - tool: audit
    checks: [{ name: nothing_grave, required: true }, { name: nothing_minor, required: false }]
${POLICY}on_complete:
  on_success: { trigger_loop: validate }
  on_failure: { trigger_loop: null }
  on_warning: { trigger_loop: null }
require_branch: base
`,
    "validators/audit.py": reporting({ nothing_grave: true, nothing_minor: false }),
    "answer.txt": "42\n",
    ".dmx/spec.md": "## Scope\n- `part-*.txt`\n",
    ".dmx/tasks.md": "## Phase 1: Parts\n- [ ] One\n  - check: `test -f part-1.txt`\n- [ ] Two\n  - needs: 1\n",
  };
  const script = 'if [ -n "$LOOP_ITEM" ]; then echo built > "part-$LOOP_ITEM.txt"; fi';
  const { project, outcomes, last, loops } = await runToEnd("dev", files, script);
  expect(outcomes[0]).toBe("needs_approval");
  expect(last).toMatchObject({ outcome: "passed", exitCode: 0 });
  expect(loops).toEqual(["dev", "validate", "release"]);
  expect(project.read(".dmx/tasks.md").match(/\[x\]/g)).toHaveLength(2);
});

test("a dmx loop with only an optional check passes once a person approves it", async () => {
  const files = {
    ".dmx/loops/docs.yaml": `name: docs
skills: [docs]
goal_state: The answer is explained
validators: [{ tool: style, checks: [{ name: tidy, required: false }] }]
${POLICY}${LAST}`,
    "validators/style.py": reporting({ tidy: false }),
  };
  const { outcomes, agent } = await runToEnd("docs", files, "echo 'It is 41.' > README.md");
  expect(outcomes).toEqual(["needs_approval", "passed"]);
  expect(agent.runs()).toHaveLength(1);
  expect(agent.prompt("1.1")).toContain("Bring the documentation up to date");
});

test("a dmx loop with four skills waits after each of the two that start an agent", async () => {
  const files = {
    ".dmx/loops/hotfix.yaml": `name: hotfix
skills: [implement-next-phase, commit, validate, create-pr]
goal_state: The answer is right
validators: [{ tool: run_tests, checks: [{ name: tests_pass, required: true }] }]
${POLICY}${LAST}`,
  };
  const { outcomes, agent } = await runToEnd("hotfix", files, FIX);
  expect(outcomes).toEqual(["needs_approval", "needs_approval", "passed"]);
  expect(agent.runs().map(agent.prompt)).toEqual([
    expect.stringContaining("Build the item"),
    expect.stringContaining("Compare the change"),
  ]);
});
