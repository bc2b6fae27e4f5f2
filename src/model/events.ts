import type { RefusedHost } from "./network.ts";
import type { Verdict } from "./verdict.ts";

interface CheckEnded {
  kind: "check-ended";
  name: string;
  verdict: Verdict;
  durationMs: number;
  note?: string;
  replayed?: boolean;
  excused?: boolean;
  /** It ran on the code from before the change, where a failure is no bad news. */
  onOldCode?: boolean;
}

/** What a round tells its listeners. Anything that lasts is in the ledger by the time that it is told. */
export type RoundEvent =
  | { kind: "files-copied"; done: number; total: number }
  | { kind: "round-started" }
  | { kind: "attempt-started"; attempt: number; of: number; agent: string }
  | { kind: "agent-activity"; lines: readonly string[] }
  | { kind: "check-started"; name: string }
  | CheckEnded
  | { kind: "attempt-committed" }
  | { kind: "attempt-ended" }
  | ({ kind: "host-refused" } & RefusedHost)
  | { kind: "notice"; text: string; isWarning?: true }
  | { kind: "round-ended" };

export type Listener = (event: RoundEvent) => void | Promise<void>;
