import { addDetail, type Evidence, type Failure, type Parser, testsRun } from "../evidence.ts";

export function vitest(evidence: Evidence): Parser {
  /** vitest lists tests that failed with the same error together, and prints that error once. */
  let group: Failure[] = [];
  return {
    opens: / FAIL {2}| +Tests {2}\d/,
    read(text, at) {
      if (text.startsWith(" FAIL  ")) {
        if (group[0]?.details.length) group = [];
        const failure = evidence.open("test", text.trim(), at);
        if (failure) group.push(failure);
      } else if (/^ +Tests {2}\d/.test(text)) {
        evidence.count += testsRun(text);
        group = [];
      } else if (text.startsWith("⎯")) group = [];
      else for (const failure of group) addDetail(failure, text, at);
      return group.length > 0;
    },
  };
}
