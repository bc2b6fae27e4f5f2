/** A problem at a place in a file. The path is relative to the repository's root. */
export interface Finding {
  path: string;
  line: number;
  message: string;
}

/** The tests that a run showed, skipped ones aside. */
export interface Census {
  count: number;
  /** Where the output names every test: JUnit or TAP. A name stands once for each test that has it. */
  names?: readonly string[];
}

/** What a check's output says, in bounded space. */
export interface Digest {
  /** The log's exact totals, then the lines that matter, with the omitted line ranges named. */
  excerpt: string;
  /** Failing tests, or else errors; undefined if the format is unknown. */
  failures?: number;
  findings: Finding[];
  census?: Census;
  /** The same for two outputs that differ only in times, temporary names and the like. */
  signature: string;
}
