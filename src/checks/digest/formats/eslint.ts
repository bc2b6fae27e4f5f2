import type { Evidence, Parser } from "../evidence.ts";

export function eslint(evidence: Evidence): Parser {
  let path: string | undefined;
  return {
    opens: / +\d+:\d+ +(?:error|warning) /,
    read(text, at) {
      const [, line, level, message] = /^ +(\d{1,9}):\d+ +(error|warning) +(\S.*)/s.exec(text) ?? [];
      if (!message) {
        // A message may run over several lines; only an empty one ends the file's list.
        if (text === "") path = undefined;
        return path !== undefined;
      }
      path ??= evidence.before(at, 1)[0]?.text ?? "";
      const heading = `${path}:${line}: ${level}: ${message.replace(/ {2,}/g, "  ")}`;
      evidence.open(level === "error" ? "error" : "warning", heading, at)?.places.push({ path, line: Number(line) });
      return true;
    },
  };
}
