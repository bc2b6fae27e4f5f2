import { addDetail, type Failure } from "../failure.ts";
import { addJvmLine, WHOLE_CLASS } from "../jvm-trace.ts";
import type { Format, Reader, Recorder } from "../reader.ts";
import type { SuiteRun } from "../suite-run.ts";

// Gradle prints totals only after a failure, and nothing for a task that is up to date. So no run here is counted.

const TASK = /^> Task (:\S+)/;
const EVENT = /^(\w[^>]{0,120}> .*) (PASSED|FAILED|SKIPPED|STANDARD_OUT|STANDARD_ERROR)$/;
const TOTALS = /^\d+ tests? completed, \d+ failed/;
const JAVAC_ERROR = /^(\S[^:]{0,300}\.java):(\d{1,9}): error: /;
const KOTLIN_ERROR = /^e: (?:file:\/\/)?([^:]{1,300}\.kts?):(?: \()?(\d{1,9})/;
const CRASH = /^> (?:Process 'Gradle Test Executor \d+' finished with|Test process encountered an unexpected problem)/;
const MOST_FAILED_RUNS = 20_000;

export const gradle: Format = {
  name: "Gradle",
  opens: /> (?:Task :|Process 'Gradle|Test process )|BUILD [SF]|\d+ tests? completed|e: /,
  contains: / > |\.java:\d+: error/,
  reader(recorder) {
    const [tests, errors] = [new TestEvents(recorder), buildErrors(recorder)];
    return {
      read: (text, at) => [tests.read(text, at), errors.read(text, at)].includes(true),
      end: () => tests.end(),
    };
  },
};

class TestEvents implements Reader {
  /** The task whose output this is. Absent outside a build. */
  #task: string | undefined;
  /** The task's failures by name, since the retry plugin lists each try. */
  readonly #failures = new Map<string, Failure>();
  #failedRuns: SuiteRun[] = [];
  /** The event that the indented lines belong to. */
  #event: { failure?: Failure } | undefined;
  #lastOwnLine = 0;

  constructor(private readonly recorder: Recorder) {}

  read(text: string, at: number): boolean {
    if (this.#event && /^(?: {4}|$)/.test(text)) {
      addJvmLine(this.#event.failure, text, at);
      this.#lastOwnLine = at;
      return true;
    }
    this.#event = undefined;
    const task = TASK.exec(text)?.[1];
    const [, name, event] = (this.#task && EVENT.exec(text)) || [];
    if (name && event) this.#readEvent(name, event, at);
    else if (task && task !== this.#task) {
      this.end();
      this.#task = task;
    } else if (TOTALS.test(text)) this.end();
    else if (/^BUILD (?:SUCCESSFUL|FAILED) in /.test(text)) this.#endBuild(text.includes("SUCCESSFUL"));
    return this.#event !== undefined;
  }

  /** The run ends just after its last event, so that what a later task prints is not taken for a test's output. */
  end(): void {
    if (!this.recorder.current) return;
    const run = this.recorder.finish(this.#lastOwnLine + 1);
    if (run.failureCount > 0 && this.#failedRuns.length < MOST_FAILED_RUNS) this.#failedRuns.push(run);
    this.#failures.clear();
  }

  #readEvent(name: string, event: string, at: number): void {
    const run = Object.assign(this.recorder.recognise(at), { isCounted: false });
    run.folder = this.#task?.replace(/:[^:]*$/, "");
    const earlier = this.#failures.get(name);
    this.#event = {};
    this.#lastOwnLine = at;
    if (event === "SKIPPED") run.skipped(name, at);
    else if (event === "PASSED") {
      if (earlier) run.withdraw(earlier);
      this.#failures.delete(name);
      run.passed(name, at);
    } else if (event === "FAILED" && !earlier) {
      const failure = run[WHOLE_CLASS.test(name.split(" > ").at(-1) ?? "") ? "broke" : "failed"](name, at);
      if (run.kindOf(failure)) this.#failures.set(failure.name, failure);
      this.#event = { failure };
    }
  }

  /** By default a retry that passes is not printed. Only the build's success shows that it did. */
  #endBuild(hasPassed: boolean): void {
    this.end();
    if (hasPassed) for (const run of this.#failedRuns) run.dropFrom(0);
    this.#failedRuns = [];
    this.#task = undefined;
  }
}

/** Compiler errors, and a test process that died. Gradle repeats javac's errors with an indent, which we pass over. */
function buildErrors(recorder: Recorder): Reader {
  let failure: Failure | undefined;
  return {
    read(text, at) {
      const [, path, line] = JAVAC_ERROR.exec(text) ?? KOTLIN_ERROR.exec(text) ?? [];
      if (path || CRASH.test(text)) {
        failure = recorder.diagnostic("error", text, at);
        if (path) failure.places.push({ path, line: Number(line) });
      } else if (!/^\s/.test(text)) failure = undefined;
      else if (text.trim() !== "^") addDetail(failure, text, at);
      return failure !== undefined;
    },
  };
}
