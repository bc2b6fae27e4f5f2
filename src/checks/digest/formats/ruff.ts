import { addDetail, type Failure } from "../failure.ts";
import type { Format, Recorder } from "../reader.ts";

const MOST_FRAME_LINES = 60;

/** A rule's code, or a name such as "invalid-syntax:" and "unformatted:". */
const RULE = /(?:[A-Z]{1,5}\d{3,4}:? |(?:[a-z]+(?:-[a-z\d]+)+|unformatted|SyntaxError): )/.source;
const FILE = /[^\s:][^:]{0,300}\.(?:pyi?|ipynb|toml|md)/.source;
/** In a notebook the line counts from the start of a cell, so it is no place in the file. */
const POSITION = `(${FILE})(?::(\\d{1,9})|:cell \\d+:\\d+):\\d+`;

/** The concise output, the full output before ruff 0.13, and the annotations for GitHub. flake8 prints the same. */
const ONE_LINE = new RegExp(`^(?:::error title=[Rr]uff.*?::)?(${POSITION}: ${RULE}.*)`);
const HEADING = new RegExp(`^${RULE}`);
const ARROW = new RegExp(`^ +--> (${POSITION})$`);
const UNFORMATTED = new RegExp(`^Would reformat: (${FILE})$`);
const HELP = /^(?: += )?(help: .*)/;
const FRAME = /^(?:$|[ \d]+(?:[|+-]|$)|\.\.\.|…)/;

function findingAt(recorder: Recorder, line: string, at: number): Failure | undefined {
  const report = (text: string, path = "", number = "", from = at) => {
    const failure = recorder.diagnostic("error", text.replace(" [*]", "").replace(/%0A.*/, ""), from);
    if (number) failure.places.push({ path, line: Number(number) });
    return failure;
  };
  const [, whole, path, number] = ONE_LINE.exec(line) ?? [];
  if (whole) return report(whole, path, number);
  const unformatted = UNFORMATTED.exec(line)?.[1];
  if (unformatted) return report(line, unformatted, "1");
  const [, position, ...place] = ARROW.exec(line) ?? [];
  const [heading] = position ? recorder.linesBefore(1) : [];
  if (!heading || !HEADING.test(heading.text)) return undefined;
  return report(`${position}: ${heading.text}`, place[0], place[1], heading.at);
}

export const ruff: Format = {
  name: "ruff",
  opens: / +--> |[^\s:]+\.(?:pyi?|ipynb):[\dc]|Would reformat: |::error title=[Rr]uff/,
  reader(recorder) {
    let failure: Failure | undefined;
    let frameLines = 0;
    return {
      read(text, at) {
        const [found, help] = [findingAt(recorder, text, at), HELP.exec(text)?.[1]];
        if (found) [failure, frameLines] = [found, 0];
        else if (help) addDetail(failure, help, at);
        else if (!FRAME.test(text) || ++frameLines > MOST_FRAME_LINES) failure = undefined;
        return failure !== undefined;
      },
    };
  },
};
