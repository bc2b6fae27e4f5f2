import type { Committer } from "../../../git/objects.ts";
import type { Ledger } from "../../../ledger/format.ts";
import type { RemoteLedgerStore } from "../../../ledger/remote-store.ts";
import type { Loop } from "../../../model/loop.ts";
import type { Ending } from "../../../model/outcome.ts";
import type { Timeline } from "../../../model/timeline.ts";
import type { Job } from "../job.ts";
import type { TaskSnapshot } from "../read-task.ts";
import type { WantedRound } from "../requests/decision.ts";
import { recreatedHead } from "../requests/recreation.ts";
import { conflictsWithBase, followBase, type MergeWanted } from "./follow-base.ts";
import { fetchWork, followBranch, setUnpassedWorkAside } from "./follow-branch.ts";
import { restoreWork } from "./recreated-branch.ts";

/**
 * Before a round: takes in what has happened on the task's branch and on its base. Returns an ending if a person must
 * merge by hand.
 */
export async function catchUpWithGit(
  store: RemoteLedgerStore,
  loop: Loop,
  commit: Committer,
  wanted: WantedRound,
  pull: Timeline | undefined,
): Promise<Ending | undefined> {
  await fetchWork(store);
  const clash = await followBranch(store, commit);
  if (clash) return clash;
  if (wanted.cause === "update") await setUnpassedWorkAside(store);
  if (wanted.kind === "work" && recreatedHead(store.ledger, pull) === store.ledger.head)
    await restoreWork(store, loop, commit);
  const obstacle = await followBase(store, loop, commit, mergeFor(store.ledger, wanted));
  return obstacle && { outcome: "needs_input", reason: obstacle.reason };
}

/** Our own branch gets the base with each round of work. A person's gets it only on a conflict, for CI, or on request. */
export function mergeFor({ task }: Pick<Ledger, "task">, { kind, ci, asksForBase }: WantedRound): MergeWanted {
  const hasAgent = kind === "work";
  if (asksForBase) return { when: "asked", hasAgent };
  if (!hasAgent) return { when: "never", hasAgent };
  return { when: task.kind !== "pull" || ci ? "always" : "on-conflict", hasAgent };
}

/** `/loop update` only verifies, unless the base conflicts. That must be known first, since an agent needs its tools. */
export async function withAgentIfNeeded(
  { repo, remote }: Pick<Job, "repo" | "remote">,
  { ledger, store, pull: timeline }: TaskSnapshot,
  wanted: WantedRound,
): Promise<WantedRound> {
  if (wanted.kind === "work" || !wanted.asksForBase) return wanted;
  const pull = timeline?.pull;
  const isTheirs = pull && (ledger?.task.kind === "pull" || pull.head !== ledger?.published.branchAt);
  const [head, base] = [isTheirs ? pull.head : ledger?.head, pull?.base ?? ledger?.task.base];
  if (!head || !base) return wanted;
  if (store) await fetchWork(store);
  await remote.fetchCommits([head]);
  return (await conflictsWithBase(repo, remote, head, base)) ? { ...wanted, kind: "work" } : wanted;
}
