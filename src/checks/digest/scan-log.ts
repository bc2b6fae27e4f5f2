import { forEachLine, plainText } from "../../process/read-output.ts";
import { Evidence, type Line } from "./evidence.ts";
import { cargoTest } from "./formats/cargo-test.ts";
import { eslint } from "./formats/eslint.ts";
import { gcc } from "./formats/gcc.ts";
import { goTest } from "./formats/go-test.ts";
import { jest } from "./formats/jest.ts";
import { nodeSpec } from "./formats/node-spec.ts";
import { pytest } from "./formats/pytest.ts";
import { rustc } from "./formats/rustc.ts";
import { tap } from "./formats/tap.ts";
import { tsc } from "./formats/tsc.ts";
import { vitest } from "./formats/vitest.ts";
import type { Signature } from "./signature.ts";

const formats = [tap, nodeSpec, vitest, jest, pytest, goTest, cargoTest, rustc, tsc, eslint, gcc];
const looksLikeError = /(?:error|exception|\bfail(?:ed|ure)?|\bfatal|\bpanic|\btraceback)\b/i;
const longestLine = 2000;
const endLines = 250;

/** Reads a log once. `output` is fed lines only until a failure is parsed, since the failures are hashed instead. */
export function scanLog(path: string, output: Signature) {
  const evidence = new Evidence();
  const parsers = formats.map((format) => ({ ...format(evidence), busy: false }));
  // One combined pattern lets most lines skip all the parsers.
  const opensAny = new RegExp(`^(?:${parsers.map(({ opens }) => opens.source).join("|")})`);
  const head: Line[] = [];
  const errors: Line[] = [];
  let [lines, anyBusy] = [0, false];
  const bytes = forEachLine(path, longestLine, (raw) => {
    const text = plainText(raw);
    const at = ++lines;
    if (at <= endLines) head.push({ at, text });
    if (errors.length < 50 && looksLikeError.test(text)) errors.push({ at, text });
    if (evidence.totals.test + evidence.totals.error === 0) output.add(text);
    const opens = opensAny.test(text);
    if (opens || anyBusy) {
      anyBusy = false;
      for (const parser of parsers) {
        if (opens || parser.busy) parser.busy = parser.read(text, at);
        anyBusy ||= parser.busy;
      }
    }
    evidence.remember(text, at);
  });
  for (const parser of parsers) parser.end?.();
  return { evidence, lines, bytes, head, errors, tail: evidence.before(lines + 1, endLines) };
}
