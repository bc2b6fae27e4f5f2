import { addDetail, type Failure } from "../failure.ts";
import type { Format } from "../reader.ts";

const MOST_WRAPPED_LINES = 8;

/** After the line may come a column, and then the line and column of the end. An error about a whole file has none. */
const MESSAGE = /^([^\s:][^:]{0,300}\.pyi?)(?::(\d{1,9})(?::\d+){0,3})?: (error|warning|note):(?: |$)(.*)/;
const ERROR_CODE = /(?:^| )\[[a-z-]+\]$/;
/** --pretty shows the source line, and marks the column below it. */
const SOURCE = /^ {4}/;

export const mypy: Format = {
  name: "mypy",
  opens: /[^\s:]+\.pyi?(?::\d+){0,4}: (?:error|warning|note):/,
  reader(recorder) {
    let last: { failure: Failure; path: string; line?: string } | undefined;
    /** --pretty wraps an error. The lines after it are known to be its rest only once the code or the source follows. */
    let wrapped: string[] | undefined;

    function readRest(text: string): void {
      const isSource = SOURCE.test(text);
      if (!wrapped || !last || (!isSource && wrapped.push(text) > MOST_WRAPPED_LINES)) wrapped = undefined;
      else if (isSource || ERROR_CODE.test(text)) {
        last.failure.name = [last.failure.name, ...wrapped].join(" ");
        wrapped = undefined;
      }
    }

    return {
      read(text, at) {
        const [, path, line, level, message = ""] = MESSAGE.exec(text) ?? [];
        if (!path) readRest(text);
        else if (level === "error" || level === "warning") {
          last = { failure: recorder.diagnostic(level, text, at), path, line };
          if (line) last.failure.places.push({ path, line: Number(line) });
          wrapped = ERROR_CODE.test(text) ? undefined : [];
        } else {
          // A note about another line, such as that of reveal_type, explains nothing here.
          if (last?.path === path && last.line === line) addDetail(last.failure, message, at);
          wrapped = undefined;
        }
        return wrapped !== undefined;
      },
    };
  },
};
