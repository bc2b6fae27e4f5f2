import { forEachLine, plainText } from "../../process/read-output.ts";
import { type Allowance, type Line, LONGEST_LINE } from "./failure.ts";
import { Prefixes } from "./prefixes.ts";
import type { Signature } from "./signature.ts";
import { Found, Stream } from "./stream.ts";

const LOOKS_LIKE_ERROR = /(?:error|exception|\bfail(?:ed|ure)?|\bfatal|\bpanic|\btraceback)\b/i;
/** A line that reports a passing test. It is of no use in an excerpt, whatever words the test's name has. */
const PASSING_LINE = /^\s*(?:[✓✔√] |PASS(?:ED)?\b|ok \d|\(pass\) |--- PASS|=== RUN)|\.\.\. ok$/;
const END_LINES = 250;
const MOST_ERROR_LINES = 50;

export interface LogLine extends Required<Line> {
  withoutPrefix: string;
}

export interface ScannedLog {
  found: Found;
  lines: number;
  bytes: number;
  /** The first lines, those that look like errors, and the last lines. None reports a passing test. */
  head: LogLine[];
  errors: LogLine[];
  tail: LogLine[];
}

/** Reads a log once, in bounded memory. Each line also goes to `signature`. */
export function scanLog(path: string, allowance: Allowance, signature?: Signature): ScannedLog {
  const found = new Found(allowance);
  const prefixes = new Prefixes();
  const streams = new Map<string, Stream>();
  const [head, errors, tail]: [LogLine[], LogLine[], LogLine[]] = [[], [], []];
  let [lines, kept] = [0, 0];
  const bytes = forEachLine(path, LONGEST_LINE, (raw) => {
    const at = ++lines;
    const whole = plainText(raw);
    const { source, text } = prefixes.split(whole);
    if (!streams.has(source)) streams.set(source, new Stream(source, found));
    streams.get(source)?.read(text, at);
    signature?.add(whole);
    if (PASSING_LINE.test(text)) return;
    const line = { at, text: whole, withoutPrefix: text };
    if (kept < END_LINES) head.push(line);
    if (errors.length < MOST_ERROR_LINES && LOOKS_LIKE_ERROR.test(text)) errors.push(line);
    tail[kept++ % END_LINES] = line;
  });
  for (const stream of streams.values()) stream.end();
  return { found, lines, bytes, head, errors, tail: tail.sort((a, b) => a.at - b.at) };
}
