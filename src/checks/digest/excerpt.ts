import { clip, LINE_BYTES, type Line } from "./failure.ts";

export const excerptBytes = 3700;

interface LogSummary {
  /** The totals, and any remark on the reports. */
  header: string;
  lines: number;
  relativize: (text: string) => string;
}

/** A failure as the excerpt shows it. */
export interface Entry {
  heading: Line;
  details: Line[];
  /** The workspace prefix that its lines had, or "". */
  source: string;
}

const omitted = (from: number, to: number) => `[lines ${from}-${to} omitted]`;

/** Shows lines in the order of the log, and marks the gaps between them as omitted. */
function inLogOrder({ header, lines }: LogSummary, chosen: readonly Line[]): string {
  const parts = [header];
  let next = 1;
  for (const { at = next, text } of chosen.toSorted((a, b) => (a.at ?? 0) - (b.at ?? 0))) {
    if (at > next) parts.push(omitted(next, at - 1));
    parts.push(text);
    next = at + 1;
  }
  if (next <= lines) parts.push(omitted(next, lines));
  return parts.join("\n");
}

/** For an unknown format. Lines that look like errors get up to half the space, and the log's ends get the rest. */
export function plainExcerpt(log: LogSummary, head: Line[], errors: Line[], tail: Line[], bytes: number): string {
  const chosen: Line[] = [];
  const size = () => Buffer.byteLength(inLogOrder(log, chosen));
  const add = ({ at, text }: Line, room: number) => {
    if (chosen.some((line) => line.at === at)) return true;
    chosen.push({ at, text: clip(log.relativize(text), Math.max(20, Math.floor(bytes / 3))) });
    const fits = size() <= room;
    if (!fits) chosen.pop();
    return fits;
  };
  for (const line of tail.slice(-1)) add(line, bytes);
  const errorRoom = (size() + bytes) / 2;
  for (const [index, line] of errors.entries()) add(line, index === 0 ? bytes : errorRoom);
  const ends = [tail.toReversed(), [...head]];
  while (ends.some((end) => end.length > 0)) {
    for (const end of ends) {
      const line = end.shift();
      if (line && !add(line, bytes)) end.length = 0;
    }
  }
  return clip(inLogOrder(log, chosen), bytes);
}

/**
 * Shows each failure's heading, with the log line where it is. The failures then take turns to add a line until the
 * space is used. `closing` are further lines of the log, most useful first, for whatever space is left.
 */
export function failureExcerpt(log: LogSummary, failures: readonly Entry[], total: number, closing: Line[]): string {
  // The rest is kept for the two lines that count what did not fit.
  let room = excerptBytes - 80 - Buffer.byteLength(log.header);
  const take = (lines: string[], text: string) => {
    const bytes = Buffer.byteLength(text) + 1;
    if (bytes > room) return false;
    room -= bytes;
    return lines.push(text) > 0;
  };
  const fitted = (text: string) => clip(log.relativize(text), LINE_BYTES);

  const shown: { lines: string[]; waiting: Line[] }[] = [];
  const extend = (block: (typeof shown)[number]) => {
    const line = block.waiting.shift();
    if (line && !take(block.lines, fitted(line.text))) block.waiting = [];
  };
  for (const { heading, details, source } of failures) {
    const where = [source, heading.at && `log line ${heading.at}`].filter(Boolean).join(", ");
    const block = { lines: [], waiting: withoutIndent(details) };
    if (!take(block.lines, `${where && `[${where}] `}${log.relativize(heading.text)}`)) break;
    // Always explain the first failure, even if the other headings could fill the excerpt.
    if (shown.push(block) === 1) for (let step = 0; step < 4; step++) extend(block);
  }
  while (shown.some(({ waiting }) => waiting.length > 0)) shown.forEach(extend);

  const used = new Set(failures.flatMap(({ heading, details }) => [heading, ...details].map(({ at }) => at)));
  const others: Line[] = [];
  for (const { at, text } of closing) {
    if (used.has(at)) continue;
    const line = `[log line ${at}] ${fitted(text)}`;
    if (!take([], line)) break;
    used.add(at);
    others.push({ at, text: line });
  }
  return [
    log.header,
    ...shown.flatMap(({ lines }) => lines),
    ...(total > shown.length ? [`[and ${total - shown.length} more failing]`] : []),
    ...others.sort((a, b) => (a.at ?? 0) - (b.at ?? 0)).map(({ text }) => text),
    ...(log.lines > 0 ? ["[the rest of the log is omitted]"] : []),
  ].join("\n");
}

/** Replaces the indent that all the lines share with two spaces. */
export function withoutIndent(lines: readonly Line[], indent = "  "): Line[] {
  const shared = Math.min(...lines.map(({ text }) => text.search(/\S|$/)));
  return lines.map(({ at, text }) => ({ at, text: indent + text.slice(shared) }));
}
