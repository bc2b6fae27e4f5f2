import { copyFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { prepareLoopDir, readLoopDir } from "../agents/loop-dir.ts";
import { runAgent } from "../agents/run-agent.ts";
import type { Attempt, CheckResult, Round } from "../ledger/format.ts";
import { attemptId, logPath } from "../ledger/queries.ts";
import type { Ending } from "../model/outcome.ts";
import { oneLine, shorten } from "../model/text.ts";
import { agentEnvironment } from "../process/environment.ts";
import { brief } from "./brief.ts";
import { commitWork } from "./commit-work.ts";
import { loopVariables, type RoundContext } from "./context.ts";
import type { Evaluator } from "./evaluate.ts";

const NOTES = "notes.md";
const SUMMARY_BYTES = 2000;

/** Prompt, agent, commit, checks. Returns an ending only if no agent could run. */
export async function makeAttempt(context: RoundContext, evaluator: Evaluator): Promise<Ending | undefined> {
  const { store, round, loop, agent, folders, secrets, emit } = context;
  const notes = await store.file(NOTES);
  const prompt = brief(context, notes);
  prepareLoopDir(folders.loop, prompt, notes);
  for (const log of readdirSync(folders.logs)) copyFileSync(join(folders.logs, log), join(folders.loop, "logs", log));

  const attempt: Attempt = {
    number: round.attempts.length + 1,
    startedAt: new Date().toISOString(),
    agent: agent.name,
    costUsd: null,
  };
  const id = attemptId(round, attempt);
  round.attempts.push(attempt);
  // On record before it starts, so that a crash cannot spend without end.
  await store.save(`Attempt ${id} started`);
  await emit({ kind: "attempt-started", attempt: attempt.number, of: loop.limits.attempts, agent: agent.name });

  const base = `refs/heads/${store.ledger.task.base}`;
  const baseBefore = await context.repo.objects.commitId(base);
  const run = await runAgent(agent, {
    prompt: prompt.text,
    cwd: context.cwd,
    env: { ...agentEnvironment(context.env), ...loopVariables(context, attempt.number), LOOP_DIR: folders.loop },
    loopDir: folders.loop,
    outputDir: folders.output,
    timeoutMs: loop.limits.attemptMs,
    signal: context.signal,
  });
  if (baseBefore && baseBefore !== (await context.repo.objects.commitId(base))) {
    await emit({
      kind: "notice",
      text: `${store.ledger.task.base} moved while the agent ran; it was at ${baseBefore}`,
    });
  }
  const wrote = readLoopDir(folders.loop);
  attempt.costUsd = run.costUsd;
  store.attach(logPath(id, "agent"), secrets.mask(run.log));
  if (wrote.notes && wrote.notes !== notes) store.attach(NOTES, secrets.mask(wrote.notes));
  await commitWork(context, attempt, {
    ending: run.unavailable ? "cut-off" : run.ending,
    summary: shorten(secrets.mask(wrote.summary ?? run.message), SUMMARY_BYTES),
    question: wrote.question && shorten(secrets.mask(wrote.question), SUMMARY_BYTES),
    complaint: run.complaint && oneLine(secrets.mask(run.complaint)),
    durationMs: run.durationMs,
  });

  if (run.unavailable) {
    if (!attempt.work?.changedFiles && !run.costUsd) round.attempts.pop();
    return { outcome: "agent_error", reason: `${agent.name} could not run: ${oneLine(secrets.mask(run.unavailable))}` };
  }
  context.signal.throwIfAborted();
  await recordChecks(context, attempt, knownVerdicts(round, attempt) ?? (await evaluator.evaluate(attempt.number)));
  return undefined;
}

export async function recordChecks({ store, round, emit }: RoundContext, attempt: Attempt, checks: CheckResult[]) {
  attempt.checks = checks;
  await store.save(`Attempt ${attemptId(round, attempt)} checked`);
  await emit({ kind: "attempt-ended" });
}

/** A tree is judged once. Run again, a flaky check would let an agent that changed nothing pass. */
function knownVerdicts(round: Round, { work }: Attempt): CheckResult[] | undefined {
  if (round.baseline?.tree === work?.tree) return round.baseline?.checks;
  return round.attempts.find((earlier) => earlier.checks && earlier.work?.tree === work?.tree)?.checks;
}
