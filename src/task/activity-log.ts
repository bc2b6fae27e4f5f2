import { amountLeftOut } from "../agents/activity-record.ts";
import { activityText } from "../agents/activity-text.ts";
import type { Ledger } from "../ledger/format.ts";
import { currentAttemptId } from "../ledger/queries.ts";
import type { ActivityLine, AgentActivity } from "../model/events.ts";
import type { Secrets } from "../text/secrets.ts";

const LINE_BYTES = 1000;
/** An agent may show this many lines at once. It gets `REFILL_LINES` of them back in each `REFILL_MS`. */
const MOST_LINES = 500;
const REFILL_LINES = 20;
const REFILL_MS = 10_000;
/** The last lines often say how the work went, so they are shown even after a flood. */
const LAST_LINES = 10;

/** A line of activity as it stands under its attempt. */
export function shownActivity(line: ActivityLine, secrets: Secrets): string {
  return `  ${activityText(line, LINE_BYTES, (text) => secrets.mask(text)).replaceAll("\t", "  ")}`;
}

/** Chooses and words the activity for a log that only grows, such as a pipe or a job's log. */
export class ActivityLog {
  #run: RunLog | undefined;

  constructor(private readonly secrets: Secrets) {}

  linesFor(event: AgentActivity, ledger: Ledger | undefined, now = performance.now()): string[] {
    const isNewReview = !this.#run && event.role === "reviewer";
    this.#run ??= new RunLog(this.secrets, whereToRead(event, ledger), now);
    const lines = this.#run.linesFor(event, now);
    if (event.isLast) this.#run = undefined;
    return isNewReview ? [this.secrets.mask(`  review by ${event.agent}:`), ...lines] : lines;
  }
}

function whereToRead({ role }: AgentActivity, ledger: Ledger | undefined): string {
  if (!ledger) return "";
  const [name, what] = role === "agent" ? ["agent", "the start and the end"] : ["review", "the verdict"];
  return `; for ${what}, run: untilgreen log ${currentAttemptId(ledger)} ${name} --task ${ledger.task.id}`;
}

/** The limit on one run of an agent. */
class RunLog {
  #allowance = MOST_LINES;
  #linesLeftOut = 0;
  #bytesLeftOut = 0;
  /** The newest of the lines that were left out. */
  #newest: ActivityLine[] = [];

  constructor(
    private readonly secrets: Secrets,
    private readonly whereToRead: string,
    private refilledAt: number,
  ) {}

  linesFor({ lines, skippedBytes, isLast }: AgentActivity, now: number): string[] {
    const refills = Math.floor((now - this.refilledAt) / REFILL_MS);
    this.refilledAt += refills * REFILL_MS;
    this.#allowance = Math.min(MOST_LINES, this.#allowance + refills * REFILL_LINES);
    this.#bytesLeftOut += skippedBytes;

    const [shown, excess] = [lines.slice(0, this.#allowance), lines.slice(this.#allowance)];
    this.#allowance -= shown.length;
    const text = shown.length > 0 ? this.#afterGap(shown) : [];
    if (excess.length > 0 && this.#linesLeftOut === 0 && !isLast) text.push("  [… too much output; pausing …]");
    this.#linesLeftOut += excess.length;
    this.#newest = [...this.#newest, ...excess.slice(-LAST_LINES)].slice(-LAST_LINES);
    if (!isLast) return text;
    this.#linesLeftOut -= this.#newest.length;
    return [...text, ...this.#afterGap(this.#newest)];
  }

  /** These lines, after a note on what was left out before them. */
  #afterGap(lines: readonly ActivityLine[]): string[] {
    const leftOut = amountLeftOut(this.#linesLeftOut, this.#bytesLeftOut);
    this.#linesLeftOut = 0;
    this.#bytesLeftOut = 0;
    this.#newest = [];
    const note = leftOut ? [`  [… ${leftOut} left out${this.whereToRead}]`] : [];
    return [...note, ...lines.map((line) => shownActivity(line, this.secrets))];
  }
}
