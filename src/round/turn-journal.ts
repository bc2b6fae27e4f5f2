import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { readLog, readUsage, removeOutput } from "../agents/agent-output.ts";
import { CLIS } from "../agents/clis/index.ts";
import type { Agent } from "../agents/find-agent.ts";
import { readLoopDir } from "../agents/loop-dir.ts";
import { type Metered, NOTHING_METERED } from "../agents/metering.ts";
import type { Usage } from "../ledger/format.ts";
import { lastRoundWithAttempts } from "../ledger/queries.ts";
import { addUsage, knownUsd } from "../ledger/spend.ts";
import type { LedgerStore } from "../ledger/store.ts";
import type { AgentSpec, Provider } from "../model/loop.ts";
import { readState, writeState } from "../process/state-file.ts";
import { parseJson } from "../text/json.ts";
import type { Scratch } from "../workspace/scratch.ts";

type Words = Partial<Record<"notes" | "summary" | "question" | "testChanges" | "unrelated", string>>;

interface Journal {
  /** The attempt's start, which tells it from an earlier one with the same number. */
  startedAt?: string;
  agent: string;
  usage: Usage;
  words: Words;
  /** What the agent had printed when it was killed. */
  log?: string;
  /** The agent that is running, and the folders that hold its output. Its usage is not counted yet. */
  running?: { spec: AgentSpec; provider?: Provider; outputDir: string; loopDir: string; metered?: Metered };
}

/**
 * The ledger stores what an attempt spent and said only with its commit. Until then this journal keeps it on disk, in
 * the workspace's state folder, so that a kill does not lose it.
 */
export class TurnJournal {
  readonly #file: string;

  constructor(
    private readonly store: LedgerStore,
    stateDir: string,
    agents: Agent[],
  ) {
    this.#file = join(stateDir, "turn.json");
    this.#convertFirstReleases(join(stateDir, "turn.jsonl"), agents);
  }

  /** The journal of the ledger's last attempt. It is empty if the runner was lost with it. */
  read(): Journal {
    const attempt = lastRoundWithAttempts(this.store.ledger)?.attempts.at(-1);
    const journal = readState<Journal>(this.#file);
    if (journal && journal.startedAt === attempt?.startedAt) return journal;
    const { startedAt, agent = "", costUsd = null, atLeastUsd, tokens = null } = attempt ?? {};
    return { startedAt, agent, usage: { costUsd, atLeastUsd, tokens }, words: {} };
  }

  /** Call it after LOOP_DIR has been emptied for this agent. */
  noteAgentStart(scratch: Scratch, { name, spec, cli, access }: Agent): void {
    // Remove the last agent's output first, or a kill just after this would count it again.
    removeOutput(scratch.root);
    const metered = access?.via === "gateway" ? NOTHING_METERED : undefined;
    const running = { spec, provider: cli?.provider, outputDir: scratch.root, loopDir: scratch.loop, metered };
    writeState(this.#file, { ...this.read(), agent: name, running } satisfies Journal);
  }

  /** Notes all that the gateway has counted for the running agent. */
  noteSpend(metered: Metered): void {
    const journal = this.read();
    if (journal.running)
      writeState(this.#file, { ...journal, running: { ...journal.running, metered } } satisfies Journal);
  }

  /** Adds one agent's usage and words to the journal. Returns the usage of the whole attempt. */
  noteAgentEnd(spent: Usage, said: Words, journal = this.read(), log?: string): Usage {
    const { startedAt, agent, usage: before, words: earlier } = journal;
    const usage = addUsage(before, spent);
    const masked = (text: string | undefined) => text && this.store.secrets.mask(text);
    const words = {
      notes: masked(said.notes) ?? earlier.notes,
      summary: earlier.summary ?? masked(said.summary),
      question: masked(said.question),
      testChanges: masked(said.testChanges) ?? earlier.testChanges,
      unrelated: masked(said.unrelated) ?? earlier.unrelated,
    };
    writeState(this.#file, { startedAt, agent, usage, words, log: masked(log) } satisfies Journal);
    return usage;
  }

  /** If we never saw the last agent end, reads what it left in its folders. Call it before they are removed. */
  noteUnfinishedAgent(): void {
    const journal = readState<Journal>(this.#file);
    if (!journal?.running) return;
    const { agent, running } = journal;
    const log = readLog(running.outputDir);
    this.noteAgentEnd(usageOfRunning(agent, running), readLoopDir(running.loopDir), journal, log);
  }

  /** All that the attempt is known to have cost by now, its running agent included. */
  spentUsd(): number {
    const { agent, usage, running } = this.read();
    return knownUsd(usage) + (running ? (running.metered?.usd ?? knownUsd(usageOfRunning(agent, running))) : 0);
  }

  /** The first release appended flat records to another file. The last whole line counts. */
  #convertFirstReleases(file: string, agents: Agent[]): void {
    if (!existsSync(file)) return;
    const last = readFileSync(file, "utf8").split("\n").map(parseJson).findLast(Boolean) as FirstJournal | undefined;
    if (last) {
      const { startedAt, agent: name, costUsd, tokens, running: folders, ...words } = last;
      const agent = agents.find((other) => other.name === name);
      const running = agent &&
        folders && {
          spec: agent.spec,
          provider: agent.cli?.provider,
          outputDir: folders.output,
          loopDir: folders.loop,
        };
      writeState(this.#file, { startedAt, agent: name, usage: { costUsd, tokens }, words, running } satisfies Journal);
    }
    rmSync(file);
  }
}

function usageOfRunning(name: string, running: NonNullable<Journal["running"]>): Usage {
  const { spec, provider, outputDir, loopDir, metered } = running;
  return readUsage({ name, spec, cli: provider && CLIS[provider] }, outputDir, loopDir, metered);
}

type FirstJournal = Usage & Words & { startedAt: string; agent: string; running?: { output: string; loop: string } };
