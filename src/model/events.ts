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

/** One line of an agent's activity. `output` is what a program printed, as opposed to an event of an agent CLI. */
export interface ActivityLine {
  kind: "message" | "tool" | "error" | "output";
  /** As the agent wrote it, so neither masked nor safe to print. A tool call's may have line breaks. */
  text: string;
}

/** What a running agent has done since the last such event. */
export interface AgentActivity {
  kind: "agent-activity";
  role: "agent" | "reviewer";
  agent: string;
  lines: readonly ActivityLine[];
  /** Output before these lines that was not read, because it came too fast. */
  skippedBytes: number;
  /** Whether the agent has exited. Each run of an agent ends with one such event. */
  isLast: boolean;
}

/** What a round tells its listeners. Anything that lasts is in the ledger by the time that it is told. */
export type RoundEvent =
  | { kind: "files-copied"; done: number; total: number }
  | { kind: "round-started" }
  | { kind: "attempt-started"; attempt: number; of: number; agent: string }
  | AgentActivity
  | { kind: "check-started"; name: string }
  | CheckEnded
  | { kind: "attempt-committed" }
  | { kind: "attempt-ended" }
  | ({ kind: "host-refused" } & RefusedHost)
  | { kind: "notice"; text: string; isWarning?: true }
  | { kind: "round-ended" };

export type Listener = (event: RoundEvent) => void | Promise<void>;
