import type { Signal } from "../suspect.ts";

const SILENCES = "It switches off a warning, in a change that turned a check green, so the cause may still be there.";
const HIDES_TYPE =
  "It switches off type checking, in a change that turned a check green, so the type error may still be there.";

/** The comments that silence a type checker, a linter or a measure of coverage. */
export const SILENCING_COMMENTS = [
  /@ts-(ignore|nocheck|expect-error)|\b(eslint|oxlint|stylelint)-disable(-next-line|-line)?|\b(biome|prettier|deno-lint)-ignore/,
  /\b(istanbul|[cv]8) ignore|node:coverage (ignore|disable)|pragma: no cover|:nocov:/,
  /\b(noqa|nosec|nosemgrep|nolint(nextline)?|nosonar)\b/i,
  /\b(type|pyright|ty): ?ignore|\bmypy: ?ignore-errors|\bpylint: ?disable|\blint:ignore|shellcheck disable/,
  /\b(rubocop|standard):(disable|todo)|\bCHECKSTYLE:OFF|\bNOPMD\b|\$FlowFixMe|@type \{(any|\*)\}/,
];

/** A comment, annotation or cast that silences a check. */
export const suppressions: Signal = ({ root, language }) =>
  root
    .walk(({ isComment }) => !isComment)
    .flatMap((node) => {
      if (node.isComment) return silences(node.text) ? { node, why: SILENCES, key: node.text.trim() } : [];
      const isAnnotation = /annotation$|attribute/.test(node.type) && node.type !== "type_annotation";
      return language.suppresses?.(node) ? { node, why: isAnnotation ? SILENCES : HIDES_TYPE } : [];
    });

/** Tools look for their mark at the start of a comment. Further on, it is only being talked about. */
function silences(comment: string): boolean {
  const starts = comment.split(/(?:\/\/|\/\*|#)[\s/*!]*/);
  return starts.some((text) => SILENCING_COMMENTS.some((mark) => text.slice(0, 100).search(mark) === 0));
}
