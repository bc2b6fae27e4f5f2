import { join } from "node:path";
import { changesBetween } from "../git/history.ts";
import type { WorkTree } from "../git/work-tree.ts";
import type { Attempt } from "../ledger/format.ts";
import { attemptId } from "../ledger/queries.ts";
import { listOf } from "../model/text.ts";
import { plainText, readEnds } from "../process/read-output.ts";
import { runCommand } from "../process/run.ts";
import { commitMessage } from "../report/commit-message.ts";
import { benchOf, type RoundContext } from "./context.ts";

const FORMAT_MS = 10 * 60_000;

type Account = Omit<NonNullable<Attempt["work"]>, "commit" | "tree" | "changedFiles">;

/** Makes one commit of what is on disk, whatever the agent did with git, and records it before any check runs. */
export async function commitWork(context: RoundContext, attempt: Attempt, account: Account): Promise<void> {
  const { store, round, repo, workTree, author, emit } = context;
  const { ledger } = store;
  const id = attemptId(round, attempt);

  await repo.objects.updateRefs([{ ref: `refs/heads/${ledger.task.branch}`, to: ledger.head }]);
  await workTree.attach(ledger.task.branch);
  const { tree, nested } = await formatted(context, attempt);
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

async function formatted(context: RoundContext, attempt: Attempt): ReturnType<WorkTree["snapshot"]> {
  const { loop, workTree, repo, store, folders, signal } = context;
  const snapshot = await workTree.snapshot();
  if (!loop.format || signal.aborted || snapshot.tree === (await repo.objects.treeId(store.ledger.head)))
    return snapshot;
  const stdout = join(folders.output, "format.log");
  const exit = await runCommand(loop.format, { ...benchOf(context, attempt.number), stdout, timeoutMs: FORMAT_MS });
  // Code that does not parse is for the checks to report, and the work is kept either way.
  if (exit.code !== 0) {
    await context.emit({
      kind: "notice",
      text: `format failed: ${context.secrets.mask(plainText(readEnds(stdout, 400) ?? ""))}`,
    });
  }
  // What the formatter adds, such as its cache, is a leftover.
  return { ...snapshot, tree: await workTree.snapshotEdits() };
}
