import type { Committer, RefUpdate } from "../git/objects.ts";
import type { Guard } from "../guard/guard-tree.ts";
import type { DayAccount } from "../ledger/day/record.ts";
import type { Listener } from "../model/events.ts";
import type { Workspace } from "../workspace/workspace.ts";
import type { TurnJournal } from "./turn-journal.ts";

/** What the steps of a running round share. The round is the ledger's last, and its head is checked out. */
export interface RoundContext extends Guard {
  workspace: Workspace;
  journal: TurnJournal;
  /** Absent without `limits.day_usd`. */
  day?: DayAccount;
  /** Where the spec and the plan are, or are to be written. */
  documents: Documents;
  /** In a work job of split jobs: the one item of the plan that it may take, or 0 if it only repairs the tree. */
  assignedItem?: number;
  /** Holds the images that people attached, if any were downloaded. */
  imageFolder?: string;
  commit: Committer;
  /** Commits the ledger, and pushes it too where the host does so. `alsoMove` are refs that move with it. */
  checkpoint(message: string, alsoMove?: RefUpdate[]): Promise<void>;
  /** Aborts on a signal, or when the round's time is up. */
  signal: AbortSignal;
  emit: Listener;
}

export type Documents = Record<"spec" | "plan", string>;

/** The reason of `signal` when nobody has stopped the round, and its time limit has run out. */
export const ROUND_TIME_IS_UP = new Error("the round's time is up");
