import { namesWith, ranIn, type SuiteResult } from "../model/test-results.ts";

// A runner puts files, suites and parameters around the name that a test has in its file.

/** Python, Ruby and Go write "_" where a title has a space. */
const plain = (name: string) => name.replaceAll("_", " ");

/** Whether `reported` is a run of the test that is called `written` in its file, or of one of its cases or subtests. */
export function isRunOf(reported: string, written: string): boolean {
  // A doctest is named for what it documents, which Rust joins with "::".
  const [whole, title] = [plain(reported).replaceAll("::", "."), plain(written).replaceAll("::", ".")];
  if (!title) return false;
  for (let at = whole.indexOf(title); at >= 0; at = whole.indexOf(title, at + 1)) {
    const [before, after] = [whole.slice(0, at), whole.slice(at + title.length)];
    if (/(?:^|[ .#])$/.test(before.slice(-1)) && /^(?:$|[[({/]| > | \()/.test(after)) return true;
  }
  return false;
}

/** Whether any of the `reported` names is a run of the test that is called `written`. */
export function hasRunOf(reported: readonly string[], written: string): boolean {
  return reported.some((name) => isRunOf(name, written));
}

/** Leaves out each test that only groups others in the list, as Go's tests group their subtests. */
export function withoutParents(names: readonly string[]): string[] {
  const parents = new Set(
    names.flatMap((name) => [...name.matchAll(/\/| > /g)].map(({ index }) => name.slice(0, index))),
  );
  return [...new Set(names)].filter((name) => !parents.has(name));
}

/** Whether the run names each test that passed. Many runners only count those. */
export function namesAllPassing(suites: readonly SuiteResult[]): boolean {
  return suites.every((suite) => suite.totals && namesWith("passed", [suite]).length >= suite.totals.passed);
}

/** How many tests ran. node:test reports a file in which none ran as a test that passed. */
export function realTestsIn(suites: readonly SuiteResult[]): number {
  const files = namesWith("passed", suites).filter((name) => /^\S+\.[cm]?[jt]s$/.test(name));
  return suites.reduce((sum, { totals }) => sum + ranIn(totals), 0) - files.length;
}

/** Whether a person's text names this test: by its title, its function, its class or its file. */
export function isNamedIn(text: string, name: string, path?: string): boolean {
  const parts = name.split(/ > |::|#/);
  const title = (parts.at(-1) ?? name).replace(/[[({].*[\])}]$/, "");
  const files = [path, ...parts.filter((part) => /^\S+\.[a-z]{1,4}$/.test(part))].map((file) =>
    file?.split("/").at(-1),
  );
  // Go's "TestCart/empty" is a subtest, and unittest's "tests.Cart.test_tax" is a method.
  const functions = title.includes(" ") ? [] : [title.split("/")[0], title.split(".").at(-1)];
  const classes = name.match(/\b(?:Test[A-Z]\w*|[A-Z]\w*Tests?)\b/g) ?? [];
  const wanted = spaced(text);
  return [title, ...functions, ...classes, ...files].some(
    (words) => words && spaced(words).trim() && wanted.includes(spaced(words)),
  );
}

const spaced = (text: string) =>
  ` ${text
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim()} `;
