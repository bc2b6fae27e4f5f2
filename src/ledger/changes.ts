import type { RefusedHost } from "../model/network.ts";
import type { Conversation } from "./conversation.ts";
import type {
  Attempt,
  CheckedTree,
  Conclusion,
  Edit,
  Item,
  Ledger,
  Maker,
  NewRound,
  Plan,
  Task,
  Usage,
} from "./format.ts";
import type { Hosted } from "./hosted.ts";

/** Everything that can happen to a ledger. "The round" is its last round, and "the attempt" is its last attempt. */
export type Change =
  // The task
  | { type: "task-updated"; task: Partial<Task> }
  | { type: "head-moved"; head: string }
  | { type: "lease-changed"; lease: Ledger["lease"] }
  | { type: "requests-handled"; ids: readonly string[] }
  | { type: "conflicts-changed"; paths: readonly string[] }
  | { type: "unapproved-edits-changed"; edits: readonly Edit[] }
  | { type: "census-changed"; census: Ledger["census"] }
  | { type: "published"; facts: Partial<Ledger["published"]> }
  /** Begins the conversation, if the task has none. */
  | { type: "conversation-changed"; facts: Partial<Conversation> }
  | { type: "hosted-changed"; facts: Partial<Hosted> }
  /** Puts the head back to before our latest merge of the base. The round's result stays, and is now about that head. */
  | { type: "base-merge-undone" }
  /** The requests of the last round of work, if that was stopped. */
  | { type: "requests-withdrawn" }
  // The round
  | { type: "round-started"; round: NewRound }
  | { type: "round-resumed"; rulesFrom: string; rules: string; hasHumanGate: boolean }
  /** For a round that the first release ran. */
  | { type: "human-gate-noted"; hasHumanGate: boolean }
  | { type: "round-handed-over"; reservedUsd: number | undefined; items: readonly number[] | undefined }
  | { type: "reservation-released" }
  | { type: "baseline-adopted"; baseline: CheckedTree }
  /** The verdicts on the head. They go to the attempt, or are the baseline if the round has no attempt. */
  | ({ type: "head-checked" } & CheckedTree)
  | { type: "skill-reported"; skill: string; output: string }
  | { type: "threads-answered"; replies: ReadonlyMap<string, string> }
  | { type: "review-started" }
  /** Charges the last review of the round, or of the round with this number. */
  | { type: "review-charged"; usage: Usage; round?: number }
  | { type: "hosts-refused"; hosts: readonly RefusedHost[] }
  | { type: "round-ended"; conclusion: Conclusion }
  // The attempt
  | ({ type: "attempt-started"; item?: number; startedAt?: string; writesTests?: boolean } & Maker)
  /** A fallback runs in place of the agent that the attempt began with. */
  | ({ type: "attempt-reassigned" } & Maker)
  | { type: "attempt-charged"; agent: string; usage: Usage }
  /** Also moves the head to the attempt's commit. */
  | { type: "attempt-committed"; work: NonNullable<Attempt["work"]> }
  /** The verdicts that a work job reports for the attempt. They confirm nothing. */
  | { type: "attempt-checks-reported"; checks: Attempt["checks"] }
  | { type: "attempt-withdrawn" }
  /** The attempt was to write failing tests, and these fail. */
  | { type: "failing-tests-written"; tests: readonly string[] }
  // The plan
  | { type: "plan-changed"; plan: Plan }
  /** Work on the open items that began from this tree has changed nothing yet, and will begin again from the head. */
  | { type: "items-restarted"; startTree: string }
  | { type: "item-started"; item: number; startTree: string }
  | { type: "item-closed"; item: number; how: NonNullable<Item["closed"]>; noChange?: Item["noChange"] }
  /** A person has accepted every item that is closed with no change. */
  | { type: "unchanged-items-approved" }
  | { type: "item-reopened"; item: number };
