import { addDetail, type Evidence, type Failure, type Parser } from "../evidence.ts";

/** Matches "file:line: error:", and "file:line:column:" with any message, since Go and most linters print no level. */
const diagnostic = /^([^\s:]{1,300}\.\w{1,10}):(\d{1,9}):(?:\d+: +|(?= (?:fatal error|error|warning):) )(\w*)/;

export function gcc(evidence: Evidence): Parser {
  let failure: Failure | undefined;
  return {
    opens: /[^\s:]+:\d+:/,
    read(text, at) {
      const [, path, line, level = ""] = diagnostic.exec(text) ?? [];
      if (path && !/^(?:note|required|in)$/.test(level)) {
        failure = evidence.open(level === "warning" ? "warning" : "error", text, at);
        failure?.places.push({ path, line: Number(line) });
      } else if (/^(?:[ \d]+\||\t)/.test(text)) addDetail(failure, text, at);
      else failure = undefined;
      return failure !== undefined;
    },
  };
}
