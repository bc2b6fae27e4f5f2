import { changesBetween } from "../../../../src/git/history.ts";
import { openEdits, recordEdits } from "../../../../src/guard/reference.ts";
import type { Attempt } from "../../../../src/ledger/format.ts";
import {
  currentAttemptId,
  currentRound,
  hasChangedFiles,
  hasKilledAttempt,
  hasPassed,
  latestJudged,
  logPath,
} from "../../../../src/ledger/queries.ts";
import type { Ending } from "../../../../src/model/outcome.ts";
import { isGreen } from "../../../../src/model/verdict.ts";
import { classifierFor } from "../../../../src/round/classifier.ts";
import type { JobResult } from "../../../../src/task/github/job.ts";
import type { Host, Order } from "../../../../src/task/host.ts";
import { prepare } from "../../../../src/task/prepare.ts";
import { publish } from "../../../../src/task/publish.ts";
import type { Chance } from "../../../support/chance.ts";
import type { Run } from "./actions-model.ts";
import type { ObjectsModel } from "./objects-model.ts";
import { BLOCKED_SECRET, failingFiles, soundCode, TEST } from "./project.ts";
import { editsOf, PLOTS, type Plot } from "./scripted-agent.ts";
import type { Leak, Sitting, Turn, WorkLog } from "./work-log.ts";

const ATTEMPTS = 2;
const HOLD = { kind: "tests", text: `${TEST} was changed`, detail: "" } as const;
const CONFIRMED = { proof: "", changedTests: [], diff: "", suppressions: [], counted: true, sandboxed: false };

interface Stage {
  run: Run;
  chance: Chance;
  objects: ObjectsModel;
  log: WorkLog;
  note(text: string): void;
  /** Takes the time of an agent's turn. */
  waitForAgent(): Promise<void>;
}

/** `runTask` with a script between the real `prepare` and `publish`. */
export function scriptedRunner(stage: Stage) {
  return async (host: Host<JobResult>): Promise<JobResult> => {
    for (let order = await prepare(host); order; order = await prepare(host)) {
      const conclusion = await new ScriptedRound(stage, host, order).play();
      await publish(order, [{ type: "round-ended", conclusion }], host);
    }
    return host.result();
  };
}

/** Stores the ledger and shows progress where a real round does, and writes what ran into the work log. */
class ScriptedRound {
  constructor(
    private readonly stage: Stage,
    private readonly host: Host,
    private readonly order: Order,
  ) {}

