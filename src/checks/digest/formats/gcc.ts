import { addDetail, type Failure } from "../failure.ts";
import type { Format } from "../reader.ts";

/** Matches "file:line: error:", and "file:line:column:" with any message, since Go and most linters print no level. */
const DIAGNOSTIC =
  /^([^\s:]{1,300}\.\w{1,10}):(\d{1,9}):(?:\d+: +|(?= (?:fatal error|error|warning):) )(?:fatal (?=error))?(\w*)/;

export const gcc: Format = {
  name: "gcc",
  opens: /[^\s:]+:\d+:/,
  reader(recorder) {
    let failure: Failure | undefined;
    return {
      read(text, at) {
        const [, path, line, word = ""] = DIAGNOSTIC.exec(text) ?? [];
        if (path && !/^(?:note|required|in)$/.test(word)) {
          failure = recorder.diagnostic(word === "error" || word === "warning" ? word : "remark", text, at);
          failure.places.push({ path, line: Number(line) });
        } else if (/^(?:[ \d]+\||\t)/.test(text)) addDetail(failure, text, at);
        else failure = undefined;
        return failure !== undefined;
      },
    };
  },
};
