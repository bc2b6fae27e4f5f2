import { addDetail, type Evidence, type Failure, type Parser } from "../evidence.ts";

const diagnostic = /^([^\s:][^:]{0,300})(?:\((\d{1,9}),\d+\):|:(\d{1,9}):\d+ -) error TS\d+: /;

export function tsc(evidence: Evidence): Parser {
  let failure: Failure | undefined;
  return {
    opens: /[^:]*(?:: error TS|:\d+:\d+ - error TS)|error TS\d/,
    read(text, at) {
      const [, path, line, prettyLine] = diagnostic.exec(text) ?? [];
      if (path || /^error TS\d+: /.test(text)) {
        failure = evidence.open("error", text, at);
        if (path) failure?.places.push({ path, line: Number(line ?? prettyLine) });
      } else if (text.startsWith("  ")) addDetail(failure, text, at);
      else failure = undefined;
      return failure !== undefined;
    },
  };
}
