import { oneLine } from "../text/format.ts";
import type { Repository } from "./repository.ts";

export interface CommitLine {
  id: string;
  subject: string;
}

/** The commits of `tips`, newest first, that are on no branch but `branch`, and on no remote branch, tag or `alsoKept`. */
export async function commitsHeldOnlyBy(
  repo: Repository,
  branch: string | undefined,
  tips: string[],
  alsoKept: string[],
): Promise<CommitLine[]> {
  if (tips.length === 0) return [];
  const others = [...(branch ? [`--exclude=${branch}`] : []), "--branches", "--remotes", "--tags", ...alsoKept];
  const rows = await repo.text(["rev-list", "--no-commit-header", "--format=%H %s", ...tips, "--not", ...others, "--"]);
  return rows
    .split("\n")
    .filter(Boolean)
    .map((row) => {
      const [id = "", ...words] = row.split(" ");
      return { id, subject: words.join(" ") };
    });
}

/** The folder of the work tree that has this branch checked out, if any. */
export async function workTreeWith(repo: Repository, branch: string): Promise<string | undefined> {
  const records = (await repo.text(["worktree", "list", "--porcelain", "-z"])).split("\0\0");
  const fields = records.map((record) => record.split("\0")).find((all) => all.includes(`branch refs/heads/${branch}`));
  return fields?.[0]?.replace(/^worktree /, "");
}

export type SwitchTarget = { branch: string } | { commit: string };

/** Switches the checkout, and carries its edits along. Returns git's reason if it refuses. */
export function switchCheckout(repo: Repository, target: SwitchTarget): Promise<string | undefined> {
  const where = "branch" in target ? ["--no-guess", "--", target.branch] : ["--detach", target.commit];
  // By default, git overwrites an ignored file that is in the way.
  return refusalOf(repo, ["switch", "--quiet", "--no-overwrite-ignore", ...where]);
}

/** Returns git's reason if it refuses, as it does for a branch that any work tree is rebasing or bisecting. */
export function deleteBranch(repo: Repository, branch: string): Promise<string | undefined> {
  return refusalOf(repo, ["branch", "--quiet", "--delete", "--force", "--", branch]);
}

/** Runs git. If that fails, returns its reason as one line, without its hints. */
export async function refusalOf(repo: Repository, args: string[]): Promise<string | undefined> {
  const { exitCode, stderr } = await repo.try(args);
  if (exitCode === 0) return undefined;
  return oneLine(stderr.replace(/^(hint:|Please|Aborting).*|^\w+: /gm, "")) || `git ${args[0]} failed`;
}
