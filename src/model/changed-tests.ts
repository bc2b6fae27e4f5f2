/** A file in which a change adds or edits tests, or something that tests use. */
export interface ChangedTestFile {
  path: string;
  /** All its tests, as they are written. Undefined if it cannot be parsed, as with a fixture or another language. */
  tests?: { name: string; asserts: boolean; isChanged: boolean }[];
  /** Whether it has an assertion anywhere, as a script or a helper may have outside any test. */
  hasAssertion: boolean;
  hasSyntaxError: boolean;
}
