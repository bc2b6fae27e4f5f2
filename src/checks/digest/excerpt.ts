import { clip, type Failure, type Line } from "./evidence.ts";

export const excerptBytes = 3700;

interface LogSummary {
  /** The totals, and any remark on the JUnit files. */
  header: string;
  lines: number;
  shorten: (text: string) => string;
}

/** Collects log lines up to a size limit, and marks the gaps between them as omitted. */
class Excerpt {
  private readonly chosen: Line[] = [];

  constructor(
    private readonly frame: LogSummary,
    private readonly width: number,
  ) {}

  add({ at, text }: Line, bytes: number, after?: Line): Line | undefined {
    const known = at === undefined ? undefined : this.chosen.find((line) => line.at === at);
    if (known) return known;
    const line = { at, text: clip(this.frame.shorten(text), this.width) };
    const index = after ? this.chosen.indexOf(after) + 1 : this.chosen.length;
    this.chosen.splice(index, 0, line);
    if (Buffer.byteLength(this.text()) <= bytes) return line;
    this.chosen.splice(index, 1);
    return undefined;
  }

  text(): string {
    const parts = [this.frame.header];
    let next = 1;
    const skipTo = (at: number) => {
      if (at > next) parts.push(`[lines ${next}-${at - 1} omitted]`);
      next = at + 1;
    };
    for (const { at, text } of this.chosen.toSorted((a, b) => (a.at ?? 0) - (b.at ?? 0))) {
      if (at !== undefined) skipTo(at);
      parts.push(text);
    }
    skipTo(this.frame.lines + 1);
    return parts.join("\n");
  }
}

/** Groups a failure's lines so that blank lines are shown only together with the text that follows them. */
function groupLines(details: Line[]): Line[][] {
  const all: Line[][] = [[]];
  for (const line of details) {
    all.at(-1)?.push(line);
    if (line.text) all.push([]);
  }
  return all.slice(0, -1);
}

/** Shows the heading of every failure first. The failures then take turns to add a line until the space is used. */
export function failureExcerpt(frame: LogSummary, failures: Failure[], total: number, tail: Line[]): string {
  const page = new Excerpt(frame, 300);
  const room = excerptBytes - 50;
  const shown: { last: Line; waiting: Line[][] }[] = [];
  const extend = (entry: (typeof shown)[number]) => {
    for (const line of entry.waiting.shift() ?? []) {
      const added = page.add(line, room, entry.last);
      if (added) entry.last = added;
      else entry.waiting = [];
    }
  };
  for (const line of tail.slice(-1)) page.add(line, room);
  for (const failure of failures) {
    const last = page.add(failure.heading, room);
    if (!last) break;
    const entry = { last, waiting: groupLines(failure.details) };
    // Always explain the first failure, even if the other headings could fill the excerpt.
    if (shown.push(entry) === 1) for (let step = 0; step < 3; step++) extend(entry);
  }
  for (let turn = 0; shown.some(({ waiting }) => waiting.length > 0); turn++) {
    shown.forEach(extend);
    if (turn === 3) tail.slice(-4).findLast((line) => !page.add(line, room));
  }
  tail.slice(-10).findLast((line) => !page.add(line, room));
  return page.text() + (total > shown.length ? `\n[and ${total - shown.length} more failing]` : "");
}

/** For an unknown format. Lines that look like errors get up to half the space, and the log's ends get the rest. */
export function plainExcerpt(frame: LogSummary, head: Line[], errors: Line[], tail: Line[], bytes: number): string {
  const page = new Excerpt(frame, Math.max(20, Math.floor(bytes / 3)));
  const ends = [tail.toReversed(), [...head]];
  const takeTurn = () => {
    for (const end of ends) {
      const line = end.shift();
      if (line && !page.add(line, bytes)) end.length = 0;
    }
  };
  for (const line of tail.slice(-1)) page.add(line, bytes);
  const errorRoom = (Buffer.byteLength(page.text()) + bytes) / 2;
  for (const [index, line] of errors.entries()) page.add(line, index === 0 ? bytes : errorRoom);
  while (ends.some((end) => end.length > 0)) takeTurn();
  return clip(page.text(), bytes);
}
