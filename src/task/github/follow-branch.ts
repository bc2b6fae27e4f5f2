import { isAncestor, mergeTrees } from "../../git/history.ts";
import type { Committer } from "../../git/objects.ts";
import { KEPT } from "../../git/own-refs.ts";
import type { Remote } from "../../git/remote.ts";
import type { FileClassifier } from "../../guard/file-kinds/classifier.ts";
import { adoptConflictedMerge, adoptPeoplesEdits } from "../../guard/peoples-edits.ts";
import { baseOf, currentRound, hasPassed } from "../../ledger/queries.ts";
import type { RemoteLedgerStore } from "../../ledger/remote-store.ts";
import { UsageError } from "../../model/errors.ts";
import type { Ending } from "../../model/outcome.ts";
import { listOf } from "../../text/format.ts";
import { mergeByHand, mergeIntoBranch } from "../join-branch.ts";

export async function tipOf(remote: Remote, branch: string): Promise<string> {
  const tip = await remote.fetch(`refs/heads/${branch}`);
  if (!tip) throw new UsageError(`the base branch ${branch} does not exist or has no commit; push it first`);
  return tip;
}

/** Fetches the commits that a round reads. */
export async function fetchWork({ remote, ledger }: RemoteLedgerStore): Promise<void> {
  await remote.fetchCommits([ledger.head]);
  await remote.fetchCommits([ledger.task.start, baseOf(ledger)]);
}

/**
 * Before a round: takes in what has happened on the task's branch and on its base. Only a round with an agent can
 * resolve conflicts with the base, and only it gives a `classifier`. Returns an ending if a person must merge by hand.
 */
export async function catchUpWithGit(
  store: RemoteLedgerStore,
  commit: Committer,
  classifier?: () => Promise<FileClassifier>,
): Promise<Ending | undefined> {
  await fetchWork(store);
  const { task, head, published } = store.ledger;
  // Until there is work to keep, a task starts from the newest code.
  const start = head === task.start && !published.branchAt ? await tipOf(store.remote, task.base) : task.start;
  if (start !== task.start) {
    store.record(
      { type: "task-updated", task: { start, mergeBase: undefined } },
      { type: "head-moved", head: start },
      { type: "census-changed", census: undefined },
    );
  }
  return (await followBranch(store, commit)) ?? followBase(store, commit, await classifier?.());
}

/**
 * Moves the ledger's head to include what people did to the branch. New commits are merged in, and a rewritten branch
 * is taken as it is. Returns an ending if their commits conflict with ours.
 */
export async function followBranch(store: RemoteLedgerStore, commit: Committer): Promise<Ending | undefined> {
  const { repo, remote, ledger } = store;
  const { task, head: ours } = ledger;
  const seen = ledger.published.branchAt;
  const theirs = await remote.fetch(`refs/heads/${task.branch}`);
  store.record({ type: "published", facts: { branchAt: theirs } });
  if (!theirs || theirs === seen) return undefined;

  await remote.fetchCommits([ours]);
  const base = await remote.mergeBase(ours, theirs);
  const rewritten = !base || (!!seen && !(await isAncestor(repo, seen, theirs)));
  if (base === theirs && !rewritten) return undefined;
  // On a person's own pull request, work of ours that did not pass is not merged into theirs.
  const takesTheirs = rewritten || base === ours || (task.kind === "pull" && !hasPassed(ledger, ours));
  const { head, conflicts } = takesTheirs
    ? { head: theirs, conflicts: [] }
    : await mergeIntoBranch(repo, commit, ours, theirs);
  store.record({ type: "head-moved", head });
  if (head === theirs) {
    if (base !== ours && ours !== seen) await remote.push([{ ref: KEPT + ours, to: ours }]);
    // Our merge of the base is dropped with the rest of our work, and so are its conflicts.
    if (task.kind === "pull" && !(await isAncestor(repo, baseOf(ledger), theirs)))
      store.record({ type: "task-updated", task: { mergeBase: theirs } }, { type: "conflicts-changed", paths: [] });
  }
  await adoptPeoplesEdits(store, ours);
  return conflicts.length > 0 ? mergeByHand(task.branch, ours, conflicts) : undefined;
}

/** As `followBranch`, at a round's end. If the round's work was dropped for theirs, it must not be reported as done. */
export async function followBranchAfterRound(store: RemoteLedgerStore, commit: Committer): Promise<Ending | undefined> {
  const { task, head: ours } = store.ledger;
  const { start, result } = currentRound(store.ledger);
  const clash = await followBranch(store, commit);
  const hasWorkToDeliver = result?.outcome === "passed" || result?.outcome === "needs_approval";
  if (clash || !hasWorkToDeliver || ours === start || (await isAncestor(store.repo, ours, store.ledger.head)))
    return clash;
  await store.remote.push([{ ref: KEPT + ours, to: ours }]);
  return mergeByHand(task.branch, ours);
}

/** Notes where the branch meets its base. If the two conflict, merges the base with the markers in, for the agent. */
async function followBase(store: RemoteLedgerStore, commit: Committer, classifier: FileClassifier | undefined) {
  const { repo, remote } = store;
  const { task, head: ours, conflicts: earlier } = store.ledger;
  const tip = await remote.fetch(`refs/heads/${task.base}`);
  const base = tip && tip !== ours ? await remote.mergeBase(ours, tip) : undefined;
  if (!tip || !base) return undefined;
  if (task.kind !== "pull") store.record({ type: "task-updated", task: { mergeBase: base } });
  if (!classifier || base === tip || base === ours) return undefined;

  const { tree, conflicts } = await mergeTrees(repo, ours, tip);
  if (conflicts.length === 0) return undefined;
  const barred = conflicts.filter((path) => classifier.kindOf(path) === "protected");
  if (barred.length > 0) {
    const reason = `The branch conflicts with ${task.base} in ${listOf(barred)}, which no agent may change. Merge ${task.base} by hand.`;
    return { outcome: "needs_input", reason } as const;
  }
  const head = await commit({
    tree,
    parents: [ours, tip],
    message: "Merge the base branch, with conflicts to resolve",
  });
  store.record(
    { type: "head-moved", head },
    { type: "task-updated", task: { mergeBase: task.kind === "pull" ? head : tip } },
    { type: "conflicts-changed", paths: [...new Set([...earlier, ...conflicts])] },
  );
  await adoptConflictedMerge(store, classifier, { ours, tip, mergeBase: base, conflicts });
  return undefined;
}
