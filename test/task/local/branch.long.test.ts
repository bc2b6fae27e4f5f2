import { chmodSync, existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { loopedProject } from "../../support/looped-project.ts";
import { PAUSE, pausedRun } from "../../support/paused-run.ts";
import { FIX, WRONG } from "../../support/scripted-agent.ts";

const BRANCH = "loop/fix";
const WORK = "refs/untilgreen/work/local-fix";
const FILES = { "notes.txt": "notes\n", ".gitignore": "local.txt\n" };

/** The first attempt is wrong, and the second pauses before it does `then`. */
async function inSecondAttempt(then = FIX, ...flags: string[]) {
  const bed = loopedProject({ "1.1": WRONG, "1.2": `${PAUSE}; ${then}`, "*": FIX }, {}, FILES);
  return { ...bed, ...(await pausedRun(bed, "run", "Fix", ...flags)) };
}

describe("during a round", () => {
  test("each attempt is on the branch at once, and the person's checkout has not moved", async () => {
    const { project, finish } = await inSecondAttempt();
    expect(project.git("show", `${BRANCH}:answer.txt`)).toBe("wrong 1.1");
    expect(project.git("status", "--short", "--branch")).toBe("## main");
    await finish();
    expect(project.git("status", "--short", "--branch")).toBe(`## ${BRANCH}`);
  });

  test("a branch that is checked out stays where it is, and is fast-forwarded at the end with the edits", async () => {
    const bed = loopedProject({ "1.1": `${PAUSE}; ${WRONG}`, "1.2": FIX }, {}, FILES);
    const { project } = bed;
    const { finish } = await pausedRun(bed, "run", "Fix");
    project.git("switch", BRANCH);
    project.write({ "notes.txt": "mine\n" });
    expect((await finish()).outcome).toBe("passed");
    expect(project.git("status", "--short")).toBe("M notes.txt");
    expect(project.git("reflog", "--format=%gs", BRANCH).split("\n")).toHaveLength(2);
    expect(project.read("answer.txt")).toBe("42\n");
  });

  test("a person's commit on the branch is merged in and verified", async () => {
    const { project, finish } = await inSecondAttempt();
    project.git("switch", BRANCH);
    project.write({ "notes.txt": "mine\n" });
    project.commitAll();
    expect(await finish()).toMatchObject({ outcome: "passed", round: 2 });
    expect([project.read("answer.txt"), project.read("notes.txt")]).toEqual(["42\n", "mine\n"]);
    expect(project.ledger().rounds[1]).toMatchObject({ kind: "verify", start: project.git("rev-parse", "HEAD") });
  });

  test("a commit that breaks the checks turns the pass into a failure", async () => {
    const { project, finish } = await inSecondAttempt();
    project.git("switch", BRANCH);
    project.write({ "test.sh": "#!/bin/sh\nexit 1\n" });
    project.commitAll();
    project.git("switch", "main");
    expect(await finish()).toMatchObject({ outcome: "failed", exitCode: 1 });
  });

  test.each([
    ["a commit that conflicts", ["commit", "-am", "Mine"], /conflict with this round's work in answer.txt/],
    ["a rewritten branch", ["commit", "--amend", "-am", "Mine"], /was changed during this round/],
  ])("%s stays the person's, and the work is kept", async (_, commit, reason) => {
    const { project, finish } = await inSecondAttempt();
    project.git("switch", BRANCH);
    project.write({ "answer.txt": "mine\n" });
    project.git(...commit);
    const result = await finish();
    expect(result).toMatchObject({ outcome: "needs_input", reason: expect.stringMatching(reason) });
    expect(project.git("log", "-1", "--format=%s", BRANCH)).toBe("Mine");
    expect(project.git("show", `${/refs\S+\w/.exec(result.reason)?.[0]}:answer.txt`)).toBe("42");
  });

  test("a branch that is being rebased is not moved under the person", async () => {
    const { project, finish } = await inSecondAttempt();
    project.git("-c", "sequence.editor=sed -i s/pick/edit/", "rebase", "-i", "main", BRANCH);
    expect((await finish()).stderr).toContain(`git switch ${BRANCH} && git merge ${WORK}`);
    project.git("rebase", "--continue");
    project.git("merge", WORK);
    expect(project.read("answer.txt")).toBe("42\n");
  });
});

describe("at the end", () => {
  test("a person who has moved to another branch stays there, and gets the command", async () => {
    const { project, finish } = await inSecondAttempt();
    project.git("switch", "-c", "hotfix");
    expect((await finish()).stderr).toContain(`to get the work, run: git switch ${BRANCH}\n`);
    expect(project.git("branch", "--show-current")).toBe("hotfix");
    expect(project.git("show", `${BRANCH}:answer.txt`)).toBe("42");
  });

  test.each([
    ["an edit", "answer.txt", FIX],
    ["an ignored file", "local.txt", `${FIX}; : > .gitignore; echo theirs > local.txt`],
  ])("%s in the way is not overwritten", async (_, path, work) => {
    const { project, finish } = await inSecondAttempt(work);
    project.write({ [path]: "mine\n" });
    expect(await finish()).toMatchObject({ outcome: "passed", stderr: expect.stringContaining("git refused") });
    expect(project.read(path)).toBe("mine\n");
  });

  test("work that was merged by hand and then dropped does not come back", async () => {
    const { project, finish } = await inSecondAttempt(`${FIX}; touch unwanted`);
    project.git("switch", BRANCH);
    project.write({ "answer.txt": "mine\n" });
    await finish();
    project.git("reset", "--hard", WORK);
    project.git("reset", "--hard", "HEAD~");
    expect((await project.json("resume", "Again")).outcome).toBe("passed");
    expect(existsSync(join(project.dir, "unwanted"))).toBe(false);
  });
});

describe("--no-switch", () => {
  test("lets two tasks run at once from HEAD, each with its own process ids, and leaves the checkout alone", async () => {
    const meet = 'touch $HERE/here-$$; until [ "$(ls $HERE/here-* | wc -l)" = 2 ]; do sleep 0.02; done';
    const { project, run } = loopedProject({ "*": `${meet}; ${FIX}` }, { limits: { attempt_time: "30s" } }, FILES);
    project.write({ "answer.txt": "42\n" });
    const results = await Promise.all([run("--no-switch"), run("--no-switch")]);
    expect(results).toMatchObject([1, 1].map((attempts) => ({ outcome: "passed", attempts })));
    expect(new Set(results.map(({ branch }) => branch)).size).toBe(2);
    expect(project.git("status", "--short", "--branch")).toBe("## main\n M answer.txt");
  });

  test("holds for resume too", async () => {
    const { project, run } = loopedProject({ "1.1": WRONG, "*": FIX }, { limits: { attempts: 1 } });
    await run("--no-switch");
    expect((await project.json("resume")).outcome).toBe("passed");
    expect(project.git("branch", "--show-current")).toBe("main");
  });

  test("refuses a task that would have to run in the checkout", async () => {
    const { project } = loopedProject({ "*": FIX }, { checks: { test: "docker compose run test" } });
    const { exitCode, stderr } = await project.cli("run", "--no-switch");
    expect([exitCode, project.ledgerRef()]).toEqual([2, ""]);
    expect(stderr).toMatch(/uses containers.*--no-switch/);
  });
});

test("resume --allow-dirty commits the person's edits on the branch, and ends with a clean tree", async () => {
  const { project, run } = loopedProject({ "1.1": WRONG, "*": FIX }, { limits: { attempts: 1 } }, FILES);
  await run();
  project.write({ "notes.txt": "mine\n", "new.txt": "new\n" });
  expect((await project.json("resume")).outcome).toBe("check_error");
  expect((await project.json("resume", "--allow-dirty")).outcome).toBe("passed");
  expect(project.git("show", "--format=", "--name-only", "HEAD~")).toBe("new.txt\nnotes.txt");
  expect(project.git("status", "--short")).toBe("");
});

describe("commits", () => {
  test("follow git's settings for the committer and the time zone", async () => {
    const env = { TZ: "XXX-5:30", GIT_COMMITTER_NAME: "Other" };
    const { project, run } = loopedProject({ "*": FIX }, {}, {}, { env });
    await run();
    expect(project.git("log", "-1", "--date=format:%z", "--format=%an %cn %cd")).toBe("Test Other +0530");
  });

  test("are signed if git is told to sign, and kept unsigned if the signer fails", async () => {
    const { project, run } = loopedProject({ "*": `${FIX}; touch $LOOP_ROUND` });
    const signature = "-----BEGIN PGP SIGNATURE-----\\nstand-in\\n-----END PGP SIGNATURE-----\\n";
    project.write({
      "../signer": `#!/bin/sh\ncat >/dev/null; printf '\\n[GNUPG:] SIG_CREATED \\n' >&2; printf -- '${signature}'`,
    });
    project.git("config", "gpg.program", join(project.dir, "../signer"));
    project.git("config", "commit.gpgSign", "true");
    await run();
    expect(project.git("cat-file", "commit", "HEAD")).toContain("gpgsig -----BEGIN");
    chmodSync(join(project.dir, "../signer"), 0o644);
    expect(await project.json("resume", "More")).toMatchObject({
      outcome: "passed",
      stderr: expect.stringContaining("kept unsigned"),
    });
  });
});

test.each([[[]], [["--in-place"]]])("a change to ~/.gitconfig during a round stays %j", async (flags) => {
  const { project, finish } = await inSecondAttempt(FIX, "--sandbox", "off", ...flags);
  project.git("config", "--global", "alias.st", "status");
  expect((await finish()).stderr).toContain(".gitconfig changed while the agent ran");
  expect(project.git("config", "--global", "alias.st")).toBe("status");
});
