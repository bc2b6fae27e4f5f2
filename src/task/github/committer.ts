import type { Committer } from "../../git/objects.ts";
import { createSignedCommit } from "../../github/signed-commit.ts";
import { messageOf } from "../../model/errors.ts";
import { plainCommitter } from "../plain-worker.ts";
import type { Job } from "./job.ts";

/**
 * With `sign-commits`, the API makes each commit, because GitHub signs those. The files still go up by git, which
 * carries modes, links and submodules exactly.
 */
export function committerOf(
  { repo, remote, github, signCommits, warn }: Pick<Job, "repo" | "remote" | "github" | "signCommits" | "warn">,
  task: string,
): Committer {
  const plain = plainCommitter(repo);
  if (!signCommits) return plain;
  return async (draft) => {
    const unsigned = await plain(draft);
    try {
      const refusal = await remote.push([{ ref: `refs/untilgreen/unsigned/${task}`, to: unsigned, force: true }]);
      if (refusal) throw new Error(refusal);
      const signed = await createSignedCommit(github, draft);
      await remote.fetchCommits([signed]);
      return signed;
    } catch (error) {
      warn(`a commit could not be signed, and is kept unsigned: ${messageOf(error)}`);
      return unsigned;
    }
  };
}
