import { loadLoop } from "../../config/load-loop.ts";
import { mergeBase } from "../../git/history.ts";
import { filesAt } from "../../git/project-files.ts";
import type { Repository } from "../../git/repository.ts";
import type { Ledger } from "../../ledger/format.ts";
import { UsageError } from "../../model/errors.ts";
import type { Limits, Loop } from "../../model/loop.ts";
import { baseBranchOf } from "./base-branch.ts";

/**
 * A local task's loop comes from its own branch, but `limits.day_usd` is for all tasks. So if the person has set or
 * changed it on the base branch since the task's branch left that, their value counts.
 */
export async function withDayLimitOfBase(repo: Repository, ledger: Ledger, loop: Loop): Promise<Loop> {
  const { task, head, rounds } = ledger;
  const base = rounds.length > 0 && (await baseBranchOf(repo, ledger));
  const tip = base && (await repo.objects.commitId(`refs/heads/${base}`));
  const fork = tip && tip !== task.start && (await mergeBase(repo, tip, head));
  if (!tip || !fork || fork === tip) return loop;

  const limitsAt = (commit: string): Promise<Limits | undefined> =>
    loadLoop(filesAt(repo, commit, task.directory), { ...task.settings, loop: loop.name }).then(
      ({ limits }) => limits,
      (error) => {
        // The loop may exist only on the task's branch.
        if (error instanceof UsageError) return undefined;
        throw error;
      },
    );
  const [before, now] = [await limitsAt(fork), await limitsAt(tip)];
  if (now?.dayUsd === undefined || now.dayUsd === before?.dayUsd) return loop;
  const setAt = { ...loop.limits.setAt, usd: loop.limits.setAt.usd ?? now.setAt.usd };
  return { ...loop, limits: { ...loop.limits, dayUsd: now.dayUsd, setAt } };
}
