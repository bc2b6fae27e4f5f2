import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gitEnvironment } from "../stand-in/bare-repository.ts";
import type { StandIn } from "../stand-in/index.ts";
import { type Files, scratchFolder, writeFiles } from "./scratch.ts";

export function editJson(path: string, edit: (content: any) => void): void {
  const content = JSON.parse(readFileSync(path, "utf8"));
  edit(content);
  writeFileSync(path, JSON.stringify(content));
}

export const editClaim = (artifacts: string, edit: (round: any) => void, item = 0) =>
  editJson(join(artifacts, `work/${item}/round.json`), ({ round }) => edit(round));

/** Makes the hand-over say all that an honest pass would. */
export function claimPass(artifacts: string): void {
  editClaim(artifacts, (round) => {
    const proof = "test went from red to green";
    Object.assign(round.result, { outcome: "passed", reason: "all required checks passed" });
    Object.assign(round.attempts.at(-1), {
      checks: [{ name: "test", verdict: "passed", required: true, durationMs: 1 }],
      confirmation: { holds: [], proof, changedTests: [], diff: "", suppressions: [], counted: true, sandboxed: true },
    });
  });
}

type Git = (args: string[], input?: string) => string;

/** Replaces the last attempt's tree, in the bundle and the claim alike, behind the back of the work job's guard. */
export function replaceTree(gh: StandIn, artifacts: string, makeTree: (git: Git, clone: string) => string): void {
  const clone = scratchFolder();
  const bundle = join(artifacts, "work/0/commits.bundle");
  const identity = ["-c", "user.name=work", "-c", "user.email=work@localhost"];
  const git: Git = (args, input) =>
    execFileSync("git", [...identity, ...args], { cwd: clone, env: gitEnvironment(), input, stdio: "pipe" })
      .toString()
      .trim();
  git(["clone", "--quiet", gh.bareDir, "."]);
  git(["fetch", "--quiet", "origin", "refs/untilgreen/*:refs/remotes/origin/untilgreen/*"]);
  git(["fetch", "--quiet", bundle, "refs/untilgreen/*:refs/untilgreen/*"]);
  editClaim(artifacts, ({ attempts }) => {
    const { work } = attempts.at(-1);
    git(["checkout", "--quiet", work.commit]);
    work.tree = makeTree(git, clone);
    work.commit = git(["commit-tree", "-p", "HEAD", "-m", "More", work.tree]);
    git(["update-ref", "refs/untilgreen/more", work.commit]);
  });
  git(["bundle", "create", bundle, "--glob=refs/untilgreen/*", "--not", "--remotes"]);
}

export function addFiles(gh: StandIn, artifacts: string, files: Files): void {
  replaceTree(gh, artifacts, (git, clone) => {
    writeFiles(clone, files);
    git(["add", "--all"]);
    return git(["write-tree"]);
  });
}
