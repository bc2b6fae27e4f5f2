import { join } from "node:path";
import { guardTree } from "../guard/guard-tree.ts";
import type { Attempt, Round } from "../ledger/format.ts";
import { attemptId } from "../ledger/queries.ts";
import { plainText, readEnds } from "../process/read-output.ts";
import { runCommand } from "../process/run.ts";
import { commitMessage } from "../report/commit-message.ts";
import { listOf } from "../text/format.ts";
import { keepOutside } from "../workspace/set-aside.ts";
import { benchOf, keepTree, type RoundContext } from "./context.ts";

const FORMAT_MS = 10 * 60_000;

type Account = Omit<NonNullable<Attempt["work"]>, "commit" | "tree" | "changedFiles" | "undone">;

/**
 * Makes one commit of what is on disk, whatever the agent did with git, and records it before any check runs.
 * `parent` may be later than the ledger's head, but all since that head is guarded as the agent's.
 */
export async function commitWork(
  context: RoundContext,
  round: Round,
  attempt: Attempt,
  account: Account,
  parent = context.store.ledger.head,
): Promise<void> {
  const { store, repo, workTree, emit } = context;
  const { ledger } = store;
  const id = attemptId(round, attempt);
  const branch = `refs/heads/${ledger.task.branch}`;

  await workTree.putHeadOn(ledger.task.branch);
  if ((await repo.objects.commitId(branch)) !== parent) await repo.objects.updateRefs([{ ref: branch, to: parent }]);
  const { tree: written, nested } = await workTree.snapshot();
  for (const path of nested) keepOutside(repo, path);
  // Guarded after formatting, since a formatter touches protected files too.
  const proposed =
    written === (await repo.objects.treeId(ledger.head)) ? written : await formatted(context, attempt, written);
  const { tree, changes, undone: refused } = await guardTree(context, proposed);
  const kept = tree === proposed ? "" : ` (kept as ${await keepTree(context, proposed)})`;
  if (kept) await workTree.moveTo(tree);
  const undone = [...refused, ...nested.map((path) => `${path} (a nested repository)`)].slice(0, 20);
  if (undone.length > 0) await emit({ kind: "notice", text: `undone: ${listOf(undone)}${kept}` });

  const message = commitMessage(ledger.task, account.summary, id);
  const isNew = tree !== (await repo.objects.treeId(parent));
  ledger.head = isNew ? await context.commit({ tree, parents: [parent], message }) : parent;
  attempt.work = { ...account, commit: ledger.head, tree, changedFiles: changes.length, undone };
  try {
    await store.save(`Attempt ${id} committed`, [{ ref: branch, to: ledger.head }]);
  } finally {
    await workTree.attach(ledger.task.branch);
  }
  await emit({ kind: "attempt-committed" });
}

async function formatted(context: RoundContext, attempt: Attempt, tree: string): Promise<string> {
  const {
    loop: { format },
    workTree,
    folders,
    signal,
    enclosure,
    secrets,
  } = context;
  if (!format || signal.aborted) return tree;
  const stdout = join(folders.output, "format.log");
  const options = { ...benchOf(context, attempt.number), stdout, timeoutMs: FORMAT_MS };
  const exit = await enclosure.run("check", (wrap) => runCommand(format, { ...options, wrap }));
  // Code that does not parse is for the checks to report, and the work is kept either way.
  if (exit.code !== 0)
    await context.emit({
      kind: "notice",
      text: `format failed: ${secrets.mask(plainText(readEnds(stdout, 400) ?? ""))}`,
    });
  // What the formatter adds, such as its cache, is a leftover.
  return workTree.snapshotEdits();
}
