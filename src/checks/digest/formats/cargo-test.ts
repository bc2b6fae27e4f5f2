import { addDetail, type Evidence, type Failure, type Parser, testsRun } from "../evidence.ts";

export function cargoTest(evidence: Evidence): Parser {
  let failure: Failure | undefined;
  return {
    opens: /---- |test result: /,
    read(text, at) {
      const name = /^---- (.+) stdout ----$/.exec(text)?.[1];
      if (name) failure = evidence.open("test", `FAILED ${name}`, at);
      else if (text.startsWith("test result: ")) {
        evidence.count += testsRun(text);
        failure = undefined;
      } else if (/^(?:failures:|stack backtrace:|note: run with `RUST_BACKTRACE)/.test(text)) failure = undefined;
      else if (failure) {
        // What the test printed comes first, and would crowd out the assertion.
        if (/^thread '.* panicked at /.test(text)) [failure.details, failure.places] = [[], []];
        addDetail(failure, text, at);
      }
      return failure !== undefined;
    },
  };
}
