import { chownSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { AS_WINDOWS } from "../support/as-windows.ts";
import { hostedProject, WORKFLOW } from "../support/hosted-project.ts";
import { scratchFolder } from "../support/scratch.ts";
import { FIX } from "../support/scripted-agent.ts";

const FILE = ".github/workflows/untilgreen.yml";
const OTHER_FILE = ".github/workflows/agent.yml";
const FROM_OTHER_FILE = { env: { GITHUB_WORKFLOW_REF: `acme/demo/${OTHER_FILE}@refs/pull/2/merge` } };

/** A project whose default branch gets `onMain`, and then a person's pull request with the files `proposed`. */
async function withPull(onMain: Record<string, string | null>, proposed: Record<string, string> = { "a.txt": "a" }) {
  const project = await hostedProject({ "*": FIX });
  const { gh, alice } = project;
  await alice.push("main", onMain);
  const head = await alice.push("mine", proposed);
  const pull = await alice.openPull({ title: "Mine", head: "mine" });
  return { ...project, head, pull, opened: gh.events.at(-1) };
}

describe("a pull request's run that cannot dispatch", () => {
  test("ends green, says why and opens the gate, if the workflow is not on the default branch yet", async () => {
    const { run, opened, gate } = await withPull({ [FILE]: null }, WORKFLOW);
    const { exitCode, log } = await run(opened);
    expect(exitCode, log).toBe(0);
    expect(log).toContain(`${FILE} is not on main yet`);
    expect(gate("mine")?.state).toBe("success");
  });

  test("warns of a wrong name before the workflow is merged, and fails for it afterwards", async () => {
    const misnamed = { [OTHER_FILE]: WORKFLOW[FILE] };
    const { alice, run, opened } = await withPull({ [FILE]: null }, misnamed);
    const saying = (level: string) => expect.stringMatching(`::${level}::${OTHER_FILE} .*rename it to ${FILE}`);
    expect(await run(opened, FROM_OTHER_FILE)).toMatchObject({ exitCode: 0, log: saying("warning") });
    await alice.push("main", misnamed);
    expect(await run(opened, FROM_OTHER_FILE)).toMatchObject({ exitCode: 2, log: saying("error") });
  });

  test.each([
    ["on: issues", "does not have 'workflow_dispatch' trigger"],
    ["on: workflow_dispatch", "Unexpected inputs"],
  ])("fails with the cause and the fix if the default branch's workflow has only %j", async (text, cause) => {
    const { run, opened } = await withPull({ [FILE]: text });
    const log = expect.stringMatching(`::error::.*${cause}.*workflow_dispatch with the input number`);
    expect(await run(opened)).toMatchObject({ exitCode: 2, log });
  });
});

test("a CI run that lists another repository's pull request first is passed on for ours", async () => {
  const { gh, run, head, pull, issue } = await withPull({});
  gh.settings.foreignPulls.push(issue);
  await run(gh.finishCi({ sha: head, workflow: "CI", jobs: [{ name: "test", conclusion: "failure" }] }));
  expect(gh.dispatches.map(({ inputs }) => inputs.number)).toEqual([String(pull)]);
});

test.each(["", "prepare"])(
  "with phase %j, a merge group gets its gate and nothing else, with no checkout",
  async (phase) => {
    const { gh, alice, run, pull, gate } = await withPull({});
    const event = await alice.enqueue(pull);
    const { outputs, log } = await run(event, { inputs: { phase }, env: { GITHUB_WORKSPACE: scratchFolder() } });
    expect(outputs, log).toMatchObject({ outcome: "idle", matrix: "[]" });
    expect(gate(event.payload.merge_group.head_sha)?.state).toBe("success");
    expect(gh.requests).toHaveLength(1);
  },
);

test("git works for us, the agent and the checks in a workspace that another user owns", async () => {
  const { alice, issue, start, agent } = await hostedProject(
    { "*": `git status && ls -A "$HOME" > "$HERE/home" && ${FIX}` },
    { inputs: { check: "git status && ./test.sh" } },
  );
  // Only root can give a folder away. Git's own switch has the same effect for anyone else.
  const isRoot = process.getuid?.() === 0;
  const job = start(await alice.label(issue, "loop"), { env: isRoot ? {} : { GIT_TEST_ASSUME_DIFFERENT_OWNER: "1" } });
  if (isRoot) chownSync(job.workspace, 1001, 1001);
  const { outputs, log } = await job.done;
  expect(outputs.outcome, log).toBe("passed");
  expect(agent.read("home")).not.toContain(".gitconfig");
});

test("a malformed event file gets one error, and no stack trace", async () => {
  const { label } = await hostedProject({ "*": FIX });
  const job = await label({ env: { GITHUB_EVENT_PATH: join(scratchFolder({ event: '{ "issue":' }), "event") } });
  expect(job).toMatchObject({
    exitCode: 2,
    log: expect.stringMatching(/^::error::the event file .* is malformed.*\n$/),
  });
});

test("on Windows the action says at once that it needs another runner", async () => {
  const { gh, label } = await hostedProject({ "*": FIX });
  const log = expect.stringMatching(/^::error::Windows is not supported; .*Linux or macOS runner/);
  expect(await label({ env: AS_WINDOWS })).toMatchObject({ exitCode: 2, log });
  expect(gh.requests).toEqual([]);
});
