import { writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { Agent } from "../agents/find-agent.ts";
import { prepareLoopDir, readLoopDir } from "../agents/loop-dir.ts";
import type { Prompt } from "../agents/prompt.ts";
import { type AgentRun, runAgent } from "../agents/run-agent.ts";
import { withoutChecks } from "../checks/graph.ts";
import { logOf } from "../checks/run-check.ts";
import { matcherOf } from "../git/patterns.ts";
import type { Attempt } from "../ledger/format.ts";
import { attemptId, latestChecks, logPath } from "../ledger/queries.ts";
import type { Skill } from "../model/playbook.ts";
import { agentEnvironment } from "../process/environment.ts";
import { shorten } from "../text/format.ts";
import { setAside } from "../workspace/set-aside.ts";
import type { AgentPool } from "./agent-pool.ts";
import { checkPlanOf, loopVariables, type RoundContext } from "./context.ts";
import { checksOfItems } from "./items.ts";
import { asTheAgentSees, brief } from "./prompt.ts";
import { attemptBudget } from "./rules/budget.ts";
import { recordEnd, recordLaunch } from "./turn-record.ts";

const OUTPUT_BYTES = 8000;
export const NOTES = "notes.md";
/** Where `untilgreen check`, run by an agent, finds the round's checks. */
export const CHECKS_FILE = "checks.json";

export type AgentTurn = AgentRun & ReturnType<typeof readLoopDir>;

/** A fresh agent process for each skill, or under a human gate for the round's one skill. Undefined if none could run. */
export async function agentTurn(
  context: RoundContext,
  pool: AgentPool,
  attempt: Attempt,
): Promise<AgentTurn | undefined> {
  const { loop, round, secrets, signal } = context;
  const first = loop.humanGate ? Math.min(round.skill ?? 0, loop.skills.length - 1) : 0;
  let whole: AgentTurn | undefined;
  for (const skill of loop.skills.slice(first, loop.humanGate ? first + 1 : undefined)) {
    const turn = await runSkill(context, pool, attempt, skill);
    if (!turn) return undefined;
    const said = turn.summary ?? (turn.message || turn.log.slice(-OUTPUT_BYTES));
    if (loop.validators.length > 0 || loop.skills.length > 1)
      round.outputs = { ...round.outputs, [skill.name]: shorten(secrets.mask(said), OUTPUT_BYTES) };
    whole = {
      ...turn,
      summary: whole?.summary ?? turn.summary,
      testChanges: turn.testChanges ?? whole?.testChanges,
      replies: new Map([...(whole?.replies ?? []), ...turn.replies]),
      durationMs: turn.durationMs + (whole?.durationMs ?? 0),
    };
    if (
      turn.question ||
      turn.ending === "cut-off" ||
      signal.aborted ||
      (turn.ending === "failed" && loop.onError === "stop")
    )
      break;
  }
  return whole;
}

/** Runs the first agent that can run. Each one's spend and log go to the attempt. */
async function runSkill(
  context: RoundContext,
  pool: AgentPool,
  attempt: Attempt,
  skill: Skill,
): Promise<AgentTurn | undefined> {
  const { store, round, secrets, emit } = context;
  const logAt = logPath(attemptId(round, attempt), "agent");
  for (let agent = pool.current; agent; agent = pool.current) {
    const turn = await runOne(context, agent, attempt, skill);
    attempt.agent = agent.name;
    for (const field of ["costUsd", "tokens"] as const) {
      // The nothing that a refused agent spent must not make the next one's unknown cost look known.
      const spent = turn.unavailable ? turn[field] || null : turn[field];
      if (spent !== null) attempt[field] = spent + (attempt[field] ?? 0);
    }
    recordEnd(context, attempt, turn);
    store.attach(logAt, (store.attached(logAt) ?? "") + secrets.mask(turn.log));
    if (turn.notes) store.attach(NOTES, secrets.mask(turn.notes));
    for (const text of turn.problems) await emit({ kind: "notice", text });
    if ((turn.costUsd ?? 0) > (context.loop.limits.attemptUsd ?? Number.POSITIVE_INFINITY)) {
      await emit({ kind: "notice", text: `${agent.name} spent more than limits.attempt_usd` });
    }
    if (!turn.unavailable) return turn;
    const cause = secrets.mask(pool.drop(turn.unavailable));
    await emit({ kind: "notice", text: pool.current ? `${cause}; trying ${pool.current.name}` : cause });
  }
  return undefined;
}

async function runOne(context: RoundContext, agent: Agent, attempt: Attempt, skill: Skill): Promise<AgentTurn> {
  const { store, round, loop, folders } = context;
  const notes = await store.file(NOTES);
  const prompt = brief(context, agent, skill, notes);
  const readable = asTheAgentSees(latestChecks(round), loop).filter(({ excerpt }) => excerpt);
  prepareLoopDir(
    folders.loop,
    prompt,
    notes,
    readable.map(({ name }) => logOf(folders.logs, name)),
  );
  const item = store.ledger.plan?.items.filter(({ number }) => number === attempt.item) ?? [];
  const checks = [...withoutChecks(loop.checks, ({ heldOut }) => !!heldOut), ...checksOfItems(item, attempt.item)];
  writeFileSync(
    join(folders.loop, CHECKS_FILE),
    JSON.stringify({ ...checkPlanOf(loop), checks, directory: store.ledger.task.directory }),
  );
  recordLaunch(context, attempt, agent);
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
