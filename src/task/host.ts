import type { Committer, RefUpdate } from "../git/objects.ts";
import type { DayAccount } from "../ledger/day/record.ts";
import type { Ledger, NewRound } from "../ledger/format.ts";
import type { LedgerStore } from "../ledger/store.ts";
import type { RoundEvent } from "../model/events.ts";
import type { Loop, ProjectFiles, Settings } from "../model/loop.ts";
import type { Ending } from "../model/outcome.ts";
import type { Environment } from "../process/environment.ts";
import type { RoundRequest } from "../round/rules/stage.ts";
import type { Checkout } from "../workspace/checkout.ts";
import type { Tools } from "./find-tools.ts";

/** A round that is to be run: the last one in this ledger, under this loop. */
export interface Order {
  store: LedgerStore;
  loop: Loop;
}

/** Shows a round's progress. There is no ledger for a notice that comes before the task is open. */
export type Observer = (event: RoundEvent, ledger?: Ledger) => void | Promise<void>;

/** What `work` and `verify` need of the place where they run. */
export interface Worker {
  env: Environment;
  /** Aborts when the round must stop, for instance on Ctrl-C. */
  signal: AbortSignal;
  observe: Observer;
  /** Holds the images that people attached, if any were downloaded for the round. */
  imageFolder?: string;
  /** What the round draws on under `limits.day_usd`. Default: this clone's own record of the day. */
  dayAccount?(capUsd: number): DayAccount;
  /** Makes the commits of the task's branch. */
  commit: Committer;
  /** Gets the files of the ledger's head ready for a round. The caller closes them. */
  checkOut(store: LedgerStore): Promise<Checkout>;
  /** Commits the ledger. The GitHub host pushes it too. */
  checkpoint(store: LedgerStore, message: string, alsoMove?: RefUpdate[]): Promise<void>;
}

/** What differs between a laptop and GitHub. `prepare` calls the four methods from `readLoopSource` on, in order. */
export interface Host<Result = unknown> extends Worker {
  /** The round that is wanted now. `finishRound` replaces it with one that must follow at once, or clears it. */
  readonly request: RoundRequest | undefined;
  readLoopSource(): Promise<LoopSource>;
  /** Throws if the round could not run or be published here, before anything is spent. */
  getReady(loop: Loop, request: RoundRequest): Promise<Tools>;
  /** Creates the task's ledger, or brings it up to date with what people have done. */
  openTask(loop: Loop, request: RoundRequest): Promise<OpenedTask>;
  /** Stores the ledger with its new round. */
  saveNewRound(order: Order): Promise<void>;
  /** Called if one of those four throws. It tells whoever asked, and throws again unless an earlier round has a result. */
  refuse(error: unknown): Promise<void>;
  /** Called when a round has ended. It publishes the result, or sets `request` to a round that must come first or next. */
  finishRound(): Promise<void>;
  result(): Result;
}

/** What a loop is loaded from. */
export interface LoopSource {
  /** The project's files, in the version whose loop files count. An agent's edits are never in it. */
  files: ProjectFiles;
  commit: string;
  /** The flags or inputs that override the loop file. */
  settings: Settings;
  /** The task's ledger, if it has one yet. */
  ledger?: Ledger;
  /** Changes the loop once it is loaded. A local task uses this to take `limits.day_usd` from its base branch. */
  adjust?(loop: Loop): Promise<Loop>;
}

/** Its `feedback`, if it has any, takes the place of the request's. */
export interface OpenedTask extends Pick<NewRound, "feedback" | "threads" | "ci" | "cause"> {
  store: LedgerStore;
  /** The base branch, if the task may have begun on another one. */
  baseBranch?: string;
  /** What keeps the round from running, such as a merge conflict that needs a person. */
  obstacle?: Ending;
}
