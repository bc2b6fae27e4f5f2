import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { transcriptPath } from "../agents/activity-record.ts";
import type { Agent } from "../agents/find-agent.ts";
import { CHECKS_FILE, prepareLoopDir, readLoopDir } from "../agents/loop-dir.ts";
import { type Metered, usageSoFar } from "../agents/metering.ts";
import type { AgentRun } from "../agents/run-agent.ts";
import { withoutChecks } from "../checks/graph.ts";
import { logOf } from "../checks/run-check.ts";
import { checkPlanOf } from "../checks/run-checks.ts";
import { withoutHeldOutOutput } from "../checks/verdict-report.ts";
import { currentAttemptId, currentRound, itemCheckName, latestChecks, logPath } from "../ledger/queries.ts";
import { addUsage, knownUsd } from "../ledger/spend.ts";
import { NOTES } from "../ledger/store.ts";
import type { Skill } from "../model/playbook.ts";
import { shorten } from "../text/format.ts";
import type { AgentPool } from "./agent-pool.ts";
import { allowanceOf, spendNotices } from "./allowance.ts";
import { MESSAGE_BYTES } from "./commit-work.ts";
import type { RoundContext } from "./context.ts";
import { copyImages } from "./images.ts";
import { buildPrompt } from "./prompt.ts";
import type { Reservation } from "./reservation.ts";
import { checksOfItems } from "./rules/items.ts";
import { recordingSpend } from "./spend-recorder.ts";

const OUTPUT_BYTES = 8000;

/** An agent's run, with what it left in LOOP_DIR. */
export type AgentTurn = AgentRun & ReturnType<typeof readLoopDir>;

/** Runs a fresh agent for each skill, or under a human gate for the round's one skill. Undefined if none could run. */
export async function agentTurn(
  context: RoundContext,
  pool: AgentPool,
  reservation: Reservation,
): Promise<AgentTurn | undefined> {
  const { store, loop, signal } = context;
  const gated = Math.min(currentRound(store.ledger).skill ?? 0, loop.skills.length - 1);
  let whole: AgentTurn | undefined;
  const skills = loop.humanGate ? loop.skills.slice(gated, gated + 1) : loop.skills;
  // The agent that writes the tests first gets instructions of its own, in place of the skills.
  const { writesTests } = currentRound(store.ledger).attempts.at(-1) ?? {};
  for (const skill of writesTests ? skills.slice(0, 1) : skills) {
    const turn = await runSkill(context, pool, skill, reservation);
    if (!turn) return undefined;
    const output = shorten(turn.summary ?? (turn.message || turn.log.slice(-OUTPUT_BYTES)), OUTPUT_BYTES);
    if (!writesTests && (loop.validators.length > 0 || loop.skills.length > 1))
      store.record({ type: "skill-reported", skill: skill.name, output });
    const replies = new Map([...turn.replies].map(([thread, reply]) => [thread, shorten(reply, MESSAGE_BYTES)]));
    store.record({ type: "threads-answered", replies });
    whole = {
      ...turn,
      summary: whole?.summary ?? turn.summary,
      testChanges: turn.testChanges ?? whole?.testChanges,
      unrelated: turn.unrelated ?? whole?.unrelated,
      nothingToDo: turn.nothingToDo ?? whole?.nothingToDo,
      durationMs: turn.durationMs + (whole?.durationMs ?? 0),
    };
    const stopsOnError = turn.ending === "failed" && loop.onError === "stop";
    if (turn.question || turn.ending === "cut-off" || stopsOnError || signal.aborted) break;
  }
  return whole;
}

