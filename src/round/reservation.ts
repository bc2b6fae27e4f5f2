import type { Agent } from "../agents/find-agent.ts";
import type { AgentRun } from "../agents/run-agent.ts";
import type { Charge } from "../ledger/day/entries.ts";
import type { Answer } from "../ledger/day/record.ts";
import { currentRound, hasKilledAttempt, lastRoundWithAttempts } from "../ledger/queries.ts";
import { knownUsd } from "../ledger/spend.ts";
import { messageOf, UsageError } from "../model/errors.ts";
import type { Ending } from "../model/outcome.ts";
import { dollars } from "../text/format.ts";
import { ROUND_TIME_IS_UP, type RoundContext } from "./context.ts";
import { attemptBudget } from "./rules/budget.ts";
import { heldBack, reportsNoCost, reservationId } from "./rules/day.ts";

const FIRST_PAUSE_MS = 1000;
/** Time for the last commit, beyond the round's own limit. */
const MARGIN_MS = 30 * 60_000;

/** What `limits.day_usd` has set aside for one attempt or one review. Without that limit, it bounds nothing. */
export class Reservation {
  #spentUsd = () => 0;
  #hasUnreportedRun = false;

  /** `isShort` says that the day had less left than the task's own limits allow. */
  constructor(
    private readonly context: Pick<RoundContext, "emit" | "signal">,
    readonly usd = Number.POSITIVE_INFINITY,
    readonly isShort = false,
  ) {}

  /** Call it as the agent starts. `spentUsd` tells, at any later time, what has been spent by then. */
  async begin(spentUsd: () => number): Promise<void> {
    this.#spentUsd = spentUsd;
    if (this.isShort) await this.#say(`only ${dollars(this.usd)} of limits.day_usd is left`);
  }

  /** If the agent reported no cost, the whole reservation is charged. That does not hold if a person stopped it. */
  async noteEndOf({ name }: Agent, run: AgentRun): Promise<void> {
    const { aborted, reason } = this.context.signal;
    const wasStopped = aborted && reason !== ROUND_TIME_IS_UP;
    if (!Number.isFinite(this.usd) || !reportsNoCost(run) || run.unavailable || wasStopped) return;
    this.#hasUnreportedRun = true;
    await this.#say(
      `${name} reported no cost, so all ${dollars(this.usd)} that was reserved counts against limits.day_usd; with limits.attempt_usd, less is reserved`,
    );
  }

  get charge(): Charge {
    const spentUsd = this.#spentUsd();
    return this.#hasUnreportedRun && spentUsd < this.usd ? { spentUsd: this.usd, isAssumed: true } : { spentUsd };
  }

  #say(text: string) {
    return this.context.emit({ kind: "notice", text });
  }
}

/**
 * Runs `spend` with a reservation, and gives back what it did not use. If nothing can be reserved, `spend` does not
 * run, and the round's ending is returned. `part` is such as "attempt 2".
 */
export async function withReservation<T>(
  context: RoundContext,
  part: string,
  spend: (reservation: Reservation) => Promise<T>,
): Promise<{ result: T } | { ending: Ending }> {
  const { day, store, loop } = context;
  if (!day) return { result: await spend(new Reservation(context)) };
  const { ledger } = store;
  const id = reservationId(ledger, currentRound(ledger), part);
  const wantedUsd = attemptBudget(ledger, loop.limits);
  const deadline = new Date(Date.now() + loop.limits.roundMs + MARGIN_MS).toISOString();
  let answer: Answer;
  try {
    answer = await day.reserve({ id, task: ledger.task.id, wantedUsd, deadline });
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    // A limit that cannot be counted must not let an agent start.
    return {
      ending: { outcome: "check_error", reason: `limits.day_usd cannot be enforced, because ${error.message}` },
    };
  }
  if (answer.kind !== "reserved") return { ending: heldBack(answer) };

  const reservation = new Reservation(context, answer.usd, answer.usd < wantedUsd - 1e-6);
  const stopNoting = keepNoting(reservation, (usd) => day.note(id, usd), day.longestPauseMs);
  try {
    return { result: await spend(reservation) };
  } finally {
    await stopNoting();
    await tryToRecord(context, () => day.settle(id, reservation.charge));
  }
}

/** After a kill, the journal may know of more spend than the day's record got. */
export async function settleKilledAttempt(context: RoundContext): Promise<void> {
  const { day, store, journal } = context;
  const { ledger } = store;
  const round = lastRoundWithAttempts(ledger);
  const attempt = round?.attempts.at(-1);
  if (!day || !round || !attempt || !hasKilledAttempt(ledger)) return;
  const id = reservationId(ledger, round, `attempt ${attempt.number}`);
  const spentUsd = knownUsd(journal.read().usage);
  await tryToRecord(context, () => day.settleKilled({ id, task: ledger.task.id, at: attempt.startedAt, spentUsd }));
}

/** The agent's work is worth more than the record, so a failure here only gets a warning. */
async function tryToRecord({ emit }: RoundContext, record: () => Promise<void>): Promise<void> {
  try {
    await record();
  } catch (error) {
    await emit({ kind: "notice", text: `limits.day_usd may miss this cost: ${messageOf(error)}`, isWarning: true });
  }
}

/** Notes the spend now and then, so that it stays counted after a kill. Returns the function that ends this. */
function keepNoting(reservation: Reservation, note: (usd: number) => Promise<void>, longestPauseMs: number) {
  let notedUsd = 0;
  let noting = Promise.resolve();
  let hasEnded = false;
  let timer: NodeJS.Timeout;

  async function noteIfMore(): Promise<void> {
    const usd = reservation.charge.spentUsd;
    if (usd <= notedUsd) return;
    await note(usd);
    notedUsd = usd;
  }

  function noteAfter(pauseMs: number): void {
    if (hasEnded) return;
    const again = () => noteAfter(Math.min(2 * pauseMs, longestPauseMs));
    timer = setTimeout(() => {
      // After a failure, the next note or the settling writes the whole amount.
      noting = noteIfMore().then(again, again);
    }, pauseMs);
  }

  noteAfter(FIRST_PAUSE_MS);
  return () => {
    hasEnded = true;
    clearTimeout(timer);
    return noting;
  };
}
