import type { TestStatus, Totals } from "../../model/test-results.ts";
import type { Held } from "./budget.ts";
import { type Allowance, clip, DETAILS_BYTES, draftFailure, type Failure, LINE_BYTES } from "./failure.ts";

interface NamedTest {
  name: string;
  status: TestStatus;
  at?: number;
  /** Absent for a test that failed only through a subtest. */
  failure?: Failure;
}

const MOST_TESTS = 1e9;
const MOST_UNSWEPT = 1000;

/** The ledger takes only whole numbers that are not negative, whatever a log says or a reader makes of it. */
const asCount = (number: number) => Math.min(Math.max(0, Math.trunc(number) || 0), MOST_TESTS);

/** One run of one test runner, as a reader finds it. It may be added to after its totals, as mocha needs. */
export class SuiteRun {
  /** Each test that was reported, even if its name could not be kept. */
  readonly reported: Totals = { passed: 0, failed: 0, skipped: 0 };
  /** The runner's own totals. If it prints none, `reported` stands in. */
  totals?: Totals;
  /** Set it to false if the runner would print no count had all passed. Such a run is left out of the census. */
  isCounted = true;
  /** Put before each test's name. For runners that name the package or the file only at the end. */
  group?: string;
  /** A path or a package's name, by which to choose among files of the same name. */
  folder?: string;
  /** Charge what you hold for this run to these. They are released when it ends, so let go of it then. */
  readonly held: Held;

  /** The line of its totals. Absent if it was cut off before them. */
  endedAt?: number;
  /** The first line that can only be this runner's. A run with neither this nor totals is dropped. */
  recognisedAt?: number;
  /** The runner is known to have started at this line or later. */
  startedAfter = 0;

  #tests: NamedTest[] = [];
  #faults: Failure[] = [];
  /** The failures that are named. One that is withdrawn leaves this at once, and the lists at the next sweep. */
  readonly #kinds = new Map<Failure, "test" | "fault">();
  #unswept = 0;
  #failedParents = 0;

  constructor(
    readonly runner: string,
    private readonly allowance: Allowance,
    /** The prefix that a workspace tool put before its lines, or "". */
    readonly source = "",
    public firstLine = 0,
  ) {
    this.held = { names: allowance.held.names.part(), lines: allowance.held.lines.part() };
  }

  passed(name: string, at?: number): void {
    this.#add(name, "passed", at);
  }

  /** Also for a test that is disabled, still to do, or expected to fail. */
  skipped(name: string, at?: number): void {
    this.#add(name, "skipped", at);
  }

  /** Call it once for each test, however many of its assertions failed. */
  failed(name: string, at?: number): Failure {
    const failure = this.allowance.newFailure(name, at);
    this.#add(name, "failed", at, failure);
    return failure;
  }

  /** The test has failed, but only its subtest's failure is shown and counted as one. */
  failedThroughSubtest(name: string, at?: number): void {
    this.#failedParents++;
    this.#add(name, "failed", at);
  }

  /** Something failed the run that a green run would not count as a test: a file that did not load, a hook, a crash. */
  broke(name: string, at?: number): Failure {
    const failure = this.allowance.newFailure(name, at);
    if (this.allowance.takeName(this.runner, true)) this.#addFault(failure);
    return failure;
  }

  /** One of many drafts that a reader holds. It keeps details only if there is room for them. */
  draft(name: string, at?: number): Failure {
    return draftFailure(name, at, this.held.lines.take(DETAILS_BYTES));
  }

  /** For a draft that is of no more use while the run goes on. */
  discard(draft: Failure | undefined): void {
    if (draft?.keepsDetails) this.held.lines.release(DETAILS_BYTES);
  }

  /** Undefined if the failure has been withdrawn, or is one of so many that it is only counted. */
  kindOf(failure: Failure): "test" | "fault" | undefined {
    return this.#kinds.get(failure);
  }

  /** Takes back a failure, such as that of a test which then passed on a retry. */
  withdraw(failure: Failure): void {
    const kind = this.#kinds.get(failure);
    if (!kind) return;
    this.#forget(failure);
    if (kind === "test") this.#unlistTest(failure);
    else this.#leaveForSweep();
  }

