import type { SyntaxNode } from "../syntax/node.ts";
import { stringIn } from "../syntax/readers.ts";
import type { SourceFile } from "../syntax/source-file.ts";

const REPLACES = /(^|\.)(definePropert(y|ies)|assign|setattr)$|^Reflect\.set$/;

/** A place where code sets a member of some object. `value` is absent if a call such as `setattr` does it. */
export interface Replacement {
  node: SyntaxNode;
  /** It ends with a dot if the member's name is not a literal. */
  path: string;
  value?: SyntaxNode;
}

export function replacementsIn(file: SourceFile): Replacement[] {
  const assigned = file.all("assign").flatMap(({ node, target, value }) => {
    const { object, key } = target.as("index") ?? {};
    if (object) return { node, path: `${file.pathOf(object)}.${stringIn(key)}`, value };
    return target.as("member") ? { node, path: file.pathOf(target), value } : [];
  });
  const byCall = file
    .all("call")
    .filter(({ node }) => REPLACES.test(file.pathOf(node)))
    .map(({ node, arguments: [object, name] }) => ({ node, path: `${file.pathOf(object)}.${stringIn(name)}` }));
  return [...assigned, ...byCall];
}
