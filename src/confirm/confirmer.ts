import type { CheckRun } from "../checks/run-check.ts";
import { verdictReport, withoutHeldOutOutput } from "../checks/verdict-report.ts";
import type { Proof } from "../evidence/trial.ts";
import type { Change } from "../git/history.ts";
import type { TreeEntry } from "../git/objects.ts";
import type { FileClassifier } from "../guard/file-kinds/classifier.ts";
import type { OpenEdit } from "../guard/reference.ts";
import type { Hold, Ledger, TaskCensus } from "../ledger/format.ts";
import type { Listener } from "../model/events.ts";
import type { Check, Loop } from "../model/loop.ts";
import type { Examination } from "../model/shortcut.ts";
import { unmet } from "../model/verdict.ts";
import type { Workspace } from "../workspace/workspace.ts";

/** A commit on which the checks are green, and what is known about it. */
export interface GreenHead {
  ledger: Ledger;
  loop: Loop;
  classifier: FileClassifier;
  census: TaskCensus;
  emit: Listener;
  /** The checks of the plan's items that went from red to green. */
  itemChecks: Check[];
  /** Whether the checks are green only because the round is at its limit, and all that fails is known. */
  isAtLimit?: boolean;
  tree: string;
  /** The task's whole change, with no context lines. */
  diff: string;
  /** The files of that change. */
  changes: Change[];
  /** The agents' unapproved edits to source in the languages that we parse. `before` is the reference version. */
  sourceEdits: Change[];
  /** The edits to tests, settings and rules that no person has approved. */
  edits: OpenEdit[];
  /** The earlier version of each edited test and setting, by path. Null if the file is new. */
  originals: Map<string, TreeEntry | null>;
}

export interface Findings {
  /** The run of the checks that counts. If it is not green, confirming ends there. */
  runs: CheckRun[];
  /** The run with the original tests and settings, if one was needed. */
  referenceRuns?: CheckRun[];
  /** What a person must approve. */
  holds: Hold[];
  /** The shortcuts in the source, whether they are held or allowed, and the files that could not be searched. */
  examination?: Examination;
  /** What shows that the change works, if anything does. */
  proof?: Proof;
}

/** Asks one question of a green commit. Its holds add to those in `soFar`. Any other field replaces the earlier one. */
export type Confirmer = (head: GreenHead, workspace: Workspace, soFar: Findings) => Promise<Partial<Findings>>;

/** The failures, for the detail of a hold, which the agent reads too. */
export function failuresOf(runs: CheckRun[], loop: Loop): string {
  return verdictReport(withoutHeldOutOutput(unmet(runs), loop));
}
