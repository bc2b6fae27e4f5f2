import { changesBetween } from "../git/history.ts";
import type { Attempt } from "../ledger/format.ts";
import { attemptId } from "../ledger/queries.ts";
import { listOf } from "../model/text.ts";
import { commitMessage } from "../report/commit-message.ts";
import type { RoundContext } from "./context.ts";

type Account = Omit<NonNullable<Attempt["work"]>, "commit" | "tree" | "changedFiles">;

/** Makes one commit of what is on disk, whatever the agent did with git, and records it before any check runs. */
export async function commitWork(context: RoundContext, attempt: Attempt, account: Account): Promise<void> {
  const { store, round, repo, workTree, author, emit } = context;
  const { ledger } = store;
  const id = attemptId(round, attempt);

  await repo.objects.updateRefs([{ ref: `refs/heads/${ledger.task.branch}`, to: ledger.head }]);
  await workTree.attach(ledger.task.branch);
  const { tree, nested } = await workTree.snapshot();
  if (nested.length > 0) await emit({ kind: "notice", text: `left out the nested repository ${listOf(nested)}` });

  const changes = await changesBetween(repo, ledger.head, tree);
  if (changes.length > 0) {
    const message = commitMessage(ledger.task, account.summary, id);
    ledger.head = await repo.objects.writeCommit({ tree, parents: [ledger.head], message, author });
  }
  attempt.work = { ...account, commit: ledger.head, tree, changedFiles: changes.length };
  try {
    await store.save(`Attempt ${id} committed`, [{ ref: `refs/heads/${ledger.task.branch}`, to: ledger.head }]);
  } finally {
    await workTree.attach(ledger.task.branch);
  }
  await emit({ kind: "attempt-committed" });
}
