import { addDetail, addPlace, type Failure } from "./failure.ts";

const FILLER =
  /^(?:\? |-{70}$|During handling of the above|The above exception was|ImportError: Failed to import test)/;
const PYTEST_FILLER = /^E\s*(?:$|\? |Use -v+ to get|Omitting \d+ identical|Full diff:$|\^+$)/;

/** Notes a frame of a Python traceback. Python prints the innermost frame last, and that is the likeliest place. */
export function addFrame(failure: Failure | undefined, text: string): void {
  const outer = failure?.places.splice(0) ?? [];
  addPlace(failure, text);
  failure?.places.push(...outer.slice(0, 10));
}

/** Returns a function that reads Python's own kind of traceback into `failure`, without the source lines. */
export function tracebackReader(failure: Failure): (text: string, at: number) => void {
  let isInFrames = false;
  return (line, at) => {
    // An exception group draws a margin.
    const text = line.replace(/^ +\| /, "");
    if (text.endsWith("Traceback (most recent call last):")) isInFrames = true;
    else if (/^ *File ".*", line \d/.test(text)) addFrame(failure, text);
    else if (!(isInFrames && text.startsWith(" "))) {
      isInFrames = false;
      if (!FILLER.test(text)) addDetail(failure, text, at);
    }
  };
}

/** A pytest traceback repeats the test's source. Keep only the error lines and the source locations. */
export function addTracebackLine(failure: Failure | undefined, text: string, at?: number): void {
  if (/^(?:[^\s:]+\.py:\d+(?::|$)|E +File ".*", line \d+$)/.test(text)) addFrame(failure, text);
  else if (text.startsWith("E ") && !PYTEST_FILLER.test(text)) addDetail(failure, text.slice(1), at);
}
