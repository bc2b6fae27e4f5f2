import { type CommitDraft, type Committer, FOLDER } from "../../git/objects.ts";
import { KEPT, RUNNER, UNSIGNED } from "../../git/own-refs.ts";
import { createSignedCommit } from "../../github/signed-commit.ts";
import { PushRefused } from "../../ledger/store.ts";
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
      const upload = (commit: string) => remote.push([{ ref: UNSIGNED + task, to: commit, force: true }]);
      let refusal = await upload(unsigned);
      if (refusal?.cause === "workflows")
        refusal = await upload(await asFolderOfDefaultBranch(repo, remote, draft.tree));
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

/**
 * The API needs only the tree to be on GitHub. One that is behind on workflow files is refused as a commit of its own, so
 * it goes up as a folder in a throwaway commit on top of the default branch.
 */
async function asFolderOfDefaultBranch({ objects }: Job["repo"], remote: Job["remote"], tree: string): Promise<string> {
  return objects.commitFiles({
    parent: await remote.fetch("HEAD"),
    files: [["untilgreen-unsigned", { mode: FOLDER, id: tree }]],
    message: "Upload a tree that is to be signed",
    author: RUNNER,
  });
}
