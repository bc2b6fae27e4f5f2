import { rmSync } from "node:fs";
import { join } from "node:path";
import { outputFiles, readUsage } from "../agents/agent-output.ts";
import { CLIS } from "../agents/clis/index.ts";
import type { Agent } from "../agents/find-agent.ts";
import { readLoopDir } from "../agents/loop-dir.ts";
import type { Usage } from "../ledger/format.ts";
import { lastRoundWithAttempts } from "../ledger/queries.ts";
import type { LedgerStore } from "../ledger/store.ts";
import type { AgentSpec, Provider } from "../model/loop.ts";
import { readState, writeState } from "../process/state-file.ts";
import type { Scratch } from "../workspace/scratch.ts";

// The ledger stores what an attempt spent and said only with its commit. Until then this journal keeps it on disk, so
// that a kill does not lose it.

type Words = Partial<Record<"notes" | "summary" | "question" | "testChanges", string>>;

interface Journal {
  /** The attempt's start, which tells it from an earlier one with the same number. */
  startedAt?: string;
  agent: string;
  usage: Usage;
  words: Words;
  /** The agent that is running, and the folders that hold its output. Its usage is not counted yet. */
  running?: { spec: AgentSpec; provider?: Provider; outputDir: string; loopDir: string };
}

const fileOf = ({ repo }: LedgerStore) => join(repo.stateDir, "turn.json");

/** The journal of the ledger's last attempt. It is empty if the runner was lost with it. */
export function readJournal(store: LedgerStore): Journal {
  const attempt = lastRoundWithAttempts(store.ledger)?.attempts.at(-1);
  const journal = readState<Journal>(fileOf(store));
  if (journal && journal.startedAt === attempt?.startedAt) return journal;
  const { startedAt, agent = "", costUsd = null, tokens = null } = attempt ?? {};
  return { startedAt, agent, usage: { costUsd, tokens }, words: {} };
}

/** Call it after LOOP_DIR has been emptied for this agent. */
export function noteAgentStart(store: LedgerStore, scratch: Scratch, { name, spec, cli }: Agent): void {
  // Remove the last agent's output first, or a kill just after this would count it again.
  for (const path of Object.values(outputFiles(scratch.root))) rmSync(path, { force: true, recursive: true });
  const running = { spec, provider: cli?.provider, outputDir: scratch.root, loopDir: scratch.loop };
  writeState(fileOf(store), { ...readJournal(store), agent: name, running } satisfies Journal);
}

/** Adds one agent's usage and words to the journal. Returns the usage of the whole attempt. */
export function noteAgentEnd(store: LedgerStore, spent: Usage, said: Words, journal = readJournal(store)): Usage {
  const { startedAt, agent, usage: before, words: earlier } = journal;
  const sum = (one: number | null, other: number | null) => (one === null ? other : one + (other ?? 0));
  const usage = { costUsd: sum(before.costUsd, spent.costUsd), tokens: sum(before.tokens, spent.tokens) };
  const masked = (text: string | undefined) => text && store.secrets.mask(text);
  const words = {
    notes: masked(said.notes) ?? earlier.notes,
    summary: earlier.summary ?? masked(said.summary),
    question: masked(said.question),
    testChanges: masked(said.testChanges) ?? earlier.testChanges,
  };
  writeState(fileOf(store), { startedAt, agent, usage, words } satisfies Journal);
  return usage;
}

/** If we never saw the last agent end, reads what it left in its folders. Call it before they are removed. */
export function noteUnfinishedAgent(store: LedgerStore): void {
  const journal = readState<Journal>(fileOf(store));
  if (!journal?.running) return;
  const { spec, provider, outputDir, loopDir } = journal.running;
  const agent = { name: journal.agent, spec, cli: provider && CLIS[provider] };
  noteAgentEnd(store, readUsage(agent, outputDir, loopDir), readLoopDir(loopDir), journal);
}
