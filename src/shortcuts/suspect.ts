import type { SyntaxNode } from "../syntax/node.ts";
import type { SourceFile } from "../syntax/source-file.ts";

/** Code that looks like a shortcut. It is reported only if the change added it. */
export interface Suspect {
  node: SyntaxNode;
  /** One sentence. */
  why: string;
  /** The same for this code wherever it is moved. Without it, the node's fingerprint is used. */
  key?: string;
}

/** Finds one kind of shortcut in a file. */
export type Signal = (file: SourceFile) => Suspect[];
