import { addDetail, type Evidence, type Failure, type Parser } from "../evidence.ts";

const opens = /error(?:\[E\d+\])?: /;
const heading = new RegExp(`^${opens.source}`);

export function rustc(evidence: Evidence): Parser {
  let failure: Failure | undefined;
  /** Many programs print "error: ". It counts as rustc's only if the next line gives a source location. */
  let candidate: string | undefined;
  return {
    opens,
    read(text, at) {
      if (candidate && /^ +--> /.test(text)) failure = evidence.open("error", candidate, at - 1);
      candidate = heading.test(text) ? text : undefined;
      if (candidate || text === "") failure = undefined;
      addDetail(failure, text, at);
      return Boolean(failure ?? candidate);
    },
  };
}
