import { addDetail, addPlace, clip, draftFailure, type Failure, LINE_BYTES, type Line } from "../failure.ts";
import { eventIn, IS_JSON_EVENT, JSON_EVENT } from "../go-json.ts";
import { BuildErrors } from "../go-output.ts";
import { addCrash, LAST_LINES, MESSAGE, Package, topLevelOf } from "../go-package.ts";
import type { Format, Reader, Recorder } from "../reader.ts";

/** Roughly what the reader of one package takes. */
const PACKAGE_BYTES = 4000;
/** How far after a line of its own the reader still looks at every line, unless a test is running. */
const MOST_FOREIGN_LINES = 500;

const SWITCH = /^=== (RUN|CONT|NAME|PAUSE) +(\S*)$/;
/** Not anchored at the start, because it follows whatever the test printed without a newline. */
const VERDICT = /--- (PASS|FAIL|SKIP): (\S{1,1000}) \(-?[\d.]+s\)$/;
const PACKAGE = /^(ok {2}|FAIL)\t(\S+)(?:\t| \[(\w+ failed)\]$)/;
const BELOW_VERDICT = /^ {4}(?:[^\s:]+\.go:\d+:|--- FAIL: )/;
const CRASH = /^(?:panic|fatal error): /;
const OWN_FRAME = /^\t(?!.*\/src\/(?:testing|runtime|time|sync|reflect|internal)\/|_testmain).+\.go:\d/;

class TextReader implements Reader {
  #package: Package | undefined;
  #crash: Failure | undefined;
  #isInStack = false;
  #lastOwnAt = 0;

  constructor(
    private readonly recorder: Recorder,
    readonly buildErrors: BuildErrors,
    detached?: Package,
  ) {
    this.#package = detached;
  }