/** Runs the first agent of the pool that can run. The cost and the log of each one that is tried go to the attempt. */
async function runSkill(
  context: RoundContext,
  pool: AgentPool,
  skill: Skill,
  reservation: Reservation,
): Promise<AgentTurn | undefined> {
  const { store, loop, workspace, journal, emit } = context;
  const log = logPath(currentAttemptId(store.ledger), "agent");
  const transcript = transcriptPath(currentAttemptId(store.ledger));
  for (let agent = pool.current; agent; agent = pool.current) {
    const prompt = await fillLoopDir(context, agent, skill);
    const run = await runMetered(context, agent, prompt, reservation);
    const turn = { ...run, ...readLoopDir(workspace.scratch.loop) };
    // A refused agent costs $0. Don't add that to the fallback's cost, or an unknown cost would show as $0.
    const spent = turn.unavailable ? { ...turn, costUsd: turn.costUsd || null, tokens: turn.tokens || null } : turn;
    store.record({ type: "attempt-charged", agent: agent.name, usage: journal.noteAgentEnd(spent, turn) });
    await store.append(log, turn.log);
    await store.append(transcript, turn.activity);
    if (turn.notes) store.attach(NOTES, turn.notes);
    for (const text of [...turn.problems, ...spendNotices(agent, turn, store.ledger, loop.limits, reservation)])
      await emit({ kind: "notice", text });
    await reservation.noteEndOf(agent, run);
    if (!turn.unavailable) return turn;
    const cause = pool.drop(turn.unavailable);
    if (pool.current) store.record({ type: "attempt-reassigned", ...pool.currentMaker });
    await emit({ kind: "notice", text: pool.current ? `${cause}; trying ${pool.current.name}` : cause });
  }
  return undefined;
}

/** Runs one agent within what is left of the budget, and records its spend as it goes. */
function runMetered(context: RoundContext, agent: Agent, prompt: string, reservation: Reservation): Promise<AgentRun> {
  const { store, loop, workspace, journal } = context;
  journal.noteAgentStart(workspace.scratch, agent);
  const earlier = journal.read().usage;
  const allowance = allowanceOf(agent, store.ledger, loop.limits, reservation, knownUsd(earlier));
  const save = (total: Metered) => {
    store.record({ type: "attempt-charged", agent: agent.name, usage: addUsage(earlier, usageSoFar(total)) });
    return context.checkpoint(`Attempt ${currentAttemptId(store.ledger)} is running`);
  };
  return recordingSpend({ note: (total) => journal.noteSpend(total), save }, (onSpend) =>
    workspace.runAgent("agent", agent, prompt, { allowance, onSpend }),
  );
}

/** Writes the prompt, the notes, the failed checks' logs and the list of checks into LOOP_DIR. Returns the prompt. */
async function fillLoopDir(
  { store, loop, workspace, documents, imageFolder }: RoundContext,
  agent: Agent,
  skill: Skill,
) {
  const { ledger } = store;
  const round = currentRound(ledger);
  const { scratch, sideWork } = workspace;
  const { repoint } = workspace.sandbox;
  const notes = await store.notes();
  const current = round.attempts.at(-1)?.item;
  const items = ledger.plan?.items.filter(({ number }) => number === current) ?? [];
  const beforeTheWork = items.flatMap(({ number, startTree = "" }) =>
    workspace.checks.history.of(itemCheckName(number), [startTree]),
  );
  const prompt = await buildPrompt(store, {
    loop,
    documents,
    agent,
    skill,
    notes,
    loopDir: scratch.loop,
    sideWork,
    isItemCheckGreen: beforeTheWork.some(({ hasPassed }) => hasPassed),
    repoint,
  });
  const failed = withoutHeldOutOutput(latestChecks(round), loop).filter(({ excerpt }) => excerpt);
  const logs = failed.map(({ name }) => logOf(scratch.logs, name));
  await prepareLoopDir(scratch.loop, prompt, notes, logs);
  copyImages(imageFolder, scratch.loop);

  const checks = [...withoutChecks(loop.checks, ({ heldOut }) => !!heldOut), ...checksOfItems(items, current)];
  const { ignoredInBaseline } = workspace.checks;
  const plan = { ...checkPlanOf(loop), checks, directory: ledger.task.directory, ignoredInBaseline };
  writeFileSync(join(scratch.loop, CHECKS_FILE), JSON.stringify(plan));
  return prompt.text;
}
