import { rmSync } from "node:fs";
import { join } from "node:path";
import { outputFiles, readUsage, type Usage } from "../agents/agent-output.ts";
import type { Agent } from "../agents/find-agent.ts";
import { readLoopDir } from "../agents/loop-dir.ts";
import type { Attempt } from "../ledger/format.ts";
import { appendState, lastState } from "../process/state-file.ts";
import type { RoundContext } from "./context.ts";

type Words = Partial<Pick<ReturnType<typeof readLoopDir>, "notes" | "summary" | "question" | "testChanges">>;
type Place = Pick<RoundContext, "repo" | "agents" | "secrets">;

/** What an attempt has spent and said. The ledger learns it only with the commit, so until then it is kept on disk. */
interface TurnRecord extends Usage, Words {
  /** Tells the attempt from any other, even from one that had its number. */
  startedAt: string;
  agent: string;
  /** The agent whose files are not counted yet. */
  running?: { place: number; output: string; loop: string };
}

const fileOf = ({ repo }: Place) => join(repo.stateDir, "turn.jsonl");

export function turnRecordOf(place: Place, { startedAt }: Attempt): TurnRecord | undefined {
  const record = lastState<TurnRecord>(fileOf(place));
  return record?.startedAt === startedAt ? record : undefined;
}

/** LOOP_DIR must be laid out afresh by now. */
export function recordLaunch(context: RoundContext, attempt: Attempt, agent: Agent): void {
  const { output, loop } = context.folders;
  // A kill just after this would otherwise find the last agent's output, and count it again.
  for (const path of Object.values(outputFiles(output))) rmSync(path, { force: true, recursive: true });
  const { startedAt, costUsd, tokens } = attempt;
  const earlier = turnRecordOf(context, attempt);
  if (!earlier) rmSync(fileOf(context), { force: true });
  appendState(fileOf(context), {
    ...earlier,
    startedAt,
    costUsd,
    tokens,
    agent: agent.name,
    running: { place: context.agents.indexOf(agent), output, loop },
  } satisfies TurnRecord);
}

/** The attempt must include this agent's spend by now. */
export function recordEnd(context: RoundContext, attempt: Attempt, said: Words): void {
  const { startedAt, agent, costUsd, tokens } = attempt;
  const words = joined(context, turnRecordOf(context, attempt) ?? {}, said);
  appendState(fileOf(context), { startedAt, agent, costUsd, tokens, ...words } satisfies TurnRecord);
}

/** Adds what an agent that we never saw end has left in its files, once, so that they can be removed. */
export function salvageTurn(place: Place): void {
  const record = lastState<TurnRecord>(fileOf(place));
  if (!record?.running) return;
  const { running, ...settled } = record;
  const agent = [place.agents[running.place], ...place.agents].find((other) => other?.name === record.agent);
  const usage = agent && readUsage(agent, running.output, running.loop);
  for (const field of ["costUsd", "tokens"] as const) {
    const spent = usage?.[field] ?? null;
    if (spent !== null) settled[field] = spent + (settled[field] ?? 0);
  }
  appendState(fileOf(place), { ...settled, ...joined(place, record, readLoopDir(running.loop)) });
}

/** As over an attempt's skills: the first summary stands, and the last of everything else. */
function joined({ secrets }: Place, earlier: Words, later: Words): Words {
  const masked = (text: string | undefined) => text && secrets.mask(text);
  return {
    notes: masked(later.notes) ?? earlier.notes,
    summary: earlier.summary ?? masked(later.summary),
    question: masked(later.question),
    testChanges: masked(later.testChanges) ?? earlier.testChanges,
  };
}
