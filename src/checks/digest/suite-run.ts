import type { TestStatus, Totals } from "../../model/test-results.ts";
import { shorten } from "../../text/format.ts";
import { type Allowance, type Failure, LINE_BYTES } from "./failure.ts";

export interface NamedTest {
  name: string;
  status: TestStatus;
  at?: number;
  failure?: Failure;
}

/** One run of one test runner, as a reader finds it. It may be added to after its totals, as mocha needs. */
export class SuiteRun {
  tests: NamedTest[] = [];
  /** Failures that are no test's own. */
  faults: Failure[] = [];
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

  /** The line of its totals. Absent if it was cut off before them. */
  endedAt?: number;
  /** The first line that can only be this runner's. A run with neither this nor totals is dropped. */
  recognisedAt?: number;
  /** The runner is known to have started at this line or later. */
  startedAfter = 0;
  #failedParents = 0;

  constructor(
    readonly runner: string,
    private readonly allowance: Allowance,
    /** The prefix that a workspace tool put before its lines, or "". */
    readonly source = "",
    readonly firstLine = 0,
  ) {}

  passed(name: string, at?: number): void {
    this.#add({ name, status: "passed", at });
  }

  /** Also for a test that is disabled, still to do, or expected to fail. */
  skipped(name: string, at?: number): void {
    this.#add({ name, status: "skipped", at });
  }

  /** Call it once for each test, however many of its assertions failed. */
  failed(name: string, at?: number): Failure {
    const failure = this.allowance.newFailure(name, at);
    this.#add({ name, status: "failed", at, failure });
    return failure;
  }

  /** The test has failed, but only its subtest's failure is shown and counted as one. */
  failedThroughSubtest(name: string, at?: number): void {
    this.#failedParents++;
    this.#add({ name, status: "failed", at });
  }

  /** Something failed the run that a green run would not count as a test: a file that did not load, a hook, a crash. */
  broke(name: string, at?: number): Failure {
    const failure = this.allowance.newFailure(name, at);
    if (this.allowance.takeName(this.runner, true)) this.faults.push(failure);
    return failure;
  }

  /** Takes back a failure, such as that of a test which then passed on a retry. */
  withdraw(failure: Failure): void {
    const [test, fault] = [this.tests.findLastIndex((it) => it.failure === failure), this.faults.lastIndexOf(failure)];
    if (test !== -1) this.tests.splice(test, 1);
    if (fault !== -1) this.faults.splice(fault, 1);
    else this.reported.failed--;
    this.allowance.giveBack(this.runner, failure);
  }

  /** Drops the tests that were read from this line on, because those lines were another runner's. */
  dropFrom(line: number): void {
    for (let last = this.tests.at(-1); last && (last.at ?? 0) >= line; last = this.tests.at(-1)) {
      this.tests.pop();
      this.reported[last.status]--;
      this.allowance.giveBack(this.runner, last.failure);
    }
    while ((this.faults.at(-1)?.at ?? -1) >= line) this.allowance.giveBack(this.runner, this.faults.pop());
  }

  get counts(): Totals {
    return this.totals ?? this.reported;
  }

  /** The faults, and the failed tests that were named. */
  get failures(): Failure[] {
    return [...this.faults, ...this.tests.flatMap(({ failure }) => failure ?? [])];
  }

  /** Faults and failed tests, named or not. */
  get failureCount(): number {
    return Math.max(this.counts.failed, this.reported.failed) - this.#failedParents + this.faults.length;
  }

  #add(test: NamedTest): void {
    this.reported[test.status]++;
    test.name = shorten(test.name, LINE_BYTES);
    if (this.allowance.takeName(this.runner, test.status === "failed")) this.tests.push(test);
  }
}
