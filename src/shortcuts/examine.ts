import type { Change } from "../git/history.ts";
import type { Repository } from "../git/repository.ts";
import type { Examination } from "../model/shortcut.ts";

export interface SourceChange {
  /** The head's tree. */
  tree: string;
  /** The agents' unapproved edits to source files in the languages that we parse. `before` is the reference version. */
  edits: readonly Change[];
  /** The task's whole change, in files of any kind. */
  changes: readonly Change[];
  /** What the file is to the checks, if it is more than ordinary code. */
  kindOf(path: string): string | undefined;
  /** Whether a check that failed when the task began passes now. */
  turnedGreen: boolean;
}

/** Searches what agents added to the source for shortcuts. */
export async function examine(_repo: Repository, _change: SourceChange): Promise<Examination> {
  throw new Error("to be written");
}
