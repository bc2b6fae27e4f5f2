import { expect, test } from "vitest";
import { hostedProject } from "../support/hosted-project.ts";
import { EDITED_SPEC, SPEC_WITH_OPEN_QUESTION, writesSpecThenPlan } from "../support/spec-and-plan.ts";
import { splitProject } from "../support/split-workflow.ts";

const FOLDER = ".dmx/jobs/issue-1";
const SPEC_FILE = `${FOLDER}/spec.md`;

/** A task at the spec's gate. `pushAndContinue` comments before any job has seen the push. */
async function atSpecGate(makeProject: typeof hostedProject | typeof splitProject) {
  const project = await makeProject(writesSpecThenPlan(FOLDER));
  const { gh, alice, issue } = project;
  await project.run(await alice.label(issue, "loop:spec"));
  async function pushAndContinue(files: Record<string, string>) {
    await alice.push(project.ledger().task.branch, files);
    for (let event = await alice.comment(2, "/loop continue"); event; ) {
      const seen = gh.dispatches.length;
      await project.run(event);
      event = gh.dispatches[seen]?.event;
    }
  }
  const rounds = () => project.ledger().rounds.map(({ kind, loop, result }) => `${kind} ${loop} ${result.outcome}`);
  const comments = () =>
    gh
      .comments(2)
      .map(({ body }) => body)
      .join("\n");
  return { ...project, pushAndContinue, rounds, comments };
}

test.each([
  ["one job", hostedProject],
  ["split jobs", splitProject],
])("in %s, a pushed edit of the spec is checked, approved, and planned from", async (_, makeProject) => {
  const { agent, pushAndContinue, rounds, comments } = await atSpecGate(makeProject);
  await pushAndContinue({ [SPEC_FILE]: EDITED_SPEC });
  expect(rounds().slice(1)).toEqual(["verify spec needs_approval", "approval spec passed", "work plan needs_approval"]);
  expect(agent.read("spec")).toBe(EDITED_SPEC);
  expect(comments()).not.toContain("Nothing was approved");
});

test("neither a spec that is refused nor code that came with a spec is approved", async () => {
  const { pushAndContinue, rounds, comments } = await atSpecGate(hostedProject);
  await pushAndContinue({ [SPEC_FILE]: SPEC_WITH_OPEN_QUESTION });
  expect(comments()).toContain("Which number?");
  await pushAndContinue({ [SPEC_FILE]: EDITED_SPEC, "answer.txt": "43\n" });
  expect(rounds().slice(1)).toEqual(["verify spec failed", "verify spec needs_approval"]);
  expect(comments().match(/Nothing was approved/g)).toHaveLength(2);
});

test("a comment does not approve an edit that was pushed after it, whatever the commit's own date", async () => {
  const { gh, alice, run, ledger, rounds } = await atSpecGate(hostedProject);
  gh.advanceClock(60_000);
  const comment = await alice.comment(2, "/loop continue");
  gh.advanceClock(60_000);
  await alice.push(ledger().task.branch, { [SPEC_FILE]: EDITED_SPEC });
  await run(comment);
  for (let seen = 0; seen < gh.dispatches.length; seen++) await run(gh.dispatches[seen].event);
  expect(rounds().slice(1)).toEqual(["verify spec needs_approval"]);
});
