import type { Committer } from "../../git/objects.ts";
import { createSignedCommit } from "../../github/signed-commit.ts";
import { messageOf } from "../../model/errors.ts";
import type { Job } from "./job.ts";

const AUTHOR = "github-actions[bot] <41898282+github-actions[bot]@users.noreply.github.com>";

export function plainCommitter({ repo }: Pick<Job, "repo">, author = AUTHOR): Committer {
  return (draft) => repo.objects.writeCommit({ ...draft, author });
}

/** The files go up by git, which carries modes, links and submodules exactly. Only the commit is made by the API. */
export function committerOf(job: Job, task: string): Committer {
  const plain = plainCommitter(job);
  if (!job.signCommits) return plain;
  return async (draft) => {
    const unsigned = await plain(draft);
    try {
      const refusal = await job.remote.push([{ ref: `refs/untilgreen/unsigned/${task}`, to: unsigned, force: true }]);
      if (refusal) throw new Error(refusal);
      const signed = await createSignedCommit(job.github, draft);
      await job.remote.fetchCommits([signed]);
      return signed;
    } catch (error) {
      job.warn(`a commit could not be signed, and is kept unsigned: ${messageOf(error)}`);
      return unsigned;
    }
  };
}
