import type { Change } from "../git/history.ts";
import type { TreeEntry } from "../git/objects.ts";
import type { Repository } from "../git/repository.ts";
import type { FileClassifier } from "./file-kinds/classifier.ts";

export interface AgentsEdits {
  /** The head's tree. */
  tree: string;
  /** The earlier version of each edited test and setting, by path. Null if the file is new. */
  originals: ReadonlyMap<string, TreeEntry | null>;
  /** The unapproved edits to source files. `before` is the reference version. */
  sourceEdits: readonly Change[];
  kindOf: FileClassifier["kindOf"];
}

/** The files that the reference run uses in place of the head's, by path. Null removes the file. */
export async function referenceFiles(_repo: Repository, edits: AgentsEdits): Promise<Map<string, TreeEntry | null>> {
  return new Map(edits.originals);
}