  /** For totals that are green, so that what failed was a test's output or passed later. Returns the named ones. */
  withdrawFailures(kind?: "test" | "fault"): Failure[] {
    const withdrawn = [...this.#kinds].flatMap(([failure, its]) => (!kind || its === kind ? failure : []));
    for (const failure of withdrawn) this.withdraw(failure);
    if (kind === "fault") return withdrawn;
    if (this.#failedParents > 0) this.keepNames(({ status }) => status !== "failed");
    this.reported.failed = this.#failedParents = 0;
    return withdrawn;
  }

  /** For a failure that was taken for a test's. Returns false if it is not one. */
  turnIntoFault(failure: Failure): boolean {
    if (this.#kinds.get(failure) !== "test") return false;
    this.#addFault(failure);
    this.#unlistTest(failure);
    return true;
  }

  /** Forgets the names of the other tests, which are still counted. A failure's name is always kept. */
  keepNames(isKept: (test: NamedTest) => boolean): void {
    this.#tests = this.tests.filter((test) => test.failure || isKept(test));
  }

  /** Drops the tests that were read from this line on, because those lines were another runner's. */
  dropFrom(line: number): void {
    this.#sweep();
    for (let last = this.#tests.at(-1); last && (last.at ?? 0) >= line; last = this.#tests.at(-1)) {
      this.#tests.pop();
      this.reported[last.status]--;
      if (last.failure) this.#forget(last.failure);
      else this.allowance.giveBack(this.runner, last.status === "failed");
      if (last.status === "failed" && !last.failure) this.#failedParents--;
    }
    for (let last = this.#faults.at(-1); last && (last.at ?? 0) >= line; last = this.#faults.at(-1)) {
      this.#faults.pop();
      this.#forget(last);
    }
    // The tests that were only counted have no line.
    if (line === 0) this.reported.passed = this.reported.failed = this.reported.skipped = this.#failedParents = 0;
  }

  /** The run has ended or has been dropped, so its reader holds nothing more for it. */
  releaseHeld(): void {
    this.held.names.release();
    this.held.lines.release();
  }

  get tests(): readonly NamedTest[] {
    this.#sweep();
    return this.#tests;
  }

  /** Failures that are no test's own. */
  get faults(): readonly Failure[] {
    this.#sweep();
    return this.#faults;
  }

  get counts(): Totals {
    const { passed, failed, skipped } = this.totals ?? this.reported;
    return { passed: asCount(passed), failed: asCount(failed), skipped: asCount(skipped) };
  }

  /** The faults, and the failed tests that were named. */
  get failures(): Failure[] {
    return [...this.faults, ...this.tests.flatMap(({ failure }) => failure ?? [])];
  }

  /** Faults and failed tests, named or not. */
  get failureCount(): number {
    return asCount(Math.max(this.counts.failed, this.reported.failed) - this.#failedParents) + this.faults.length;
  }

  #add(name: string, status: TestStatus, at?: number, failure?: Failure): void {
    this.reported[status]++;
    if (!this.allowance.takeName(this.runner, status === "failed")) return;
    this.#tests.push({ name: failure?.name ?? clip(name, LINE_BYTES), status, at, failure });
    if (failure) this.#kinds.set(failure, "test");
  }

  #addFault(failure: Failure): void {
    this.#faults.push(failure);
    this.#kinds.set(failure, "fault");
  }

  #forget(failure: Failure): void {
    this.#kinds.delete(failure);
    this.allowance.giveBack(this.runner, true, failure.keepsDetails);
  }

  #unlistTest(failure: Failure): void {
    this.reported.failed--;
    if (this.#tests.at(-1)?.failure === failure) this.#tests.pop();
    else this.#leaveForSweep();
  }

  /** Searching the lists for each withdrawn failure would take quadratic time. */
  #leaveForSweep(): void {
    if (++this.#unswept > MOST_UNSWEPT) this.#sweep();
  }

  #sweep(): void {
    if (this.#unswept === 0) return;
    this.#unswept = 0;
    this.#tests = this.#tests.filter(({ failure }) => !failure || this.#kinds.get(failure) === "test");
    this.#faults = this.#faults.filter((fault) => this.#kinds.has(fault));
  }
}
