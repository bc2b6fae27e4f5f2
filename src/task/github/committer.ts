import type { CommitDraft, Committer } from "../../git/objects.ts";
import { KEPT, UNSIGNED } from "../../git/own-refs.ts";
import { createSignedCommit } from "../../github/signed-commit.ts";
import { PushRefused } from "../../ledger/remote-store.ts";
import { messageOf } from "../../model/errors.ts";
import { plainCommitter } from "../plain-worker.ts";
import type { Job } from "./job.ts";

type Committing = Pick<Job, "repo" | "remote" | "lfs" | "github" | "signCommits" | "warn">;

/**
 * Makes every commit that a job pushes. The content of its Git LFS files is uploaded first, so that no ref on GitHub
 * ever holds a pointer to nothing. If that fails, the rest of the work is kept aside, and `PushRefused` is thrown.
 */
export function committerOf(job: Committing, task: string): Committer {
  const commit = job.signCommits ? signingCommitter(job, task) : plainCommitter(job.repo);
  return async (draft) => {
    const failure = await job.lfs.upload(draft);
    if (!failure) return commit(draft);
    const kept = await keepTheRest(job, draft, failure.paths);
    throw new PushRefused(
      kept ? `${failure.problem}. The attempt's other changes are kept at ${kept}` : failure.problem,
    );
  };
}

/** Pushes the draft without its changes to these paths. Returns its ref, unless nothing is left or GitHub refuses. */
async function keepTheRest({ repo, remote }: Committing, draft: CommitDraft, paths: string[]) {
  const [parent = ""] = draft.parents;
  const before = await repo.objects.files(parent);
  const tree = await repo.objects.editTree(draft.tree, new Map(paths.map((path) => [path, before.get(path) ?? null])));
  if (tree === (await repo.objects.treeId(parent))) return undefined;
  const commit = await plainCommitter(repo)({ ...draft, tree });
  return (await remote.push([{ ref: KEPT + commit, to: commit }])) ? undefined : KEPT + commit;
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
      const refusal = await remote.push([{ ref: UNSIGNED + task, to: unsigned, force: true }]);
      if (refusal) throw new Error(refusal.text);
      const signed = await createSignedCommit(github, draft);
      await remote.fetchCommits([signed]);
      return signed;
    } catch (error) {
      warn(`a commit could not be signed, and is kept unsigned: ${messageOf(error)}`);
      return unsigned;
    }
  };
}
