import { addDetail, addPlace, type Evidence, type Failure, type Parser, testsRun } from "../evidence.ts";

const summary = /^(?:=+ )?(?:\d+ [a-z ]{1,20}, ){0,9}\d+ [a-z ]{1,20} in [\d.]+s\b/;

/** A pytest traceback repeats the test's source. Keep only the error lines and the source locations. */
export function addTracebackLine(failure: Failure | undefined, text: string, at?: number): void {
  if (text.startsWith("E ") || /^\S+\.py:\d+: \w+$/.test(text)) addDetail(failure, text, at);
  else if (/^\S+\.py:\d+:/.test(text)) addPlace(failure, text);
}

export function pytest(evidence: Evidence): Parser {
  let failure: Failure | undefined;
  let [section, explained] = ["", false];
  return {
    opens: /=+ |\d+ (?:failed|passed|error|skipped)/,
    read(text, at) {
      if (summary.test(text)) {
        evidence.count += testsRun(text);
        [section, explained, failure] = ["", false, undefined];
      } else if (/^=+ /.test(text)) {
        section = /^=+ (FAILURES|ERRORS|short test summary info) =/.exec(text)?.[1] ?? "";
        failure = undefined;
      } else if (section === "short test summary info") {
        // With --tb=no this list is all there is.
        if (!explained && /^(?:FAILED|ERROR) /.test(text)) evidence.open("test", text, at);
      } else if (section) {
        const name = /^_+ (?!_ )(.+) _+$/.exec(text)?.[1];
        if (name) [failure, explained] = [evidence.open("test", `FAILED ${name}`, at), true];
        else if (/^-+ Captured /.test(text)) failure = undefined;
        else addTracebackLine(failure, text, at);
      }
      return section !== "";
    },
  };
}
