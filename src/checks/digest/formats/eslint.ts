import type { Format } from "../reader.ts";

export const eslint: Format = {
  name: "ESLint",
  opens: / +\d+:\d+ +(?:error|warning) /,
  reader(recorder) {
    let path: string | undefined;
    return {
      read(text, at) {
        const [, line, level, message] = /^ +(\d{1,9}):\d+ +(error|warning) +(\S.*)/s.exec(text) ?? [];
        if (!message) {
          // A message may run over several lines. An empty line or the next file's path ends this file's list.
          if (text === "" || /^(?:\/|✖ )/.test(text)) path = undefined;
          return path !== undefined;
        }
        path ??= recorder.linesBefore(1)[0]?.text ?? "";
        const heading = `${path}:${line}: ${level}: ${message.replace(/ {2,}/g, "  ")}`;
        const failure = recorder.diagnostic(level === "error" ? "error" : "warning", heading, at);
        failure.places.push({ path, line: Number(line) });
        return true;
      },
    };
  },
};