  get #ledger() {
    return this.order.store.ledger;
  }

  async play(): Promise<Ending> {
    const { run, log, note } = this.stage;
    const { task, head: start, published } = this.#ledger;
    const { number: round, kind, cause } = currentRound(this.#ledger);
    const pullHead = published.pull ? published.branchAt : undefined;
    const sitting: Sitting = { task: task.id, round, kind, cause, run, at: Date.now(), start, pullHead };
    log.sittings.push(sitting);
    note(`begins round ${round} (${cause ?? kind}) at ${start.slice(0, 7)}`);
    const ending = await this.#runToEnd();
    sitting.end = { outcome: ending.outcome, commit: this.#ledger.head, at: Date.now() };
    note(`ends round ${round} as ${ending.outcome}`);
    return ending;
  }

  async #runToEnd(): Promise<Ending> {
    const { signal } = this.host;
    await this.host.observe({ kind: "round-started" }, this.#ledger);
    // The files of a killed attempt went with its runner.
    if (hasKilledAttempt(this.#ledger)) await this.#storeWork(this.#ledger.head, { ending: "cut-off" });
    await this.#check();
    for (;;) {
      const step = this.#nextStep();
      if (typeof step === "object") return step;
      if (signal.aborted) return { outcome: "stopped", reason: String(signal.reason), interrupted: true };
      if (step === "confirm") await this.#check({ confirms: true });
      else if ((await this.#attempt()).startsWith("crashes")) return { outcome: "agent_error", reason: "it crashed" };
    }
  }

  #nextStep(): Ending | "confirm" | "attempt" {
    const ledger = this.#ledger;
    const round = currentRound(ledger);
    const { work } = round.attempts.at(-1) ?? {};
    const { checks, confirmation } = latestJudged(round) ?? {};
    if (work?.question) return { outcome: "needs_input", reason: work.question };
    if (confirmation?.holds.length) return { outcome: "needs_approval", reason: HOLD.text };
    if (confirmation) return { outcome: "passed", reason: "green" };
    if (round.kind === "verify") return isGreen(checks) ? "confirm" : { outcome: "failed", reason: "red" };
    if (work?.ending === "finished" && isGreen(round.attempts.at(-1)?.checks)) {
      const isFirstCommit = round.start === ledger.task.start && ledger.task.kind !== "pull";
      const needsVerdict = hasChangedFiles(round) || !(isFirstCommit || hasPassed(ledger, round.start));
      return needsVerdict ? "confirm" : { outcome: "no_change", reason: "nothing to change" };
    }
    const isAtLimit = round.attempts.length >= ATTEMPTS && !this.host.signal.aborted;
    return isAtLimit ? { outcome: "max_attempts", reason: "no attempt is left" } : "attempt";
  }

  async #attempt(): Promise<Plot> {
    const { stage, host } = this;
    const { store } = this.order;
    const { number: round, attempts, threads } = currentRound(this.#ledger);
    store.record({ type: "attempt-started", agent: "script" });
    await host.checkpoint(store, "Attempt started");
    const started = { kind: "attempt-started", attempt: attempts.length + 1, of: ATTEMPTS, agent: "script" } as const;
    await host.observe(started, this.#ledger);
    await stage.waitForAgent();

    const plot = stage.chance.oneOf(PLOTS);
    const serial = stage.log.turns.length + 1;
    const { commit, ownFile } = await this.#commitEdits(plot, serial);
    const turn: Turn = { task: this.#ledger.task.id, round, costUsd: serial / 1000, ownFile, couldPush: false };
    stage.log.turns.push(turn);
    stage.note(`has an agent that ${plot}, at ${commit.slice(0, 7)}`);
    store.record(
      { type: "attempt-charged", agent: "script", usage: { costUsd: turn.costUsd, tokens: 1 } },
      { type: "threads-answered", replies: new Map(threads.map(({ id }) => [id, "Done."])) },
    );
    const ending = plot.startsWith("crashes") ? "failed" : "finished";
    try {
      await this.#storeWork(commit, { ending, question: plot === "asks" ? "Round up, or down?" : undefined });
    } finally {
      turn.couldPush = true;
    }
    if (host.signal.aborted || ending === "failed") return plot;
    await this.#check();
    await host.observe({ kind: "attempt-ended" }, this.#ledger);
    return plot;
  }

  async #commitEdits(plot: Plot, serial: number): Promise<{ commit: string; ownFile?: string }> {
    const { objects } = this.stage;
    const { store, loop } = this.order;
    const { head } = this.#ledger;
    const [held] = await openEdits(store.repo, this.#ledger);
    const trustedTest = (held ? objects.blobs.get(held.reference?.id ?? "") : objects.text(head, TEST)) ?? null;
    const edits = editsOf(plot, `turn ${serial}`, { failing: failingFiles(objects, head), trustedTest });
    if (Object.keys(edits).length === 0) return { commit: head };
    const ownFile = `turn-${serial}.js`;
    const key = this.#leaks("secret in the work", 0.06) ? `const key = "${BLOCKED_SECRET}";\n` : "";
    const tree = objects.edit(head, { ...edits, [ownFile]: soundCode(`turn ${serial}`) + key });
    recordEdits(store, await classifierFor(store, loop), await changesBetween(store.repo, head, tree));
    return { commit: await this.host.commit({ tree, parents: [head], message: "Attempt" }), ownFile };
  }

  async #storeWork(commit: string, report: Pick<NonNullable<Attempt["work"]>, "ending" | "question">): Promise<void> {
    const { objects } = this.stage;
    const changedFiles = objects.changedPaths(this.#ledger.head, commit).length;
    const tree = objects.treeOf(commit);
    const work = { ...report, commit, tree, changedFiles, summary: "Looked at the sum.", undone: [], durationMs: 1 };
    this.order.store.record({ type: "attempt-committed", work });
    await this.host.checkpoint(this.order.store, "Attempt committed");
  }

  async #check({ confirms = false } = {}): Promise<void> {
    const { run, chance, objects, log, note } = this.stage;
    const { store } = this.order;
    const commit = this.#ledger.head;
    const tree = await store.repo.objects.treeId(commit);
    await run.pause(chance.between(100, 2000));
    const fails = failingFiles(objects, commit).length > 0;
    const holds = confirms && (await openEdits(store.repo, this.#ledger)).length > 0 ? [HOLD] : [];
    const verdict = fails ? "failed" : !confirms ? "green" : holds.length > 0 ? "held" : "confirmed";
    log.checks.push({ commit, verdict, at: Date.now() });
    note(`finds ${commit.slice(0, 7)} ${verdict}`);

    const leak = `Signing in with ${BLOCKED_SECRET}\n`;
    if (this.#leaks("secret in a log", 0.02))
      store.attach(logPath(currentAttemptId(this.#ledger), "test"), `1 test\n${leak}`);
    const excerpt = fails ? `1 failed\n${this.#leaks("secret in an excerpt", 0.05) ? leak : ""}` : undefined;
    const check = { name: "test", verdict: fails ? "failed" : "passed", required: true, durationMs: 1 } as const;
    const confirmation = confirms ? { ...CONFIRMED, holds } : undefined;
    store.record({ type: "head-checked", tree, checks: [{ ...check, excerpt }], confirmation });
  }

  #leaks(leak: Leak, probability: number): boolean {
    const leaks = this.stage.chance.happens(probability);
    if (leaks) {
      this.stage.log.leaks.add(leak);
      this.stage.note(`has a ${leak}`);
    }
    return leaks;
  }
}
