import { addDetail, addPlace, type Failure } from "../failure.ts";
import type { Format, Recorder } from "../reader.ts";

// Only failures are named. The documentation format prints a group, an example and an example's own output alike.

const HEADING = /^ {2}\d+\) (.+?)(?: FIXED)?$/;
const OUTSIDE_EXAMPLES = /^(?:An error occurred (?:while loading |in an? `\w+\(:\w+\)` hook)|While loading \S+ an? `)/;
const FINISHED = /^Finished in [\w. ]+ \(files took /;
const TOTALS =
  /^(\d{1,9}) examples?, (\d{1,9}) failures?(?:, (\d{1,9}) pending)?(, \d+ errors? occurred outside of examples)?$/;
const SOURCE = /^ *(?:\d+\.\d+\) )?Failure\/Error:/;
const FRAME = /^ *# \S+:\d+(?::in |$)/;
const FILLER = /^ *(?:\(compared using \S+\)$|Diff:$|@@ .* @@$|# -+$|No examples found\.$)/;
const MOST_FOREIGN_LINES = 2000;

/** The lines under one failure's heading. */
class Explanation {
  #hasFrames = false;
  /** How many details there were before a quotation of several lines of source. */
  #beforeSource: number | undefined;
  #linesLeft = MOST_FOREIGN_LINES;

  constructor(
    private readonly failure: Failure,
    private readonly isIndented: boolean,
  ) {}

  /** Returns false at the first line that is no longer part of it. */
  read(text: string, at: number): boolean {
    const isOver = this.isIndented ? /^\S/.test(text) : this.#hasFrames && !text.startsWith("#");
    if (isOver || --this.#linesLeft < 0) return false;
    if (SOURCE.test(text)) this.#beforeSource = text.endsWith("Error:") ? this.failure.details.length : undefined;
    else if (FRAME.test(text)) this.#readFrame(text);
    else if (!text.trim()) {
      // Only a blank line tells the source from the message. Without one, both are kept.
      if (this.#beforeSource !== undefined) this.failure.details.splice(this.#beforeSource);
      this.#beforeSource = undefined;
    } else if (!FILLER.test(text)) addDetail(this.failure, text, at);
    return true;
  }

  #readFrame(text: string): void {
    // A file that the message mentions is not where it failed.
    if (!this.#hasFrames && !this.failure.details[0]?.text.includes("SyntaxError")) this.failure.places = [];
    this.#hasFrames = true;
    this.#beforeSource = undefined;
    addPlace(this.failure, text);
  }
}

function finish(recorder: Recorder, [, examples, failures, pending = "0", errors]: RegExpExecArray, at: number): void {
  const [failed, skipped] = [Number(failures), Number(pending)];
  const run = recorder.finish(at, { passed: Math.max(0, Number(examples) - failed - skipped), failed, skipped });
  // What the totals do not count was printed by an example.
  if (!errors) run.withdrawFailures("fault");
  if (failed === 0) run.withdrawFailures("test");
  if (errors && run.faults.length === 0) run.broke(errors.slice(2), at);
}

export const rspec: Format = {
  name: "RSpec",
  opens: /Failures:$|Pending: | {2}\d+\) |An error occurred |While loading |Finished in |\d+ examples?, /,
  reader(recorder) {
    let isListingFailures = false;
    let explanation: Explanation | undefined;
    /** parallel_tests ends with the sum of its processes' totals. Only that line has no "Finished in" before it. */
    let totalsDue = 0;
    return {
      read(text, at) {
        const name = isListingFailures && HEADING.exec(text)?.[1];
        const totals = totalsDue > 0 && TOTALS.exec(text);
        if (name) explanation = new Explanation(recorder.tentative(at).failed(name, at), true);
        else if (OUTSIDE_EXAMPLES.test(text))
          explanation = new Explanation(recorder.tentative(at).broke(text.replace(/\.$/, ""), at), false);
        else if (text === "Failures:" || text.startsWith("Pending: ") || FINISHED.test(text)) {
          [isListingFailures, explanation] = [text === "Failures:", undefined];
          if (text.startsWith("Finished")) totalsDue++;
        } else if (totals) {
          totalsDue--;
          finish(recorder, totals, at);
        } else if (!explanation?.read(text, at)) explanation = undefined;
        else if (SOURCE.test(text)) recorder.recognise(at);
        return explanation !== undefined;
      },
    };
  },
};