  read(text: string, at: number): boolean {
    if (BELOW_VERDICT.test(text)) this.#readBelowVerdict(at);
    if (this.#readOwnLine(text, at)) this.#lastOwnAt = at;
    else if (this.buildErrors.read(text, at)) return true;
    else if (this.#crash) this.#readCrash(this.#crash, text, at);
    else this.#package?.readOutput(text, at);
    if (this.#package?.running.size) return true;
    if (at > this.#lastOwnAt + MOST_FOREIGN_LINES) return false;
    return Boolean(this.#crash || this.#package?.isBusy);
  }

  end(): void {
    this.#package?.recordFailed();
  }

  open(at: number): Package {
    this.#package ??= new Package(this.recorder.recognise(at));
    return this.#package;
  }

  #readOwnLine(text: string, at: number): boolean {
    const [, action, test = ""] = SWITCH.exec(text) ?? [];
    const verdict = text.endsWith("s)") && VERDICT.exec(text);
    const [, result, path = "", notBuilt] = PACKAGE.exec(text) ?? [];
    if (action) this.open(at).readSwitch(action, test, at);
    else if (verdict) {
      if (!this.#readVerdict(verdict, at)) return false;
    } else if (result) this.#readResult(result === "FAIL", path, notBuilt, at);
    else if ((text === "PASS" || text === "FAIL") && this.#package) this.#package.closing = text;
    else if (CRASH.test(text) && !(this.#crash && this.#package?.hasPanicked)) {
      [this.#crash, this.#isInStack] = [draftFailure(clip(text, LINE_BYTES), at), false];
      addDetail(this.#crash, text.replace(/ \[recovered[\w, ]*\]$/, ""), at);
      this.#package?.claim(this.#crash);
      return true;
    } else return false;
    this.#crash = undefined;
    return true;
  }

  /** Returns false if the verdict is part of a message, or of another tool's line. */
  #readVerdict({ 1: word = "", 2: name = "", input: text, index }: RegExpExecArray, at: number): boolean {
    if (index === 0) return this.open(at).readVerdict(word, name, 0, at);
    if (!this.#package) return false;
    if (!text.slice(0, index).trim()) return this.#package.readVerdict(word, name, index, at);
    const isAwaited = !MESSAGE.test(text) && this.#package.running.has(topLevelOf(name));
    return isAwaited && this.#package.readVerdict(word, name, 0, at);
  }

  /** Without -v, only the line below shows that a verdict has followed some output that had no newline. */
  #readBelowVerdict(at: number): void {
    // The tests go on, so whatever looked like a panic was only logged.
    if (!this.#package?.hasPanicked) this.#crash = undefined;
    if (this.#package?.run.isCounted || this.#package?.isBusy) return;
    const [above] = this.recorder.linesBefore(1);
    const [, word, name = ""] = VERDICT.exec(above?.text ?? "") ?? [];
    if (!above || word !== "FAIL" || above.text.startsWith(" ")) return;
    this.open(above.at).readVerdict(word, name, 0, above.at);
    this.#lastOwnAt = at;
  }

  #readCrash(crash: Failure, text: string, at: number): void {
    this.#isInStack ||= /^(?:goroutine \d|runtime stack:)/.test(text);
    if (this.#isInStack && OWN_FRAME.test(text)) addPlace(crash, text);
    else if (!this.#isInStack && !/^(?:\tpanic: |\[signal )/.test(text)) addDetail(crash, text, at);
  }

  #readResult(hasFailed: boolean, path: string, notBuilt: string | undefined, at: number): void {
    const tests = this.open(at);
    const { run, running, closing } = tests;
    tests.recordFailed();
    // While a test is running, only a crash ends its package. Any other result is one that the test printed.
    if (running.size > 0 && (closing || notBuilt || !hasFailed)) {
      run.dropFrom([...running.values()].reduce((a, b) => Math.max(a, b)));
      tests.closing = "";
      return;
    }
    if (notBuilt) {
      const failure = run.broke(notBuilt, at);
      for (const error of this.buildErrors.take(path)) addDetail(failure, error.text, error.at);
    } else if (hasFailed && !tests.hasPanicked && (this.#crash || !closing || run.failureCount === 0))
      this.#recordCrash(tests, at);
    // TestMain ran the tests again, and they passed.
    else if (!hasFailed && closing === "PASS") run.withdrawFailures();
    if (!run.recognisedAt) this.recorder.attach(run, at);
    run.group = path;
    run.folder = [run.folder, path].filter(Boolean).join(" ");
    if (!tests.hasLostStart && (run.isCounted || !this.#followsPass())) run.startedAfter = run.firstLine;
    this.recorder.finish(at);
    this.#package = undefined;
  }

  /** Without -v, Go shows a passing package's own output, which ends with this word, only if no package was named. */
  #followsPass(): boolean {
    return this.recorder.linesBefore(2).some(({ text }) => text === "PASS");
  }

  #recordCrash({ run, running, current, lastOutput }: Package, at: number): void {
    const test = current || [...running.keys()].at(-1);
    const failure = run.broke(test ? `${test} did not finish` : "the test binary failed", this.#crash?.at ?? at);
    if (this.#crash) addCrash(failure, this.#crash);
    // After log.Fatal or os.Exit, the reason is whatever was printed last.
    else for (const line of test ? lastOutput : this.#linesOfOthers()) addDetail(failure, line.text, line.at);
  }

  #linesOfOthers(): Line[] {
    const lines = this.recorder.linesBefore(LAST_LINES);
    const ownLines = [SWITCH, VERDICT, PACKAGE, IS_JSON_EVENT];
    return lines.slice(lines.findLastIndex(({ text }) => ownLines.some((own) => own.test(text))) + 1);
  }
}

/** -json mixes the lines of several packages, so each package has a reader of its own until it has ended. */
function jsonReader(recorder: Recorder, plain: TextReader): (json: string, at: number) => void {
  const readers = new Map<string, TextReader>();
  return (json, at) => {
    const { path, test = "", text } = eventIn(json);
    if (!path) return void plain.read(text, at);
    let reader = readers.get(path);
    if (!reader) {
      const run = recorder.detached();
      // A package with no room is still reported by its last line.
      if (!run.held.names.take(PACKAGE_BYTES) && (test || !PACKAGE.test(text))) return;
      reader = new TextReader(recorder, plain.buildErrors, new Package(run));
      readers.set(path, reader);
    }
    const tests = Object.assign(reader.open(at), { current: test });
    // What a test prints is never its package's result.
    if (test && PACKAGE.test(text)) tests.readOutput(text, at);
    else reader.read(text, at);
    if (tests.run.endedAt) readers.delete(path);
  };
}

export const goTest: Format = {
  name: "go test",
  opens: new RegExp(
    [
      /=== (?:RUN|CONT|NAME) | *--- (?:FAIL|PASS|SKIP): |(?:ok {2}|FAIL)\t|(?:PASS|FAIL)$/,
      /panic: |fatal error: |# [\w.~/-]+(?:$| \[)/,
      / {4}[^\s:]+\.go:\d/,
      JSON_EVENT,
    ]
      .map(({ source }) => source)
      .join("|"),
  ),
  reader(recorder) {
    const reader = new TextReader(recorder, new BuildErrors(recorder.held.lines));
    const readJson = jsonReader(recorder, reader);
    return {
      read(text, at) {
        if (!IS_JSON_EVENT.test(text)) return reader.read(text, at);
        readJson(text, at);
        return false;
      },
      end: () => reader.end(),
    };
  },
};
