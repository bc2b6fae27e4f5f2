import { addDetail, clip, type Failure, LINE_BYTES } from "../failure.ts";
import { addJvmLine, isOutsideTest, WHOLE_CLASS } from "../jvm-trace.ts";
import { type Format, nameOf, type Reader, type Recorder } from "../reader.ts";

// The console of Surefire and Failsafe. Before version 2.20 they wrote no level, such as "[INFO]", before their lines.

const LEVEL = /^\[(?:INFO|WARN(?:ING)?|ERROR)\] ?/;
const GOAL = /^--- \S+ \(\S+\) @ (\S+) ---$/;
const CLASS_TOTALS = /^Tests run: \d+, .*, Time elapsed: /;
const CLASS_NAME = /(?:^Running| --? in) (\S+)$/;
const TOTALS = /^Tests run: (\d{1,9}), Failures: (\d{1,9}), Errors: (\d{1,9}), Skipped: (\d{1,9})(?:, Flakes: \d+)?$/;
const FAILED = /^(.{1,600}?) (?:--)? Time elapsed: [\d.,]+ s(?:ec)? +<<< (?:FAILURE|ERROR)!$/;
const METHOD_THEN_CLASS = /^(.*)\(([\w$.]+)\)$/;
const CLASS_THEN_METHOD = /^((?:[a-z_][\w$]*\.)*[A-Z][\w$]*)(?:\.(.+))?$/;
const TRACE_LINE = /^(?:\s|Caused by: |$)/;
/** javac's "Cart.java:[3,24]", and Kotlin's "Cart.kt:3:24" or "Cart.kt: (3, 24)". */
const COMPILER_ERROR = /^(?:file:\/\/)?(\S[^:]{0,300}\.(?:java|kt|groovy|scala)):(?:\[| \()?(\d{1,9})[,:\]]/;
const CRASH =
  /^(?:The forked VM terminated without|Failed to execute goal .*: There was (?:a timeout|an error) in the fork)/;
const MOST_FOREIGN_LINES = 500;

export const maven: Format = {
  name: "Maven",
  opens: /\[(?:INFO|WARN(?:ING)?|ERROR)\]| T E S T S|Tests run: |Running [\w$.]+$|Results :|Flake(?:s|d tests):/,
  reader(recorder) {
    const [tests, errors] = [new Surefire(recorder), buildErrors(recorder)];
    return { read: (text, at) => [tests.read(text, at), errors.read(text, at)].includes(true) };
  },
};

/** Surefire 2 writes "method(shop.CartTest)", or the method alone for JUnit 5. Surefire 3 writes "shop.CartTest.method". */
function classAndMethod(subject: string, running: string): [className: string, method: string] {
  const [, method = "", inBrackets = ""] = METHOD_THEN_CLASS.exec(subject) ?? [];
  if (inBrackets && (inBrackets === running || inBrackets.includes("."))) return [inBrackets, method];
  const [, className = "", rest = ""] = CLASS_THEN_METHOD.exec(subject) ?? [];
  return className && (className === running || subject.includes(".")) ? [className, rest] : [running, subject];
}

class Surefire implements Reader {
  #module: string | undefined;
  #className = "";
  /** By "class.method". A test is listed again for each rerun, and if its @After fails too. */
  readonly #failures = new Map<string, Failure>();
  #hasRepeats = false;
  /** Faults that Surefire's totals will count as tests. */
  #faults = 0;
  /** The "Results:" headings that have no totals yet. `mvn -q` prints no heading, and totals only after a failure. */
  #headings = 0;
  #trace: { failure?: Failure; hasFrames: boolean } | undefined;
  #isInFlakes = false;
  #lastOwnLine = -Infinity;

  constructor(private readonly recorder: Recorder) {}

  read(text: string, at: number): boolean {
    const line = text.replace(LEVEL, "").trimEnd();
    if (this.#readOwnLine(line, at)) this.#lastOwnLine = at;
    else if (LEVEL.test(text)) this.#trace = undefined;
    else if (this.#trace) this.#readTrace(this.#trace, text, at);
    if (this.#isInFlakes) this.#forgive(line.replace(/\([\w$]+\.[\w$.]+\)$/, ""));
    // Without a level, only their position tells the failures of a class from other lines.
    return (!!this.#trace || this.#isInFlakes) && at - this.#lastOwnLine < MOST_FOREIGN_LINES;
  }

  #readOwnLine(line: string, at: number): boolean {
    const subject = line.endsWith("!") && !CLASS_TOTALS.test(line) && FAILED.exec(line)?.[1];
    const totals = TOTALS.exec(line);
    if (subject) this.#failed(subject, at);
    else if (totals) this.#finish(totals, at);
    else if (line === " T E S T S") this.#start(at);
    else if (CLASS_TOTALS.test(line) || /^Running [\w$.]+$/.test(line)) {
      this.#className = CLASS_NAME.exec(line)?.[1] ?? this.#className;
      this.#trace = line.includes("<<< ") ? { hasFrames: false } : undefined;
    } else if (/^Results ?:$/.test(line)) {
      this.#headings++;
      this.#trace = undefined;
    } else if (/^Flake(?:s|d tests):$/.test(line)) this.#isInFlakes = true;
    else {
      this.#module = GOAL.exec(line)?.[1] ?? this.#module;
      return false;
    }
    return true;
  }

  /** With `mvn -T`, a module starts while another's tests run. It is not the output of one of those tests. */
  #start(at: number): void {
    if (!this.recorder.current) this.recorder.begin(at).folder = this.#module;
  }

  #failed(subject: string, at: number): void {
    const run = this.recorder.recognise(at);
    const [className, method] = classAndMethod(subject, this.#className);
    const key = clip(method ? `${className}.${method}` : className, LINE_BYTES);
    this.#trace = { hasFrames: false };
    if (this.#failures.has(key)) {
      this.#hasRepeats = true;
      return;
    }
    const isFault = WHOLE_CLASS.test(method);
    if (isFault) this.#faults++;
    this.#trace.failure = run[isFault ? "broke" : "failed"](nameOf(className, method), at);
    if (run.kindOf(this.#trace.failure)) this.#failures.set(key, this.#trace.failure);
  }

  /** The message can have any lines. After the first frame, a line that is not the trace's is some test's output. */
  #readTrace(trace: { failure?: Failure; hasFrames: boolean }, text: string, at: number): void {
    if (trace.hasFrames && !TRACE_LINE.test(text)) trace.failure = undefined;
    trace.hasFrames = text.startsWith("\t") || (trace.hasFrames && !text.startsWith("Caused by: "));
    addJvmLine(trace.failure, text, at);
    if (trace.failure && isOutsideTest(text) && this.recorder.recognise(at).turnIntoFault(trace.failure))
      this.#faults++;
  }

  #forgive(key: string): void {
    const [failure, run] = [this.#failures.get(key), this.recorder.current];
    if (!failure || !run) return;
    if (run.kindOf(failure) === "fault") this.#faults--;
    run.withdraw(failure);
    this.#failures.delete(key);
  }

  #finish(totals: RegExpExecArray, at: number): void {
    const [all = 0, failures = 0, errors = 0, skipped = 0] = totals.slice(1).map(Number);
    const faults = Math.min(this.#faults, failures + errors);
    const counted = failures + errors - faults;
    // Surefire 2.12 counts a test once for each of its failures.
    const failed = this.#hasRepeats ? Math.min(counted, this.#failures.size - faults) : counted;
    const passed = Math.max(0, all - failures - errors - skipped);
    const run = this.recorder.finish(at, { passed, failed: Math.max(0, failed), skipped });
    run.isCounted = this.#headings > 0;
    if (failures + errors === 0) run.dropFrom(0);
    this.#headings = Math.max(0, this.#headings - 1);
    this.#faults = this.#headings > 0 ? this.#faults - faults : 0;
    this.#failures.clear();
    this.#trace = undefined;
    this.#hasRepeats = this.#isInFlakes = false;
  }
}

/** Compiler errors, and a test process that died. Maven repeats each of them when it sums up the build. */
function buildErrors(recorder: Recorder): Reader {
  const seen = new Set<string>();
  const budget = recorder.held.names.part(0.25);
  let failure: Failure | undefined;
  let isCrash = false;
  const open = (key: string, line: string, at: number) => {
    if (seen.has(key)) return undefined;
    if (budget.hold(key)) seen.add(key);
    return recorder.diagnostic("error", line, at);
  };
  return {
    read(text, at) {
      const line = text.startsWith("[ERROR] ") ? text.slice(8).trimEnd() : "";
      const [, path, number] = COMPILER_ERROR.exec(line) ?? [];
      if (path) {
        [failure, isCrash] = [open(clip(line, LINE_BYTES), line, at), false];
        failure?.places.push({ path, line: Number(number) });
      } else if (CRASH.test(line)) [failure, isCrash] = [open("crash", line, at), true];
      else if (isCrash && /^(?:Process Exit Code: |Crashed tests:|[\w$.]+$)/.test(line)) addDetail(failure, line, at);
      else if (!isCrash && text.startsWith("  ")) addDetail(failure, text, at);
      else if (!isCrash || !line.startsWith("Command was ")) failure = undefined;
      return failure !== undefined;
    },
  };
}
