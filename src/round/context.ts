import type { Agent } from "../agents/find-agent.ts";
import type { CheckBench } from "../checks/run-check.ts";
import type { CheckPlan } from "../checks/run-checks.ts";
import type { Committer } from "../git/objects.ts";
import type { WorkTree } from "../git/work-tree.ts";
import type { Guard } from "../guard/guard-tree.ts";
import type { Round } from "../ledger/format.ts";
import { baseOf } from "../ledger/queries.ts";
import { KEPT, RUNNER } from "../ledger/store.ts";
import type { Listener } from "../model/events.ts";
import type { Loop } from "../model/loop.ts";
import type { Environment } from "../process/capture.ts";
import { checkEnvironment } from "../process/environment.ts";
import type { IgnoredFileTracker } from "../workspace/ignored-files.ts";
import type { Enclosure } from "./enclosure.ts";

/** All that a round works with. The task's branch is checked out, and the ledger's last round is the one to run. */
export interface RoundContext extends Guard {
  /** The agent, then its fallbacks. */
  agents: Agent[];
  reviewer?: Agent;
  round: Round;
  /** In a job of a matrix: its one item, or 0 if it is only to repair the tree. */
  share?: number;
  /** Gates and hand-overs are for whoever reads this round's result to decide: `publish`, or nobody. */
  leavesConclusion?: boolean;
  /** Where the spec and the plan are, or are to be written. */
  documents: { spec: string; plan: string };
  enclosure: Enclosure;
  exposure: IgnoredFileTracker;
  workTree: WorkTree;
  /** The project's root. */
  cwd: string;
  commit: Committer;
  env: Environment;
  folders: { loop: string; logs: string; output: string; bin: string; checkCache: string };
  /** Aborts on a signal, or when the round's time is up. */
  signal: AbortSignal;
  emit: Listener;
}

export function loopVariables({ round, store }: RoundContext, attempt: number): Environment {
  return {
    LOOP_ROUND: String(round.number),
    LOOP_ATTEMPT: String(attempt),
    LOOP_ITEM: String(round.attempts[attempt - 1]?.item ?? ""),
    LOOP_BASE_SHA: baseOf(store.ledger),
  };
}

export function benchOf(context: RoundContext, attempt: number): CheckBench {
  const { repo, cwd, folders, signal, emit } = context;
  // Bytecode from a cache of our own, since what lies in __pycache__ could stand in for the committed source.
  const env = {
    ...checkEnvironment(context.env),
    ...loopVariables(context, attempt),
    PYTHONPYCACHEPREFIX: folders.checkCache,
  };
  return { root: repo.root, cwd, env, logDir: folders.logs, signal, emit };
}

export function checkPlanOf({ checks, beforeChecks, limits }: Loop): CheckPlan {
  return { checks, beforeChecks, parallel: limits.parallel };
}

/** Keeps files that are about to be put back, since a person may have been the one editing. Returns a short id. */
export async function keepTree({ repo, store }: RoundContext, tree: string): Promise<string> {
  const commit = await repo.objects.writeCommit({
    tree,
    parents: [store.ledger.head],
    message: "Edits that were put back",
    author: RUNNER,
  });
  await repo.objects.updateRefs([{ ref: `${KEPT}${commit}`, to: commit }]);
  return commit.slice(0, 12);
}
