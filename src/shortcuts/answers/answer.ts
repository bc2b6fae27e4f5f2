import type { Literal } from "../../syntax/construct.ts";
import type { SyntaxNode } from "../../syntax/node.ts";

/** Code that gives fixed outputs for fixed inputs. Most of it is honest. The tests tell which is not. */
export interface Answer {
  inputs: Literal[];
  outputs: Literal[];
  /** The function or table that gives the answer. */
  owner: string;
  /** The functions through which a test would reach it. */
  callers: string[];
}

export type FoundAnswer = Answer & { node: SyntaxNode };
