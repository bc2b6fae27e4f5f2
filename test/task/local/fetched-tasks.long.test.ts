import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import { startStandIn } from "../../stand-in/index.ts";
import { hostedProject } from "../../support/hosted-project.ts";
import { localProject } from "../../support/local-project.ts";
import { sampleLedger, sampleLedgers, storeTasks } from "../../support/sample-tasks.ts";
import { dist } from "../../support/scratch.ts";
import { FIX, WRONG } from "../../support/scripted-agent.ts";

/** A person's clone of the repository in `folder`. */
function cloneOf(folder: string, ...fetchFlags: string[]) {
  const project = localProject({}, { commit: false });
  project.git("remote", "add", "origin", `file://${folder}`);
  project.git("fetch", ...fetchFlags, "origin");
  project.git("reset", "--hard", "origin/main");
  return project;
}

test("status and log follow a task on GitHub, and rounds that ran here are never lost", async () => {
  const steps = {
    "1.1": `echo first try; ${WRONG}`,
    "*": `grep -q laptop "$LOOP_DIR/prompt.md" && ${FIX} || ${WRONG}`,
  };
  const { gh, alice, label, run } = await hostedProject(steps, { inputs: { "max-attempts": "1" } });
  await label();
  const project = cloneOf(gh.bareDir);
  const status = () => project.json("status", "--task", "issue-1");
  expect(await status()).toMatchObject({ round: 1, outcome: "max_attempts", stderr: "" });
  expect((await project.cli("log", "1", "agent", "--task", "issue-1")).stdout).toContain("first try");
  expect(await project.cli("log", "--follow", "--task", "issue-1")).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining("first try"),
    stderr: expect.stringContaining("issue-1 is a task on GitHub, which cannot be followed from here"),
  });
  for (const name of ["1", "#2", gh.pulls[0].head])
    expect(await project.json("status", "--task", name), name).toMatchObject({ outcome: "max_attempts" });

  project.git("fetch", "origin", "refs/untilgreen/*:refs/untilgreen/*");
  project.git("switch", "-c", gh.pulls[0].head, "refs/untilgreen/work/issue-1");
  expect((await project.json("verify")).outcome).toBe("failed");
  await project.cli("resume", "Do it on my laptop");
  const here = project.git("rev-parse", "refs/untilgreen/tasks/issue-1");
  expect(await status()).toMatchObject({ round: 2, outcome: "passed", stderr: "" });

  await run(await alice.comment(gh.pulls[0].number, "/loop Try it again"));
  expect(await status()).toMatchObject({ outcome: "passed", stderr: expect.stringContaining("gone on without them") });
  expect((await project.json("list", "--remote")).tasks).toMatchObject([{ id: "issue-1", outcome: "passed" }]);
  expect(project.git("rev-parse", "refs/untilgreen/tasks/issue-1")).toBe(here);

  project.git("update-ref", "refs/untilgreen/tasks/issue-1", "refs/untilgreen/fetched/issue-1~1");
  expect(await status()).toMatchObject({ round: 2, outcome: "max_attempts", stderr: "" });
});

test("a second call shows the newer state, and offline the copy is shown with a notice", async () => {
  const remote = localProject({ "a.txt": "" });
  const as = (id: string, n: number) => ({ ...sampleLedger(n), task: { ...sampleLedger(n).task, id } });
  storeTasks(remote.dir, [as("issue-1", 2)]);
  const project = cloneOf(remote.dir);
  const status = (id = "issue-1") => project.cli("status", "--task", id);
  expect((await status()).stdout).toMatch(/^NEEDS_APPROVAL/);
  storeTasks(remote.dir, [as("issue-1", 1), as("issue-1_2", 3)]);
  expect(await status()).toMatchObject({
    stdout: expect.stringMatching(/^PASSED/),
    stderr: expect.stringContaining("issue-1_2"),
  });
  expect(await status("issue-7")).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("here or on GitHub") });

  project.git("remote", "set-url", "origin", join(project.bin, "gone"));
  expect(await status()).toMatchObject({ exitCode: 0, stderr: expect.stringContaining("as it was last fetched") });
  expect(await status("issue-7")).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("could not fetch") });
  expect(await project.cli("list", "--remote")).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("could not fetch"),
  });
  storeTasks(project.dir, [as("local-mine", 1)]);
  expect(await status("local-mine")).toMatchObject({ exitCode: 0, stderr: "" });
  project.git("remote", "remove", "origin");
  expect((await project.cli("list", "--remote")).stderr).toContain("this repository has no remote");
});

