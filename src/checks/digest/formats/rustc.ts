import { addDetail, type Failure } from "../failure.ts";
import type { Format } from "../reader.ts";

const opens = /error(?:\[E\d+\])?: /;
const HEADING = new RegExp(`^${opens.source}`);

export const rustc: Format = {
  name: "rustc",
  opens,
  reader(recorder) {
    let failure: Failure | undefined;
    /** Many programs print "error: ". It counts as rustc's only if the next line gives a source location. */
    let candidate: { text: string; at: number } | undefined;
    return {
      read(text, at) {
        if (candidate && /^ +--> /.test(text)) failure = recorder.diagnostic("error", candidate.text, candidate.at);
        candidate = HEADING.test(text) ? { text, at } : undefined;
        if (!/^(?:[ \d.]|help: |note: )/.test(text)) failure = undefined;
        addDetail(failure, text, at);
        return Boolean(failure ?? candidate);
      },
    };
  },
};
