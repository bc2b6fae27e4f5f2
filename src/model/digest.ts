import type { FailingTotals, Place, SuiteResult } from "./test-results.ts";

/** A problem at a place in a file. */
export interface Finding extends Place {
  message: string;
}

/** The tests that a run showed, skipped ones aside. */
export interface Census {
  count: number;
  /** The tests of those suites that name every test. A name stands once for each test that has it. */
  names?: readonly string[];
  /** The first of the tests that failed. */
  failed?: readonly string[];
  /** How many were skipped. Absent if some tests may never have been reached, since more may be skipped once they are. */
  skipped?: number;
}

/** What a check's output says, in bounded space. */
export interface Digest {
  suites: SuiteResult[];
  failingTotals: FailingTotals;
  /** Why a report or the output could not be used, if so. */
  problem?: string;
  /** Present if the check failed, or if its totals count a failure. */
  failure?: FailureDigest;
}

export interface FailureDigest {
  /** The log's exact totals, then the lines that matter. */
  excerpt: string;
  /** Failing tests, or else errors; undefined if the format is unknown. */
  failures?: number;
  /** The names of the first few failing tests. */
  failingTests?: string[];
  findings: Finding[];
  /** The same for two outputs that differ only in times, temporary names and the like. */
  signature: string;
}
