import { addDetail, addPlace, clip, type Failure, LINE_BYTES, type Line } from "../failure.ts";
import type { Format, Reader, Recorder } from "../reader.ts";
import type { SuiteRun } from "../suite-run.ts";

const MOST_RUNNING = 50_000;
const MOST_WITH_MESSAGES = 1000;
const MOST_MESSAGES = 5;
const MOST_MESSAGE_LINES = 24;
const LAST_LINES = 6;
const MOST_BUILD_ERRORS = 300;
const MOST_HELD_OUTPUT = 20_000;
const MOST_HELD_LINES = 400_000;
/** How far after a line of its own the reader still looks at every line, unless a test is running. */
const MOST_LINES_AHEAD = 500;

const SWITCH = /^=== (RUN|CONT|NAME|PAUSE) +(\S*)$/;
/** Not anchored at the start, because it follows whatever the test printed without a newline. */
const VERDICT = /--- (PASS|FAIL|SKIP): (\S{1,1000}) \(-?[\d.]+s\)$/;
const PACKAGE = /^(ok {2}|FAIL)\t(\S+)(?:\t| \[(\w+ failed)\]$)/;
const MESSAGE = /^ +[^\s:]+\.go:\d+:(?: |$)/;
const BELOW_VERDICT = /^ {4}(?:[^\s:]+\.go:\d+:|--- FAIL: )/;
const CRASH = /^(?:panic|fatal error): /;
const OWN_FRAME = /^\t(?!.*\/src\/(?:testing|runtime|time|sync|reflect|internal)\/|_testmain).+\.go:\d/;
const BUILD_HEADING = /^# \[?([\w.~/-]+?)(?:_test)?\]?(?: \[\S+\])?$/;
const BUILD_ERROR = /^(?:vet: )?[^\s:]+\.\w+:\d+(?::\d+)?: /;
/** A message with no text, and the parts of testify's table that say nothing new. */
const OF_NO_USE =
  /^ +(?:\S+\.go:\d+: ?$|\t(?:Error Trace|Test):|\t[ \t]*(?:Diff:$|--- Expected|\+\+\+ Actual|@@ |\S+\.go:\d+$))/;
const JSON_EVENT = /\{"(?:Time|ImportPath)":"[^"]*","Action":"(?:build-)?output"/;
const IS_JSON_EVENT = new RegExp(`^${JSON_EVENT.source}`);

/** The last messages of one test, each with its further lines. */
type Messages = Line[][];

/** A failed test whose subtests and messages may still follow. */
interface Failed {
  name: string;
  at: number;
  indent: number;
  messages: Messages;
  panic?: Failure;
}

const topLevelOf = (name: string) => name.replace(/\/.*/, "");
const newFailure = (name: string, at: number): Failure => ({ name, at, details: [], places: [], keepsDetails: true });

function addMessageLine(messages: Messages, text: string, at: number, isFirst: boolean): void {
  if (isFirst && messages.push([]) > MOST_MESSAGES) messages.shift();
  const message = messages.at(-1);
  if (message && message.length < MOST_MESSAGE_LINES) message.push({ at, text: clip(text, LINE_BYTES) });
}

/** t.Log and t.Error print alike. The last message is the likeliest to be the error, so a long log must not hide it. */
function explain(failure: Failure, messages: Messages): void {
  const [earlier, last] = [messages.slice(0, -1).flat(), messages.at(-1) ?? []];
  addPlace(failure, last[0]?.text ?? "");
  for (const { text, at } of earlier.length < MOST_MESSAGES - 1 ? [...earlier, ...last] : [...last, ...earlier]) {
    if (OF_NO_USE.test(text)) addPlace(failure, text);
    else addDetail(failure, text.replace(/^ +\t(?:Error:)? +\t/, "    "), at);
  }
}

function addCrash(failure: Failure, crash: Failure): void {
  if (failure.keepsDetails) failure.places.unshift(...crash.places);
  for (const { text, at } of crash.details) addDetail(failure, text, at);
}

