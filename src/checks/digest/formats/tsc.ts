import { addDetail, type Failure } from "../failure.ts";
import type { Format } from "../reader.ts";

const DIAGNOSTIC = /^([^\s:][^:]{0,300})(?:\((\d{1,9}),\d+\):|:(\d{1,9}):\d+ -) error TS\d+: /;

export const tsc: Format = {
  name: "tsc",
  opens: /error TS\d/,
  contains: / error TS\d/,
  reader(recorder) {
    let failure: Failure | undefined;
    return {
      read(text, at) {
        const [, path, line, prettyLine] = DIAGNOSTIC.exec(text) ?? [];
        if (path || /^error TS\d+: /.test(text)) {
          failure = recorder.diagnostic("error", text, at);
          if (path) failure.places.push({ path, line: Number(line ?? prettyLine) });
        } else if (text.startsWith("  ")) addDetail(failure, text, at);
        else failure = undefined;
        return failure !== undefined;
      },
    };
  },
};
