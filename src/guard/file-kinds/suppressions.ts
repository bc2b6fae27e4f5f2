import type { Finding } from "../../model/digest.ts";
import { SILENCING_COMMENTS } from "../../shortcuts/signals/suppressions.ts";

const MARKS = [
  ...SILENCING_COMMENTS,
  /#!?\[(allow|expect|ignore)\b|@Suppress(FB)?(Warnings)?\b|@(Disabled|Ignore)\b/,
  /\b(it|test|describe|suite|context)(\.\w+)*\.(skip|only|todo|skipIf|fails|failing|fixme)\b/,
  /(?<![\w.])(x(it|test|describe|context)|f(it|describe))(?=[ (]+["'`])|\b(skip|only|todo): true\b/,
  /\bpytest\.(mark\.)?(skip(if)?|xfail|importorskip)\b|\bunittest\.(skip\w*|expectedFailure)|\.skipTest\b/,
  /\b(t\.[Ss]kip(f|Now)?|this\.skip)(?=\()|^\s*(skip|pending)(?= ["']|$)|pragma \w+ diagnostic ignored/,
];
const PROSE = /\.(md|mdx|rst|txt|adoc)$/i;
/** Only this much of a line is searched. Longer lines are generated code. */
const MAX_LINE = 2000;

/** Finds markers that silence a linter or skip a test in the added lines of `git diff -U0`. Moved lines don't count. */
export function newSuppressions(diff: string): Finding[] {
  const added: (Finding & { text: string })[] = [];
  const removed = new Map<string, number>();
  let path = "";
  let line = 0;
  // Inside a hunk, "+++ x" is the added line "++ x".
  let inHunk = false;
  for (const row of diff.split("\n")) {
    if (row.startsWith("diff ")) inHunk = false;
    else if (row.startsWith("@@")) [inHunk, line] = [true, Number(/\+(\d+)/.exec(row)?.[1])];
    else if (!inHunk) path = row.startsWith("+++ ") ? pathOf(row.slice(4)) : path;
    else {
      const text = row.slice(1, MAX_LINE).trim();
      const mark = PROSE.test(path) ? undefined : markIn(text);
      if (mark && row[0] === "-") removed.set(text, (removed.get(text) ?? 0) + 1);
      if (mark && row[0] === "+") added.push({ path, line, message: mark, text });
      if (row[0] === "+" || row[0] === " ") line++;
    }
  }
  return added.flatMap(({ text, ...finding }) => {
    const moves = removed.get(text) ?? 0;
    removed.set(text, moves - 1);
    return moves > 0 ? [] : [finding];
  });
}

function markIn(text: string): string | undefined {
  return MARKS.map((mark) => mark.exec(text)?.[0]).find(Boolean);
}

/** Git ends a name that has a space with a tab, and quotes an unusual one as C does, byte by byte. */
function pathOf(header: string): string {
  const name = header.replace(/\t$/, "");
  if (!name.startsWith('"')) return name.replace(/^b\//, "");
  const escapes: Record<string, string> = { a: "\x07", b: "\b", t: "\t", n: "\n", v: "\v", f: "\f", r: "\r" };
  const bytes = Buffer.from(name.slice(1, -1))
    .toString("latin1")
    .replace(/\\([0-7]{3}|.)/g, (_, code: string) =>
      code.length === 3 ? String.fromCharCode(Number.parseInt(code, 8)) : (escapes[code] ?? code),
    );
  return Buffer.from(bytes, "latin1").toString().replace(/^b\//, "");
}
