import { commitsBetween, isAncestor } from "../../../git/history.ts";
import { mergeOnto } from "../../../git/merge-onto.ts";
import type { Committer, TreeEntry } from "../../../git/objects.ts";
import { KEPT } from "../../../git/own-refs.ts";
import { fetchMaybePacked } from "../../../git/packed-work.ts";
import { guardTree } from "../../../guard/guard-tree.ts";
import { agentsCommits, endedGreen } from "../../../ledger/queries.ts";
import type { RemoteLedgerStore } from "../../../ledger/remote-store.ts";
import type { Loop } from "../../../model/loop.ts";
import { inertInCommit } from "../../../report/inert.ts";
import { classifierFor } from "../../../round/classifier.ts";
import { listOf } from "../../../text/format.ts";

/**
 * A bot such as Dependabot writes its branch anew, which drops the agents' commits. This puts their changes back on the
 * head, in one commit. Where one conflicts, the bot's file stays, and the checks show whether an agent is needed.
 */
export async function restoreWork(store: RemoteLedgerStore, loop: Loop, commit: Committer): Promise<void> {
  const { repo, ledger } = store;
  const { objects } = repo;
  const { head, hosted } = ledger;
  const earlier = ledger.rounds.findLast(endedGreen)?.result?.head;
  if (!earlier) return;
  const dropped = await ourCommitsOnlyIn(store, earlier);
  if (dropped.length === 0) return;
  const conflicts = new Set<string>();
  let tree = await objects.treeId(head);
  for (const id of dropped) {
    const merge = await mergeOnto(repo, await objects.treeId(`${id}^`), tree, await objects.treeId(id));
    const files = await objects.files(tree);
    const kept = merge.conflicts.map((path): [string, TreeEntry | null] => [path, files.get(path) ?? null]);
    for (const path of merge.conflicts) conflicts.add(path);
    tree = await objects.editTree(merge.tree, kept);
  }
  if (conflicts.size > 0) await store.keep(earlier);

  // The changes are still an agent's, and the rules may have changed since.
  const guarded = await guardTree({ store, loop, classifier: await classifierFor(store, loop) }, tree);
  // An approval empties this list. What a person has approved once needs no second approval.
  if (ledger.unapproved.length === 0) store.record({ type: "unapproved-edits-changed", edits: [] });
  if (guarded.changes.length === 0) return;
  const left = `The changes to ${listOf([...conflicts])} no longer apply. They are kept at ${KEPT}${earlier}.`;
  const message = ["Restore the changes that the new branch had dropped", conflicts.size > 0 && inertInCommit(left)];
  const restored = await commit({
    tree: guarded.tree,
    parents: [head],
    message: message.filter(Boolean).join("\n\n"),
    signOff: loop.pullRequest.signOff,
  });
  store.record(
    { type: "head-moved", head: restored },
    { type: "hosted-changed", facts: { carriedOver: [...(hosted?.carriedOver ?? []), restored] } },
  );
}

/** The commits of agents that `earlier` has and the head lacks, oldest first. People's own are not ours to bring back. */
async function ourCommitsOnlyIn({ repo, remote, ledger }: RemoteLedgerStore, earlier: string): Promise<string[]> {
  // GitHub may have deleted a commit that no ref has held for long. The agent then does the work again.
  await fetchMaybePacked(repo, remote, [KEPT + earlier], earlier).catch(() => {});
  if (!(await repo.objects.commitId(earlier)) || (await isAncestor(repo, earlier, ledger.head))) return [];
  await remote.mergeBase(earlier, ledger.head);
  const byAgents = agentsCommits(ledger);
  return (await commitsBetween(repo, ledger.head, earlier)).filter((id) => byAgents.has(id));
}