/** The output of one package's tests. */
class Package {
  /** With -v, the top-level tests that have no verdict yet, and the line where each last went on. */
  readonly running = new Map<string, number>();
  /** The "PASS" or "FAIL" that a test binary prints when all its tests have ended. */
  closing = "";
  /** Whether a test passed that was never seen to start. The lines before may then have been its output. */
  hasLostStart = false;
  /** With -v, whose messages are being printed. */
  current = "";
  /** Whether a panic ended the binary, and has been added to the test that caused it. */
  hasPanicked = false;
  /** What was printed since a test last started or went on. */
  lastOutput: Line[] = [];
  #lastFailure: Failure | undefined;
  readonly #messages = new Map<string, Messages>();
  /** The failed test that was last reported, and its parents. */
  readonly #failed: Failed[] = [];
  readonly #failedThroughSubtest = new Set<string>();
  #lastTopLevel = "";

  constructor(readonly run: SuiteRun) {
    // Without -v, a package that passes prints no count.
    run.isCounted = false;
  }

  get isBusy(): boolean {
    return this.#failed.length > 0;
  }

  readSwitch(word: string, name: string, at: number): void {
    this.recordFailed();
    [this.run.isCounted, this.closing, this.current] = [true, "", word === "PAUSE" ? "" : name];
    this.lastOutput = [];
    const top = topLevelOf(name);
    const isNew = word === "RUN" && name === top && this.running.size < MOST_RUNNING;
    if (isNew || this.running.has(top)) this.running.set(top, at);
  }

