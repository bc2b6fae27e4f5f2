import { writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { Agent } from "../agents/find-agent.ts";
import { prepareLoopDir, readLoopDir } from "../agents/loop-dir.ts";
import type { Prompt } from "../agents/prompt.ts";
import { type AgentRun, runAgent } from "../agents/run-agent.ts";
import { withoutChecks } from "../checks/graph.ts";
import { logOf } from "../checks/run-check.ts";
import { matcherOf } from "../git/patterns.ts";
import { setAside } from "../guard/aside.ts";
import type { Attempt } from "../ledger/format.ts";
import { attemptId, latestChecks, logPath } from "../ledger/queries.ts";
import { agentEnvironment } from "../process/environment.ts";
import type { AgentPool } from "./agent-pool.ts";
import { asTheAgentSees, brief } from "./brief.ts";
import { attemptBudget } from "./budget.ts";
import { checkPlanOf, loopVariables, type RoundContext } from "./context.ts";

export const NOTES = "notes.md";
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
    const turn = await runOne(context, agent, attempt);
    attempt.agent = agent.name;
    for (const field of ["costUsd", "tokens"] as const) {
      // The nothing that a refused agent spent must not make the next one's unknown cost look known.
      const spent = turn.unavailable ? turn[field] || null : turn[field];
      if (spent !== null) attempt[field] = spent + (attempt[field] ?? 0);
    }
    log += turn.log;
    store.attach(logPath(attemptId(round, attempt), "agent"), secrets.mask(log));
    if (turn.notes) store.attach(NOTES, secrets.mask(turn.notes));
    if ((turn.costUsd ?? 0) > (context.loop.limits.attemptUsd ?? Number.POSITIVE_INFINITY)) {
      await emit({ kind: "notice", text: `${agent.name} spent more than limits.attempt_usd` });
    }
    if (!turn.unavailable) return turn;
    const cause = secrets.mask(pool.drop(turn.unavailable));
    await emit({ kind: "notice", text: pool.current ? `${cause}; trying ${pool.current.name}` : cause });
  }
  return undefined;
}

async function runOne(context: RoundContext, agent: Agent, attempt: Attempt): Promise<AgentTurn> {
  const { store, round, loop, folders } = context;
  const notes = await store.file(NOTES);
  const prompt = brief(context, agent, notes);
  const readable = asTheAgentSees(latestChecks(round), loop).filter(({ excerpt }) => excerpt);
  prepareLoopDir(
    folders.loop,
    prompt,
    notes,
    readable.map(({ name }) => logOf(folders.logs, name)),
  );
  const checks = withoutChecks(loop.checks, ({ heldOut }) => !!heldOut);
  writeFileSync(
    join(folders.loop, CHECKS_FILE),
    JSON.stringify({ ...checkPlanOf(loop), checks, directory: store.ledger.task.directory }),
  );
  return { ...(await launch(context, "agent", agent, prompt, attempt.number)), ...readLoopDir(folders.loop) };
}

/** Starts an agent in the enclosure, with the held-out paths absent. LOOP_DIR must be laid out. */
export async function launch(
  context: RoundContext,
  role: "agent" | "reviewer",
  agent: Agent,
  prompt: Prompt,
  attempt: number,
): Promise<AgentRun> {
  const { store, loop, folders, repo, workTree, enclosure } = context;
  const patterns = loop.checks.flatMap(({ heldOut = [] }) => heldOut);
  const heldOut =
    patterns.length > 0 ? (await workTree.allPaths()).filter(matcherOf(patterns, store.ledger.task.directory)) : [];
  const env = agentEnvironment(context.env);
  return context.exposure.whileAgentRuns(() =>
    setAside(repo, heldOut, () =>
      enclosure.run(role, (wrap) =>
        runAgent(agent, {
          prompt: prompt.text,
          cwd: context.cwd,
          env: {
            ...env,
            ...loopVariables(context, attempt),
            LOOP_DIR: folders.loop,
            PATH: [folders.bin, env.PATH].join(delimiter),
          },
          loopDir: folders.loop,
          outputDir: folders.output,
          timeoutMs: loop.limits.attemptMs,
          budgetUsd: attemptBudget(store.ledger, loop.limits),
          signal: context.signal,
          readOnly: role === "reviewer",
          confined: enclosure.sandboxed,
          wrap,
        }),
      ),
    ),
  );
}