test("status advises no resume for a round that was interrupted on GitHub", async () => {
  const remote = localProject({ "a.txt": "" });
  const { task, rounds, ...rest } = sampleLedger(1);
  const unfinished = rounds.map(({ result: _, ...round }) => round);
  storeTasks(remote.dir, [{ ...rest, task: { ...task, id: "key-nightly_1", kind: "text" }, rounds: unfinished }]);
  const { stdout } = await cloneOf(remote.dir).cli("status", "--task", "key-nightly_1");
  expect(stdout).toMatch(/^UNFINISHED/);
  expect(stdout).not.toContain("resume");
});

test("--remote changes nothing but its own refs, whatever the person's settings", async () => {
  const remote = localProject({ "a.txt": "" });
  const project = cloneOf(remote.dir);
  const local = (id: string, n: number) => ({ ...sampleLedger(n), task: { ...sampleLedger(n).task, id } });
  storeTasks(remote.dir, [...sampleLedgers(3), local("local-theirs", 4), local("local-mine", 5)]);
  remote.git("tag", "theirs");
  storeTasks(project.dir, [local("local-mine", 6), local("issue-1", 7)]);
  project.git("tag", "mine");
  project.git("config", "--add", "remote.origin.fetch", "+refs/untilgreen/*:refs/untilgreen/*");
  for (const name of ["fetch.prune", "fetch.pruneTags"]) project.git("config", name, "true");
  const state = () => [
    project.git("for-each-ref").replace(/^.*untilgreen\/fetched.*\n/gm, ""),
    project.read(".git/config"),
    project.read(".git/FETCH_HEAD"),
    project.git("rev-parse", "--is-shallow-repository"),
  ];
  const ids = async (...flags: string[]) => (await project.json("list", ...flags)).tasks.map(({ id }) => id).sort();
  const before = state();
  expect(await ids("--remote")).toEqual(["issue-1", "issue-2", "issue-3", "local-mine"]);
  remote.git("update-ref", "-d", "refs/untilgreen/tasks/issue-3");
  expect(await ids()).toContain("issue-3");
  expect(await ids("--remote")).not.toContain("issue-3");
  expect(state()).toEqual(before);
});

test("the weekly recipe reads a private repository with a read-only token, and says so if it has no login", async () => {
  const gh = await startStandIn({ files: { "a.txt": "" } });
  onTestFinished(() => gh.close());
  gh.settings.private = true;
  storeTasks(gh.bareDir, sampleLedgers(3));
  const project = cloneOf(gh.bareDir, "--depth=1");
  project.git("remote", "set-url", "origin", gh.cloneUrl);
  expect(await project.cli("list", "--remote")).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("could not log in"),
  });

  const { report } = parse(readFileSync("examples/weekly-report/.github/workflows/weekly-report.yml", "utf8")).jobs;
  symlinkSync(join(dist, "cli.js"), join(project.bin, "untilgreen"));
  const [TOKEN, summary] = [gh.actionsToken(report.permissions), join(project.bin, "summary.md")];
  const env = { ...project.env, TOKEN, GITHUB_STEP_SUMMARY: summary };
  await execa("bash", ["-ec", report.steps.at(-1).run], { cwd: project.dir, env, extendEnv: false });
  expect(readFileSync(summary, "utf8")).toMatch(/3 tasks: 1 passed.*```mermaid/s);
  expect(project.read(".git/config")).not.toContain(TOKEN);
});