  /** Returns false if the line is only quoted in a message. */
  readVerdict(word: string, name: string, indent: number, at: number): boolean {
    const top = topLevelOf(name);
    if (name === top ? indent > 0 : top !== this.#lastTopLevel && !this.running.has(top)) return false;
    if (name === top && !this.running.delete(top)) {
      if (word === "FAIL" && this.running.size > 0) return false;
      this.hasLostStart ||= word !== "FAIL";
    }
    this.recordFailed(indent);
    [this.#lastTopLevel, this.closing, this.current] = [top, "", ""];
    if (word === "FAIL") {
      this.#failed.push({ name, at, indent, messages: this.#messages.get(name) ?? [] });
      for (const { index } of name.matchAll(/\//g))
        if (this.#failedThroughSubtest.size < MOST_RUNNING) this.#failedThroughSubtest.add(name.slice(0, index));
    } else {
      this.run.isCounted = true;
      this.run[word === "PASS" ? "passed" : "skipped"](name, at);
    }
    this.#messages.delete(name);
    return true;
  }

  /** With -v a test's messages come before its verdict. Without, they come after it, indented below it. */
  readOutput(text: string, at: number): void {
    if (this.lastOutput.push({ at, text }) > LAST_LINES) this.lastOutput.shift();
    // With -json a subtest has its verdict at once, and its parent's messages may follow.
    if (this.current && this.current !== this.#failed.at(-1)?.name) this.recordFailed();
    const indent = text.search(/[^ ]/);
    const [last, isFirst] = [this.#failed.at(-1), MESSAGE.test(text)];
    if (last?.name.startsWith("Example")) addMessageLine(last.messages, text, at, last.messages.length === 0);
    else if (last && indent !== -1) {
      this.recordFailed(indent);
      const messages = this.#failed.at(-1)?.messages;
      if (messages) addMessageLine(messages, text, at, isFirst || messages.length === 0);
    } else if (this.current && (isFirst || indent >= 8)) addMessageLine(this.#messagesOfCurrent(), text, at, isFirst);
  }

  /** Go reports a test that panics as failed, and then prints the panic. Any other crash has no verdict before it. */
  claim(crash: Failure): boolean {
    const last = this.#failed.at(-1);
    if (!last || crash.name.includes("test timed out")) return false;
    if (last.messages.length > 0 && !crash.name.includes("[recovered")) return false;
    [last.panic, this.hasPanicked] = [crash, true];
    return true;
  }

  /** Records the failed tests that are indented this far or further, since nothing more can follow for them. */
  recordFailed(indent = 0): void {
    for (let last = this.#failed.at(-1); last && last.indent >= indent; last = this.#failed.at(-1)) {
      this.#failed.pop();
      const { name, at, messages, panic } = last;
      const hasOwnFailure = !this.#failedThroughSubtest.delete(name) || messages.length > 0;
      if (hasOwnFailure) this.#lastFailure = this.run.failed(name, at);
      else if (this.run.isCounted) this.run.failedThroughSubtest(name, at);
      if (!this.#lastFailure) continue;
      if (panic) addCrash(this.#lastFailure, panic);
      explain(this.#lastFailure, messages);
    }
  }

  #messagesOfCurrent(): Messages {
    const messages = this.#messages.get(this.current) ?? [];
    this.#messages.set(this.current, messages);
    if (this.#messages.size > MOST_WITH_MESSAGES) this.#messages.delete(this.#messages.keys().next().value ?? "");
    return messages;
  }
}

/** The compiler's and vet's errors. They can come long before the line that says which tests could not be built. */
class BuildErrors {
  #errors: (Line & { path: string })[] = [];
  #path: string | undefined;

  get isBusy(): boolean {
    return this.#path !== undefined;
  }

  /** Returns whether the line was one of them. */
  read(text: string, at: number): boolean {
    const continues = BUILD_ERROR.test(text) || /^(?:\t|package \S)/.test(text);
    this.#path = continues ? this.#path : BUILD_HEADING.exec(text)?.[1];
    if (continues && this.#path && this.#errors.length < MOST_BUILD_ERRORS)
      this.#errors.push({ path: this.#path, at, text: clip(text, LINE_BYTES) });
    return this.isBusy;
  }

  /** A package with no errors of its own imports one that has some. */
  take(path: string): Line[] {
    const own = this.#errors.filter((error) => error.path === path);
    this.#errors = this.#errors.filter((error) => error.path !== path);
    return own.length > 0 ? own : this.#errors.filter((error) => error.path === this.#errors[0]?.path);
  }
}

class TextReader implements Reader {
  #package: Package | undefined;
  readonly #buildErrors = new BuildErrors();
  #crash: Failure | undefined;
  #isInStack = false;
  #lastOwnAt = 0;

  constructor(private readonly recorder: Recorder) {}

  read(text: string, at: number): boolean {
    if (BELOW_VERDICT.test(text)) this.#readBelowVerdict(at);
    if (this.#readOwnLine(text, at)) this.#lastOwnAt = at;
    else if (this.#buildErrors.read(text, at)) return true;
    else if (this.#crash) this.#readCrash(this.#crash, text, at);
    else this.#package?.readOutput(text, at);
    if (this.#package?.running.size) return true;
    if (at > this.#lastOwnAt + MOST_LINES_AHEAD) return false;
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
      [this.#crash, this.#isInStack] = [newFailure(clip(text, LINE_BYTES), at), false];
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
      for (const error of this.#buildErrors.take(path)) addDetail(failure, error.text, error.at);
    } else if (hasFailed && !tests.hasPanicked && (this.#crash || !closing || run.failureCount === 0))
      this.#recordCrash(tests, at);
    // TestMain ran the tests again, and they passed.
    else if (!hasFailed && closing === "PASS") for (const failure of run.failures) run.withdraw(failure);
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

interface Event {
  Package?: string;
  Test?: string;
  Output: string;
}

function eventIn(text: string): Event | undefined {
  try {
    const { Package, Test, Output } = JSON.parse(text);
    return { Package: Package && String(Package), Test: Test && String(Test), Output: String(Output) };
  } catch {
    // The line was too long, and has been cut.
    return undefined;
  }
}

/** -json wraps the lines of -v, and mixes those of several packages. Each package's are held until it has ended. */
function jsonReader(reader: TextReader): (text: string, at: number) => void {
  const held = new Map<string, (Required<Line> & { test?: string })[]>();
  let count = 0;
  return (json, at) => {
    const { Package: path, Test: test, Output: output = "" } = eventIn(json) ?? {};
    const text = output.replace(/\n$/, "");
    if (!path) return void reader.read(text, at);
    const lines = held.get(path) ?? [];
    if (!test && PACKAGE.test(text)) {
      const tests = reader.open(at);
      for (const line of lines) {
        tests.current = line.test ?? "";
        reader.read(line.text, line.at);
      }
      reader.read(text, at);
      held.delete(path);
      count -= lines.length;
    } else if (count < (/^(?:=== RUN|--- |PASS$|FAIL$)/.test(text) ? MOST_HELD_LINES : MOST_HELD_OUTPUT)) {
      held.set(path, lines);
      lines.push({ at, text: clip(text, VERDICT.test(text) || SWITCH.test(text) ? 1100 : LINE_BYTES), test });
      count++;
    }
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
    const reader = new TextReader(recorder);
    const readJson = jsonReader(reader);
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
