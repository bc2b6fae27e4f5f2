import type { Committer } from "../../git/objects.ts";
import { createSignedCommit } from "../../github/signed-commit.ts";
import { PushRefused } from "../../ledger/remote-store.ts";
import { messageOf } from "../../model/errors.ts";
import { plainCommitter } from "../plain-worker.ts";
import type { Job } from "./job.ts";

type Committing = Pick<Job, "repo" | "remote" | "lfs" | "github" | "signCommits" | "warn">;

/**
 * Makes every commit that a job pushes. The content of its Git LFS files is uploaded first, so that no ref on GitHub
 * ever holds a pointer to nothing. If that fails, no commit is made, and `PushRefused` is thrown.
 */
export function committerOf(job: Committing, task: string): Committer {
  const commit = job.signCommits ? signingCommitter(job, task) : plainCommitter(job.repo);
  return async (draft) => {
    const problem = await job.lfs.upload(draft);
    if (problem) throw new PushRefused(problem);
    return commit(draft);
  };
}

/**
 * With `sign-commits`, the API makes each commit, because GitHub signs those. The files still go up by git, which
 * carries modes, links and submodules exactly.
 */
function signingCommitter({ repo, remote, github, warn }: Committing, task: string): Committer {
  const plain = plainCommitter(repo);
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
