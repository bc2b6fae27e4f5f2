import { expect, test } from "vitest";
import { hostedProject } from "../support/hosted-project.ts";
import { FIX } from "../support/scripted-agent.ts";

const SPEC = `# The answer

## Questions and answers
- Q: Which number? A: Forty-two.

## Technical approach
Write the number into the file, and explain it in a note.

## Scope
- \`answer.txt\`
- \`WHY.md\`
`;
const PLAN = "## Phase 1: The answer\n- [ ] Explain the answer in WHY.md\n  - check: `test -s WHY.md`\n";
const write = (name: string, text: string) =>
  `mkdir -p .dmx/jobs/issue-1; cat > .dmx/jobs/issue-1/${name} <<'END'\n${text}END`;

/** Runs what the action dispatches for itself, until it stops doing so. Returns each job's outcome. */
async function untilQuiet({ gh, run }, event): Promise<string[]> {
  const outcomes: string[] = [];
  for (let next = event; next; ) {
    const seen = gh.dispatches.length;
    const { outputs, log } = await run(next);
    outcomes.push(outputs.outcome ?? log);
    next = gh.dispatches[seen]?.event;
  }
  return outcomes;
}

test("loop:spec goes from a label to a ready pull request, stopping at its gates", async () => {
  const steps = {
    "1.1": write("spec.md", SPEC),
    "3.1": write("tasks.md", PLAN),
    "5.1": FIX,
    "5.2": "echo because > WHY.md",
    "*": ":",
  };
  const project = await hostedProject(steps);
  const { gh, agent, alice, issue, gate, statusComments } = project;
  const state = () => [gh.pulls[0].draft, gate()?.state];

  expect(await untilQuiet(project, await alice.label(issue, "loop:spec"))).toEqual(["needs_approval"]);
  expect(state()).toEqual([true, "pending"]);
  expect(await untilQuiet(project, await alice.comment(2, "/loop continue"))).toEqual(["passed", "needs_approval"]);
  expect([agent.runs(), ...state()]).toEqual([["1.1", "3.1"], true, "pending"]);
  expect(await untilQuiet(project, await alice.comment(2, "/loop continue"))).toEqual([
    "passed",
    "passed",
    "passed",
    "passed",
  ]);

  const { rounds } = project.ledger();
  expect(rounds.filter(({ kind }) => kind === "work").map(({ loop }) => loop)).toEqual([
    "spec",
    "plan",
    "dev",
    "validate",
    "release",
  ]);
  expect(state()).toEqual([false, "success"]);
  expect(statusComments().map(({ body }) => body)).toEqual([expect.stringContaining("1 of 1 items closed")]);
}, 240_000);

test("an issue's checklist is a plan, whose text is never run, and a round that runs out of time goes on in the next run", async () => {
  const files = { "answer.txt": "42\n", ".github/loops/fix.yml": "plan: issue\nlimits: { round_time: 20s }" };
  const project = await hostedProject({ "1.2": "sleep 100", "*": "touch file$LOOP_ITEM" }, { files });
  await project.alice.editIssue(1, { body: "- [ ] One\n  - check: `exit 1`\n- [ ] Two" });
  expect(await untilQuiet(project, await project.alice.label(1, "loop"))).toEqual(["timeout", "passed"]);
  expect(project.ledger().plan.items.map(({ closed }) => closed)).toEqual(["unproven", "unproven"]);
}, 240_000);
