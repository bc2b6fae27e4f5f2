import type { Agent } from "../agents/find-agent.ts";
import type { CheckBench } from "../checks/run-check.ts";
import type { CheckPlan } from "../checks/run-checks.ts";
import type { Repository } from "../git/repository.ts";
import type { WorkTree } from "../git/work-tree.ts";
import type { Round } from "../ledger/format.ts";
import type { LedgerStore } from "../ledger/store.ts";
import type { Listener } from "../model/events.ts";
import type { Loop } from "../model/loop.ts";
import type { Secrets } from "../model/secrets.ts";
import type { Environment } from "../process/capture.ts";
import { checkEnvironment } from "../process/environment.ts";

/** All that a round works with. The task's branch is checked out, and the ledger's last round is the one to run. */
export interface RoundContext {
  loop: Loop;
  /** The agent, then its fallbacks. */
  agents: Agent[];
  store: LedgerStore;
  round: Round;
  repo: Repository;
  workTree: WorkTree;
  /** The project's root. */
  cwd: string;
  /** Who the commits are by, as "Name <address>". */
  author: string;
  env: Environment;
  secrets: Secrets;
  folders: { loop: string; logs: string; output: string; bin: string };
  /** Aborts on a signal, or when the round's time is up. */
  signal: AbortSignal;
  emit: Listener;
}

export function loopVariables({ round, store }: RoundContext, attempt: number): Environment {
  return {
    LOOP_ROUND: String(round.number),
    LOOP_ATTEMPT: String(attempt),
    LOOP_ITEM: "",
    LOOP_BASE_SHA: store.ledger.task.start,
  };
}

export function benchOf(context: RoundContext, attempt: number): CheckBench {
  const { repo, cwd, folders, signal, emit } = context;
  const env = { ...checkEnvironment(context.env), ...loopVariables(context, attempt) };
  return { root: repo.root, cwd, env, logDir: folders.logs, signal, emit };
}

export function checkPlanOf({ checks, beforeChecks, limits }: Loop): CheckPlan {
  return { checks, beforeChecks, parallel: limits.parallel };
}
