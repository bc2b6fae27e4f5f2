import { isAncestor } from "../../../git/history.ts";
import type { Committer } from "../../../git/objects.ts";
import { KEPT, WORK } from "../../../git/own-refs.ts";
import { fetchMaybePacked } from "../../../git/packed-work.ts";
import { adoptPeoplesEdits } from "../../../guard/peoples-edits.ts";
import type { Ledger } from "../../../ledger/format.ts";
import { awaitsApproval, baseOf, currentRound, hasPassed } from "../../../ledger/queries.ts";
import type { RemoteLedgerStore } from "../../../ledger/remote-store.ts";
import { PushRefused } from "../../../ledger/store.ts";
import type { Ending } from "../../../model/outcome.ts";
import { mergeByHand, mergeIntoBranch } from "../../join-branch.ts";
import { undoMergeOfUnfinishedRound } from "./unused-merge.ts";

/** Fetches the commits that a round reads. */
export async function fetchWork({ repo, remote, ledger }: RemoteLedgerStore): Promise<void> {
  const { task, head } = ledger;
  // After a merge of the pull request, the work ref is gone.
  await fetchMaybePacked(repo, remote, [WORK + task.id, KEPT + head], head);
  await remote.fetchCommits([task.start, baseOf(ledger)]);
  // old-code.ts needs the commits in between, which a shallow clone may lack.
  if (task.kind === "pull" && task.mergeBase) await remote.mergeBase(task.start, task.mergeBase);
}

/**
 * Moves the ledger's head to include what people did to the branch. New commits are merged in, and a rewritten branch
 * is taken as it is. Returns an ending if their commits conflict with ours.
 */
export async function followBranch(store: RemoteLedgerStore, commit: Committer): Promise<Ending | undefined> {
  const { task, published } = store.ledger;
  const theirs = await store.remote.fetch(`refs/heads/${task.branch}`);
  const hasMoved = theirs && theirs !== published.branchAt;
  const clash = hasMoved ? await takeIn(store, commit, theirs) : undefined;
  // Recorded last. If `takeIn` throws, the next run must still see their commits as new.
  store.record({ type: "published", facts: { branchAt: theirs } });
  return clash;
}

async function takeIn(store: RemoteLedgerStore, commit: Committer, theirs: string): Promise<Ending | undefined> {
  // Our merge of the base is no work, and must not clash with their commits.
  store.record(...undoMergeOfUnfinishedRound(store.ledger));
  const { repo, remote, ledger } = store;
  const { task, head: ours } = ledger;
  const seen = ledger.published.branchAt;
  await remote.fetchCommits([ours]);
  const base = await remote.mergeBase(ours, theirs);
  const rewritten = !base || (!!seen && !(await isAncestor(repo, seen, theirs)));
  if (base === theirs && !rewritten) return undefined;
  // On a person's own pull request, work of ours that did not pass is not merged into theirs.
  const takesTheirs = rewritten || base === ours || (task.kind === "pull" && !hasPassed(ledger, ours));
  const { head, conflicts } = takesTheirs
    ? { head: theirs, conflicts: [] }
    : await mergeIntoBranch(repo, commit, ours, theirs);
  if (head === theirs && base !== ours && ours !== seen) await setAside(store, ours);
  await moveHeadTo(store, head);
  return conflicts.length > 0 ? mergeByHand(task.branch, ours, conflicts) : undefined;
}

/** Whether the head of a person's pull request is work that has not reached their branch, and that no approval would pass. */
export function hasUnpassedWorkOnPull(ledger: Ledger): boolean {
  const { task, head, published } = ledger;
  return task.kind === "pull" && head !== published.branchAt && !hasPassed(ledger, head) && !awaitsApproval(ledger);
}

/** `/loop update` on a person's pull request is about their branch, and not about work of ours that failed. */
export async function setUnpassedWorkAside(store: RemoteLedgerStore): Promise<void> {
  const { head, published } = store.ledger;
  if (!published.branchAt || !hasUnpassedWorkOnPull(store.ledger)) return;
  await setAside(store, head);
  await moveHeadTo(store, published.branchAt);
}

/** Throws if GitHub will not keep the commit, so that the work ref goes on holding it. */
async function setAside(store: RemoteLedgerStore, commit: string): Promise<void> {
  const refusal = await store.keep(commit);
  if (refusal) throw new PushRefused(refusal.text);
  store.record({ type: "hosted-changed", facts: { setAside: { commit, round: store.ledger.rounds.length } } });
}

async function moveHeadTo(store: RemoteLedgerStore, head: string): Promise<void> {
  const { repo, ledger } = store;
  store.record({ type: "head-moved", head });
  // Our merge of the base may be dropped with the rest of our work, and then so are its conflicts.
  if (ledger.task.kind === "pull" && !(await isAncestor(repo, baseOf(ledger), head)))
    store.record({ type: "task-updated", task: { mergeBase: head } }, { type: "conflicts-changed", paths: [] });
  await adoptPeoplesEdits(store, ledger.head);
}

/** As `followBranch`, at a round's end. If the round's work was dropped for theirs, it must not be reported as done. */
export async function followBranchAfterRound(store: RemoteLedgerStore, commit: Committer): Promise<Ending | undefined> {
  const { task, head: ours } = store.ledger;
  const { start, result } = currentRound(store.ledger);
  const clash = await followBranch(store, commit);
  const hasWorkToDeliver = result?.outcome === "passed" || result?.outcome === "needs_approval";
  if (clash || !hasWorkToDeliver || ours === start || (await isAncestor(store.repo, ours, store.ledger.head)))
    return clash;
  await setAside(store, ours);
  return mergeByHand(task.branch, ours);
}
