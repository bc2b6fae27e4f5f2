/** How each tool says that coverage is under its threshold. */
const UNDER_THRESHOLD = [
  // c8, nyc, vitest and jest.
  /\bCoverage for \w+ \([\d.]+%\) does not meet\b/,
  /\bcoverage threshold for \w+ \([\d.]+%\) not met\b/,
  /\bUncovered (?:count for )?\w+ \(\d+\) exceeds?\b/,
  // node --test.
  /[\d.]+% \w+ coverage does not meet threshold\b/,
  // pytest-cov and coverage.py.
  /\bRequired test coverage of [\d.]+% not reached\b/,
  /\bCoverage failure: total of [\d.]+ is less than\b/,
  // SimpleCov.
  /\bis below the expected minimum coverage\b/,
  // JaCoCo.
  /\bRule violated for \w+ .{0,200}\bcovered ratio is [\d.]+, but expected minimum\b/,
  // cargo tarpaulin.
  /\bCoverage is below the failure threshold\b/,
  // Coverlet.
  /\bThe (?:minimum|total|average) \w+ coverage is below the specified\b/,
];

export function missesCoverage(output: string): boolean {
  return UNDER_THRESHOLD.some((pattern) => pattern.test(output));
}
