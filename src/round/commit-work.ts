import { guardTree } from "../guard/guard-tree.ts";
import type { Attempt } from "../ledger/format.ts";
import { lastAttemptId } from "../ledger/queries.ts";
import { commitMessage } from "../report/commit-message.ts";
import { listOf, shorten } from "../text/format.ts";
import type { RoundContext } from "./context.ts";

/** For an agent's reason or reply. */
export const MESSAGE_BYTES = 2000;
/** The summary may become a pull request's body, with the repository's template filled in. */
const WHOLE_SUMMARY_BYTES = 16_000;
/** A person can only answer a question that they get whole, with its options. */
const QUESTION_BYTES = 16 * 1024;
const MOST_UNDONE = 200;

/** How the agent ended, and what it said. */
type AgentReport = Omit<NonNullable<Attempt["work"]>, "commit" | "tree" | "changedFiles" | "undone">;

/**
 * Makes one commit of the files on disk, whatever the agent did with git, and stores it before any check runs.
 * `parent` may be later than the ledger's head. Everything since that head is still guarded as the agent's work.
 */
export async function commitWork(context: RoundContext, report: AgentReport, parent = context.store.ledger.head) {
  const { store, emit } = context;
  const { checkout } = context.workspace;
  const id = lastAttemptId(store.ledger);

  const { tree: written, undone: leftOut } = await checkout.resetBranchAndSnapshot(parent);
  // The guard comes after the formatter, which may touch protected files too.
  const proposed = await formatted(context, written);
  const { tree, changes, undone: refused } = await guardTree(context, proposed);
  const kept = tree === proposed ? "" : ` (kept as ${await checkout.keep(proposed)})`;
  if (kept) await checkout.replaceFiles(tree);
  const undone = [...refused, ...leftOut].slice(0, MOST_UNDONE);
  if (undone.length > 0) await emit({ kind: "notice", text: `undone: ${listOf(undone)}${kept}` });

  const summary = shorten(report.summary, WHOLE_SUMMARY_BYTES);
  const question = report.question && shorten(report.question, QUESTION_BYTES);
  const said = [report.testChanges, report.unrelated, report.nothingToDo];
  const [testChanges, unrelated, nothingToDo] = said.map((text) => text && shorten(text, MESSAGE_BYTES));
  const message = commitMessage(store.ledger.task, store.secrets.mask(summary), id);
  const isNew = tree !== (await store.repo.objects.treeId(parent));
  const commit = isNew
    ? await context.commit({ tree, parents: [parent], message, signOff: context.loop.pullRequest.signOff })
    : parent;
  const words = { summary, question, testChanges, unrelated, nothingToDo };
  const work = { ...report, ...words, commit, tree, changedFiles: changes.length, undone };
  store.record({ type: "attempt-committed", work });
  try {
    await context.checkpoint(`Attempt ${id} committed`, checkout.refsToMove(commit));
  } finally {
    await checkout.setHead(commit);
  }
  // If GitHub found a secret in the commit, the checkpoint has stored another in its place.
  const { head } = store.ledger;
  if (head !== commit) {
    await store.repo.objects.updateRefs(checkout.refsToMove(head));
    await checkout.replaceFiles(head);
    await checkout.setHead(head);
  }
  await emit({ kind: "attempt-committed" });
}

async function formatted({ loop, workspace, signal }: RoundContext, tree: string): Promise<string> {
  if (!loop.format || signal.aborted || tree === (await workspace.checkout.tree())) return tree;
  await workspace.checks.format(loop.format);
  // Only edits count. A file that the formatter adds, such as its cache, is a leftover.
  return workspace.checkout.workTree.snapshotEdits();
}
