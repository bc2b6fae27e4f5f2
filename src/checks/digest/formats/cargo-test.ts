import type { Budget } from "../budget.ts";
import { clip, draftFailure, explainWith, type Failure, LINE_BYTES } from "../failure.ts";
import { countOf, type Format, type Recorder } from "../reader.ts";
import { NEXTEST_OUTPUT, PANIC, RustOutput } from "../rust-output.ts";
import type { SuiteRun } from "../suite-run.ts";

const TARGET = /^ +Running (unittests )?(?:(\S.{0,300}) \(|`)?(?:\S*\/)?(([\w-]{1,200})-[\da-f]{16})\b/;
const DOC_TARGET = /^ +Doc-tests (\S+)$/;
const BANNER = /^running \d+ tests?$/;
const RESULT = /^test (\S.*?)(?: - (?:should panic|compile fail|compile))? \.\.\.(?: (.*))?$/;
const QUIET_FAILURE = /^(\S.*) --- FAILED$/;
const CAPTURED = /^---- (.+) stdout ----$/;
const TOTALS = /^test result: (?:ok|FAILED)\. \d+ passed; /;
const CRASH = /^ {2}process didn't exit successfully: `(.*)` \((.*)\)$/;
const DOCTEST = /^(.+?) - .*\(line (\d{1,9})\)$/;

const MOST_DRAFTS = 200;

interface Target {
  /** The same after every build, so without the hash. */
  name?: string;
  /** The name of its binary. */
  file?: string;
}

function targetIn(text: string): Target | undefined {
  const crate = DOC_TARGET.exec(text)?.[1];
  if (crate) return { name: `${crate} (doc)` };
  const [, isUnit, source, file, binary] = TARGET.exec(text) ?? [];
  // Every crate of a workspace has a src/lib.rs, and a crate's library and program have the same name.
  return file ? { file, name: isUnit && source ? `${binary} (${source})` : (source ?? binary) } : undefined;
}

/** A doctest's line changes with every edit above it. */
const stableName = (name: string) => name.replace(/ (?:- )?\(line \d+\)$/, "");

/** The tests of one binary. Its maps are keyed by the names as libtest prints them. */
class Binary {
  readonly #failures = new Map<string, Failure>();
  readonly #drafts = new Map<string, Failure>();
  /** With --nocapture, a test's output comes between its name and its result. */
  readonly #undecided = new Set<string>();
  /** They must leave room for the list of failures. */
  readonly #undecidedNames: Budget;
  #latest = "";
  /** The names under the last "failures:". */
  #listed: string[] | undefined;
  #output: RustOutput | undefined;
  /** A failure that is not remembered would be counted again in the list, so further ones are left to the totals. */
  #hasTooManyFailures = false;

  constructor(
    readonly run: SuiteRun,
    readonly target: Target,
  ) {
    run.group = target.name;
    this.#undecidedNames = run.held.names.part(0.5);
    // Tests run in parallel, so a binary that stops midway has reported different ones each time.
    run.isCounted = false;
  }

  read(text: string, at: number): boolean {
    const [, name, result = ""] = RESULT.exec(text) ?? [];
    const quietFailure = QUIET_FAILURE.exec(text)?.[1];
    const captured = CAPTURED.exec(text)?.[1];
    if (captured) this.#beginCaptured(captured, at);
    else if (text === "failures:" || text === "successes:") {
      this.#output = undefined;
      this.#listed = text === "failures:" ? [] : undefined;
    } else if (name && !this.#listed) this.#readResult(name, result, at);
    else if (quietFailure && !this.#listed) this.#fail(quietFailure, at);
    else this.#readOutput(text, at);
    return Boolean(this.#output ?? this.#listed?.length === 0) || (Boolean(this.#listed) && text.startsWith("    "));
  }

  /** The list before the totals has the last word on which tests failed. */
  settle(failed: number, at: number): void {
    if (failed > 0) for (const name of this.#listed?.slice(0, failed) ?? []) this.#fail(name, at);
    for (const name of this.#undecided) this.run.passed(stableName(name), at);
    for (const [name, failure] of this.#failures) {
      const [, path, line] = DOCTEST.exec(name) ?? [];
      // A doctest panics at a line of the code that rustdoc made of it.
      if (path) failure.places.unshift({ path, line: Number(line) });
    }
    if (failed === 0) this.run.withdrawFailures();
    this.run.isCounted = true;
  }

  #readResult(name: string, result: string, at: number): void {
    this.#output = undefined;
    this.#latest = name;
    if (/^ok(?: <|$)/.test(result)) {
      this.#dropDraft(name);
      this.run.passed(stableName(name), at);
    } else if (/^ignored(?:,|$)/.test(result)) this.run.skipped(stableName(name), at);
    else if (/^FAILED(?: [<(]|$)/.test(result)) this.#fail(name, at);
    else if (!result.startsWith("bench:")) {
      const kept = this.#undecidedNames.hold(clip(name, LINE_BYTES));
      if (kept) this.#undecided.add(kept);
      this.#output = this.#outputOf(name);
      this.#readOutput(result, at);
    }
  }

  #beginCaptured(name: string, at: number): void {
    // With --show-output, the tests that passed get such a heading too.
    if (!this.#listed) return;
    this.#output = this.#outputOf(name);
    this.#output.failure.at = at;
  }

  #readOutput(text: string, at: number): void {
    // With --nocapture, only the thread's name tells whose panic it is.
    const thread = this.#listed ? undefined : PANIC.exec(text)?.[1];
    const isLatest = thread === "main" || (thread === this.#latest && this.#output);
    if (thread && !isLatest) this.#output = this.#outputOf(thread);
    if (this.#output) {
      if (text === "ok") this.#dropDraft(this.#latest);
      const isResult = !this.#listed && (text === "ok" || text === "FAILED");
      if (isResult || !this.#output.read(text, at)) this.#output = undefined;
    } else if (this.#listed && /^ {4}\S/.test(text)) {
      const kept = this.run.held.names.hold(clip(text.slice(4), LINE_BYTES));
      if (kept) this.#listed.push(kept);
    }
  }

  #outputOf(printedName: string): RustOutput {
    const name = clip(printedName, LINE_BYTES);
    const known = this.#failures.get(name) ?? this.#drafts.get(name);
    if (known || this.#drafts.size >= MOST_DRAFTS) return new RustOutput(known ?? draftFailure());
    const draft = this.run.draft(name);
    if (draft.keepsDetails) this.#drafts.set(name, draft);
    return new RustOutput(draft);
  }

  #dropDraft(printedName: string): void {
    if (this.#drafts.size === 0) return;
    const name = clip(printedName, LINE_BYTES);
    this.run.discard(this.#drafts.get(name));
    this.#drafts.delete(name);
  }

  #fail(printedName: string, at: number): void {
    const name = clip(printedName, LINE_BYTES);
    this.#undecided.delete(name);
    if (this.#failures.has(name) || this.#hasTooManyFailures) return;
    const failure = this.run.failed(stableName(printedName), at);
    explainWith(failure, this.#drafts.get(name));
    this.#dropDraft(name);
    this.#failures.set(name, failure);
    this.#hasTooManyFailures = !this.run.kindOf(failure);
  }
}

function finish(recorder: Recorder, binary: Binary | undefined, text: string, at: number): void {
  const failed = countOf(text, "failed");
  binary?.settle(failed, at);
  recorder.finish(at, { passed: countOf(text, "passed"), failed, skipped: countOf(text, "ignored") });
}

/** A binary that aborts prints no totals. Cargo then names it, and its last words say why it stopped. */
function readCrash(recorder: Recorder, { run, target }: Binary, text: string, at: number): boolean {
  const [, command, how = ""] = CRASH.exec(text) ?? [];
  if (!command?.includes(target.file ?? "/deps/")) return false;
  const failure = run.broke(`the test binary stopped (${how})`, at);
  const output = new RustOutput(failure);
  for (const line of recorder.linesBefore(20))
    if (line.at > run.firstLine && !/^(?:test |error: test failed|Caused by:)/.test(line.text))
      output.read(line.text, line.at);
  recorder.finish(at);
  return true;
}

export const cargoTest: Format = {
  name: "cargo test",
  opens: new RegExp(
    ` +(?:Running|Doc-tests) |running \\d|test |---- |thread '|(?:failures|successes):$|[\\w:]+ --- FAILED$|  process didn't |${NEXTEST_OUTPUT.source}`,
  ),
  reader(recorder) {
    const binaries = new WeakMap<SuiteRun, Binary>();
    const nextestOutput = new RegExp(`^${NEXTEST_OUTPUT.source}`);
    let target: Target = {};
    let isNextests = false;
    return {
      read(text, at) {
        const nextTarget = targetIn(text);
        if (nextTarget) [target, isNextests] = [nextTarget, false];
        else if (nextestOutput.test(text)) isNextests = !text.includes(" STDERR");
        else if (isNextests) isNextests = !TOTALS.test(text);
        else if (BANNER.test(text)) {
          const run = recorder.begin(at);
          binaries.set(run, new Binary(run, target));
        } else {
          const binary = recorder.current && binaries.get(recorder.current);
          if (TOTALS.test(text)) finish(recorder, binary, text, at);
          else if (binary && !readCrash(recorder, binary, text, at)) return binary.read(text, at);
          if (binary?.run.endedAt) binaries.delete(binary.run);
        }
        return false;
      },
    };
  },
};
