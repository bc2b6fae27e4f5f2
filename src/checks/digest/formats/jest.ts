import { addDetail, type Evidence, type Failure, type Parser, testsRun } from "../evidence.ts";

export function jest(evidence: Evidence): Parser {
  let failure: Failure | undefined;
  let [file, repeating] = ["", false];
  return {
    opens: / {2}● | ?FAIL |Tests: +\d|Summary of all failing tests/,
    read(text, at) {
      if (failure && (text === "" || text.startsWith("    "))) {
        addDetail(failure, text, at);
        return true;
      }
      failure = undefined;
      if (text === "Summary of all failing tests") repeating = true;
      else if (/^ ?FAIL /.test(text)) file = text.trim().replace(/ \([\d.]+ m?s\)$/, "");
      else if (/^Tests: +\d/.test(text)) {
        evidence.count += testsRun(text);
        [file, repeating] = ["", false];
      } else if (file && !repeating && text.startsWith("  ● ") && text !== "  ● Console") {
        failure = evidence.open("test", `${file} ${text.trim()}`, at);
      }
      return failure !== undefined;
    },
  };
}
