import type { Ledger } from "../../../ledger/format.ts";
import { endedGreen, hadNoMoney, isPassAt, pendingStage, unfinishedRound } from "../../../ledger/queries.ts";
import type { Timeline } from "../../../model/timeline.ts";
import type { Situation, WantedRound } from "./decision.ts";
import { recreatedHead } from "./recreation.ts";

/** A round that was resumed this often without ending is probably what crashes the runner, so we stop resuming it. */
const MOST_RESUMES = 5;

/** The round that is due without a request: to resume, to verify a new commit, to run the next stage, or to fix CI. */
export function automaticRound({ ledger, timelines }: Situation, stopped: boolean): WantedRound | undefined {
  const round = ledger?.rounds.at(-1);
  if (!ledger || !round) return undefined;
  if (unfinishedRound(ledger) && !stopped && round.resumes < MOST_RESUMES) {
    // An interruption undoes a merge of the base that nothing was built on.
    const asksForBase = round.cause === "update" || (!!round.ci && ledger.task.kind === "pull");
    return { kind: round.kind === "verify" ? "verify" : "work", feedback: [], ...(asksForBase && { asksForBase }) };
  }
  const timeline = timelines.find(({ pull }) => pull);
  if (wasPushedTo(ledger, timelines) || (round.result && round.result.head !== ledger.head)) {
    const isRecreated = !!timeline?.pull && recreatedHead(ledger, timeline) === timeline.pull.head;
    const mayWork = !stopped && !hasEnded(ledger) && wasAskedForWork(ledger) && round.result?.outcome !== "needs_input";
    return isRecreated && mayWork
      ? { kind: "work", feedback: [], cause: "recreation" }
      : { kind: "verify", feedback: [] };
  }

  if (pendingStage(ledger)) return stopped ? undefined : { kind: "work", feedback: [] };

  const ci = timeline?.pull?.ci;
  const hasJustPassed = endedGreen(round) && isPassAt(round, ledger.head);
  const mayFollow =
    !stopped && hasJustPassed && wasAskedForWork(ledger) && !ledger.handled.includes(`ci:${ledger.head}`);
  const left = round.ciRounds - ledger.rounds.filter((other) => other.ci && !hadNoMoney(other)).length;
  // Wait until all CI jobs have ended, so that one round gets all the failures.
  const due = ci && ci.commit === ledger.head && !ci.running && ci.failed.length > 0;
  return due && mayFollow && left > 0 ? { kind: "work", feedback: [], ci: ci.failed } : undefined;
}

/** `/loop update` alone makes a pull request a task, but does not ask for an agent to answer its CI or its reviews. */
export function wasAskedForWork(ledger: Ledger | undefined): boolean {
  return !!ledger?.rounds.some(({ kind, cause }) => kind === "work" && !cause);
}

/** Whether the task takes no further round of work. */
export function hasEnded(ledger: Ledger | undefined): boolean {
  return !!ledger?.rounds.some(({ result }) => result?.final);
}

export function wasPushedTo({ published }: Ledger, timelines: readonly Timeline[]): boolean {
  return timelines.some(({ pull }) => pull && pull.head !== published.branchAt);
}
