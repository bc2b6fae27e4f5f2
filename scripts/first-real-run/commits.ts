import { randomUUID } from "node:crypto";
import type { Refusal } from "../../src/git/refusal.ts";
import type { Push, Remote } from "../../src/git/remote.ts";
import type { Repository } from "../../src/git/repository.ts";

const IDENTITY = ["user.name=untilgreen first real run", "user.email=first-real-run@untilgreen.invalid"];

/** Every branch and custom ref that a probe makes starts with one of these, and is deleted at the end. */
export const PROBE_BRANCHES = "refs/heads/first-run/";
export const PROBE_REFS = "refs/untilgreen/first-run/";

/** Commits these files on top of `parent`, or with no parent. It uses the index, and leaves the work tree alone. */
export async function commitFiles(
  git: Repository,
  parent: string | undefined,
  files: Record<string, string>,
  message: string,
): Promise<string> {
  await git.run(["read-tree", parent ?? "--empty"]);
  for (const [path, input] of Object.entries(files)) {
    const blob = await git.text(["hash-object", "-w", "--stdin"], { input });
    await git.run(["update-index", "--add", "--cacheinfo", `100644,${blob},${path}`]);
  }
  return commitTree(git, await git.text(["write-tree"]), parent ? [parent] : [], message);
}

/** A commit that is unlike any other. It adds probe.txt, which has two lines for a review to comment on. */
export function uniqueCommit(git: Repository, parent?: string): Promise<string> {
  return commitFiles(git, parent, { "probe.txt": `A probe\n${randomUUID()}\n` }, "Probe GitHub");
}

export async function mergeCommit(git: Repository, ours: string, theirs: string): Promise<string> {
  const tree = await git.text(["merge-tree", "--write-tree", ours, theirs]);
  return commitTree(git, tree, [ours, theirs], "Merge the default branch");
}

function commitTree(git: Repository, tree: string, parents: string[], message: string): Promise<string> {
  const args = ["commit-tree", tree, ...parents.flatMap((parent) => ["-p", parent]), "-m", message];
  return git.text(args, { settings: IDENTITY });
}

/** Returns GitHub's refusal, if any. Throws if GitHub never got to decide, because that proves nothing. */
export async function tryPush(remote: Remote, push: Push): Promise<Refusal | undefined> {
  const refusal = await remote.push([push]);
  if (refusal?.cause === "connection") throw new Error(`the push to ${push.ref} failed: ${refusal.text}`);
  return refusal;
}

export async function mustPush(remote: Remote, push: Push): Promise<void> {
  const refusal = await tryPush(remote, push);
  if (refusal) throw new Error(`GitHub refused the push to ${push.ref}: ${refusal.text}`);
}
