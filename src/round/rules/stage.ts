import { rulesHash } from "../../config/rules-hash.ts";
import type { Change } from "../../ledger/changes.ts";
import type { Feedback, Ledger, NewRound, Round } from "../../ledger/format.ts";
import { hadNoMoney, lastRoundWithAttempts, nextStage, unfinishedRound } from "../../ledger/queries.ts";
import type { Loop } from "../../model/loop.ts";

// A task can pass through several loops, one after the other. Each of them is a stage.

/** Somebody's wish for a round. */
export interface RoundRequest {
  kind: "work" | "verify";
  /** The loop, if they named one. */
  loop?: string;
  feedback: readonly Feedback[];
}

/** The loop and the skill at which this request takes the task up. Undefined if it is new, and no loop was named. */
export function stageFor(
  ledger: Ledger | undefined,
  request: RoundRequest,
): { loop: string; skill?: number } | undefined {
  if (request.loop) return { loop: request.loop };
  const last = ledger?.rounds.at(-1);
  if (!ledger || !last || request.kind === "verify") return last;
  return nextStage(ledger) ?? { loop: last.loop, skill: last.result?.outcome === "passed" ? undefined : last.skill };
}

/** A stage with no agent, such as release, cannot act on a request for more work. This is the loop that does instead. */
export function fallbackStageFor(ledger: Ledger | undefined, request: RoundRequest): string | undefined {
  if (!ledger || request.kind !== "work" || request.loop) return undefined;
  const onlyGoesOn = request.feedback.length === 0 && nextStage(ledger);
  return onlyGoesOn ? undefined : lastRoundWithAttempts(ledger)?.loop;
}

/** Whether `require_branch: base` keeps this loop from starting. `base` is the base branch, if the task may be off it. */
export function breaksRequireBranch(
  { task, head }: Ledger,
  loop: Pick<Loop, "requiresBase">,
  base = task.base,
): boolean {
  return loop.requiresBase && (task.kind === "pull" || head !== task.start || task.base !== base);
}

type RoundParts = Omit<NewRound, "loop" | "rules" | "ciRounds">;

export function newRound(loop: Loop, parts: RoundParts): Change {
  const round = { ...parts, loop: loop.name, rules: rulesHash(loop), ciRounds: loop.limits.ciRounds };
  return { type: "round-started", round: { ...round, hasHumanGate: loop.humanGate } };
}

/** How an unfinished round ends if it is not resumed. */
export const REPLACED = { outcome: "stopped", reason: "a new round took its place" } as const;

/** Resumes an unfinished round if nothing new is asked. New feedback gets a round, and an attempt limit, of its own. */
export function startRound(ledger: Ledger, loop: Loop, parts: RoundParts): Change[] {
  const unfinished = unfinishedRound(ledger);
  if (!unfinished) return [newRound(loop, { ...parts, ci: parts.ci ?? unansweredCi(ledger, parts) })];
  const isSame =
    !parts.feedback?.length && !parts.cause && unfinished.loop === loop.name && unfinished.kind === parts.kind;
  const { rulesFrom } = parts;
  if (isSame) return [{ type: "round-resumed", rulesFrom, rules: rulesHash(loop), hasHumanGate: loop.humanGate }];
  return [{ type: "round-ended", conclusion: REPLACED }, newRound(loop, parts)];
}

/** The CI failures of a round that had no money for an agent. The next round of work must still answer them. */
function unansweredCi({ rounds }: Ledger, { kind }: RoundParts): Round["ci"] {
  const last = rounds.at(-1);
  return kind === "work" && last && hadNoMoney(last) ? last.ci : undefined;
}
