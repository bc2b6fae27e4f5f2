import { writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { Agent } from "../agents/find-agent.ts";
import { prepareLoopDir, readLoopDir } from "../agents/loop-dir.ts";
import { type AgentRun, runAgent } from "../agents/run-agent.ts";
import { logOf } from "../checks/run-check.ts";
import type { Attempt } from "../ledger/format.ts";
import { attemptId, latestChecks, logPath } from "../ledger/queries.ts";
import { agentEnvironment } from "../process/environment.ts";
import type { AgentPool } from "./agent-pool.ts";
import { brief } from "./brief.ts";
import { attemptBudget } from "./budget.ts";
import { checkPlanOf, loopVariables, type RoundContext } from "./context.ts";

const NOTES = "notes.md";
/** Where `untilgreen check`, run by an agent, finds the round's checks. */
export const CHECKS_FILE = "checks.json";

export type AgentTurn = AgentRun & ReturnType<typeof readLoopDir>;

/** Runs the first agent that can run. Each one's spend and log go to the attempt. */
export async function agentTurn(
  context: RoundContext,
  pool: AgentPool,
  attempt: Attempt,
): Promise<AgentTurn | undefined> {
  const { store, round, secrets, emit } = context;
  let log = "";
  for (let agent = pool.current; agent; agent = pool.current) {
    const before = { costUsd: attempt.costUsd, tokens: attempt.tokens };
    const turn = await runOne(context, agent, attempt);
    attempt.agent = agent.name;
    for (const field of ["costUsd", "tokens"] as const) {
      // The nothing that a refused agent spent must not make the next one's unknown cost look known.
      const spent = turn.unavailable ? turn[field] || null : turn[field];
      attempt[field] = spent === null ? before[field] : spent + (before[field] ?? 0);
    }
    log += turn.log;
    store.attach(logPath(attemptId(round, attempt), "agent"), secrets.mask(log));
    if (turn.notes) store.attach(NOTES, secrets.mask(turn.notes));
    const { attemptUsd } = context.loop.limits;
    if (attemptUsd && (turn.costUsd ?? 0) > attemptUsd)
      await emit({ kind: "notice", text: `${agent.name} spent more than limits.attempt_usd` });
    if (!turn.unavailable) return turn;
    const cause = secrets.mask(pool.drop(turn.unavailable));
    await emit({ kind: "notice", text: pool.current ? `${cause}; trying ${pool.current.name}` : cause });
  }
  return undefined;
}

async function runOne(context: RoundContext, agent: Agent, attempt: Attempt): Promise<AgentTurn> {
  const { store, round, loop, folders, repo } = context;
  const notes = await store.file(NOTES);
  const prompt = brief(context, agent, notes);
  const logs = latestChecks(round).map(({ name }) => logOf(folders.logs, name));
  prepareLoopDir(folders.loop, prompt, notes, logs);
  writeFileSync(
    join(folders.loop, CHECKS_FILE),
    JSON.stringify({ ...checkPlanOf(loop), directory: store.ledger.task.directory }),
  );

  const { base } = store.ledger.task;
  const baseBefore = await repo.objects.commitId(`refs/heads/${base}`);
  const env = agentEnvironment(context.env);
  const run = await runAgent(agent, {
    prompt: prompt.text,
    cwd: context.cwd,
    env: {
      ...env,
      ...loopVariables(context, attempt.number),
      LOOP_DIR: folders.loop,
      PATH: [folders.bin, env.PATH].join(delimiter),
    },
    loopDir: folders.loop,
    outputDir: folders.output,
    timeoutMs: loop.limits.attemptMs,
    budgetUsd: attemptBudget(store.ledger, loop.limits),
    signal: context.signal,
  });
  if (baseBefore && baseBefore !== (await repo.objects.commitId(`refs/heads/${base}`))) {
    await context.emit({ kind: "notice", text: `${base} moved while the agent ran; it was at ${baseBefore}` });
  }
  return { ...run, ...readLoopDir(folders.loop) };
}
