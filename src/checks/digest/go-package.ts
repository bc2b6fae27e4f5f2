import { explainWith, type Failure, type Line } from "./failure.ts";
import { Messages } from "./go-output.ts";
import type { SuiteRun } from "./suite-run.ts";

export const LAST_LINES = 6;
export const MESSAGE = /^ +[^\s:]+\.go:\d+:(?: |$)/;

/** A failed test whose subtests and messages may still follow. */
interface Failed {
  name: string;
  at: number;
  indent: number;
  messages: Messages;
  panic?: Failure;
}

export const topLevelOf = (name: string) => name.replace(/\/.*/, "");

/** A crash's stack is a better place than any message before it. */
export function addCrash(failure: Failure, crash: Failure): void {
  const earlier = failure.places.splice(0);
  explainWith(failure, crash);
  failure.places.push(...earlier);
}

/** The output of one package's tests. */
export class Package {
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
    const key = this.running.has(top) ? top : word === "RUN" && name === top && this.run.held.names.hold(top);
    if (key) this.running.set(key, at);
  }

  /** Returns false if the line is only quoted in a message. */
  readVerdict(word: string, name: string, indent: number, at: number): boolean {
    const top = topLevelOf(name);
    if (name === top ? indent > 0 : top !== this.#lastTopLevel && !this.running.has(top)) return false;
    if (name === top && this.running.delete(top)) this.run.held.names.drop(top);
    else if (name === top) {
      if (word === "FAIL" && this.running.size > 0) return false;
      this.hasLostStart ||= word !== "FAIL";
    }
    this.recordFailed(indent);
    [this.#lastTopLevel, this.closing, this.current] = [top, "", ""];
    const messages = this.#messages.get(name);
    if (word === "FAIL") {
      this.#failed.push({ name, at, indent, messages: messages ?? new Messages(this.run.held.lines.part()) });
      for (const { index } of name.matchAll(/\//g)) this.#noteFailedSubtestOf(name.slice(0, index));
    } else {
      messages?.budget.release();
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
    if (last?.name.startsWith("Example")) last.messages.add(text, at, last.messages.isEmpty);
    else if (last && indent !== -1) {
      this.recordFailed(indent);
      const messages = this.#failed.at(-1)?.messages;
      messages?.add(text, at, isFirst || messages.isEmpty);
    } else if (this.current && (isFirst || indent >= 8)) this.#messagesOfCurrent()?.add(text, at, isFirst);
  }

  /** Go reports a test that panics as failed, and then prints the panic. Any other crash has no verdict before it. */
  claim(crash: Failure): boolean {
    const last = this.#failed.at(-1);
    if (!last || crash.name.includes("test timed out")) return false;
    if (!last.messages.isEmpty && !crash.name.includes("[recovered")) return false;
    [last.panic, this.hasPanicked] = [crash, true];
    return true;
  }

  /** Records the failed tests that are indented this far or further, since nothing more can follow for them. */
  recordFailed(indent = 0): void {
    for (let last = this.#failed.at(-1); last && last.indent >= indent; last = this.#failed.at(-1)) {
      this.#failed.pop();
      const { name, at, messages, panic } = last;
      const hasFailedSubtest = this.#failedThroughSubtest.delete(name);
      if (hasFailedSubtest) this.run.held.names.drop(name);
      if (!hasFailedSubtest || !messages.isEmpty) this.#lastFailure = this.run.failed(name, at);
      else if (this.run.isCounted) this.run.failedThroughSubtest(name, at);
      messages.budget.release();
      if (!this.#lastFailure) continue;
      if (panic) addCrash(this.#lastFailure, panic);
      messages.explain(this.#lastFailure);
    }
  }

  #noteFailedSubtestOf(parent: string): void {
    const kept = !this.#failedThroughSubtest.has(parent) && this.run.held.names.hold(parent);
    if (kept) this.#failedThroughSubtest.add(kept);
  }

  #messagesOfCurrent(): Messages | undefined {
    const known = this.#messages.get(this.current);
    if (known) return known;
    const messages = new Messages(this.run.held.lines.part());
    const name = messages.budget.hold(this.current);
    return name ? this.#messages.set(name, messages).get(name) : undefined;
  }
}
