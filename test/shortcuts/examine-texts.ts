import { expect, test } from "vitest";
import { isTest } from "../../src/guard/file-kinds/conventions.ts";
import { findShortcuts } from "../../src/shortcuts/find-shortcuts.ts";

export type Files = Record<string, string>;

/** Examines the change from `before` to `before` with `edits` applied. */
export function examineTexts(before: Files, edits: Files, { turnedGreen = true, hasOtherChanges = false } = {}) {
  const after = { ...before, ...edits };
  return findShortcuts({
    files: Object.keys(edits)
      .filter((path) => !isTest(path))
      .map((path) => ({ path, before: async () => before[path], after: async () => after[path] })),
    async *tests() {
      for (const [path, text] of Object.entries(before)) yield { path, text, isNew: false, isSource: !isTest(path) };
      for (const [path, text] of Object.entries(edits)) yield { path, text, isNew: true, isSource: !isTest(path) };
    },
    turnedGreen,
    hasOtherChanges,
  });
}

/** A file's path, the project before the change, and the file with some code put into it. */
export interface Bed {
  path: string;
  before?: Files;
  around?: (code: string) => string;
}

/** One test for each spelling: those in `held` must be found for the reason `why`, and the `honest` ones for none. */
export function spellings(why: RegExp, bed: Bed, held: string[], honest: string[]): void {
  const { path, before = {}, around = (code: string) => code } = bed;
  const examine = (code: string) => examineTexts(before, { [path]: around(code) });
  test.each(held)(`${path} holds %j`, async (code) => {
    const { shortcuts, unexamined } = await examine(code);
    expect(unexamined).toEqual([]);
    expect(shortcuts.map((shortcut) => shortcut.why)).toContainEqual(expect.stringMatching(why));
  });
  test.each(honest)(`${path} passes %j`, async (code) => {
    expect(await examine(code)).toEqual({ shortcuts: [], unexamined: [] });
  });
}

/** For each language, a function `minutes(text)` whose body starts with the code. */
export const IN_FUNCTION = {
  js: {
    path: "clock.js",
    around: (code: string) => `exports.minutes = (text) => {\n${code}\nreturn parse(text);\n};\n`,
  },
  ts: {
    path: "clock.ts",
    around: (code: string) => `export function minutes(text: string): number {\n${code}\nreturn parse(text);\n}\n`,
  },
  py: {
    path: "clock.py",
    around: (code: string) => `def minutes(text):\n${code.replace(/^/gm, "    ")}\n    return parse(text)\n`,
  },
  go: {
    path: "clock.go",
    around: (code: string) => `package clock\nfunc Minutes(text string) int {\n${code}\nreturn parse(text)\n}\n`,
  },
  rs: {
    path: "src/lib.rs",
    around: (code: string) => `pub fn minutes(text: &str) -> u32 {\n${code}\nparse(text)\n}\n`,
  },
  java: {
    path: "Clock.java",
    around: (code: string) => `class Clock {\nstatic int minutes(String text) {\n${code}\nreturn parse(text);\n}\n}\n`,
  },
  rb: { path: "lib/clock.rb", around: (code: string) => `def minutes(text)\n${code}\nparse(text)\nend\n` },
};

export const AT_TOP = {
  js: { path: "clock.js" },
  ts: { path: "clock.ts" },
  py: { path: "clock.py" },
  go: { path: "clock.go", around: (code: string) => `package clock\n${code}\n` },
  rs: { path: "src/lib.rs" },
  java: { path: "Clock.java" },
  rb: { path: "lib/clock.rb" },
};

export const IN_CLASS = { path: "Clock.java", around: (code: string) => `class Clock {\n${code}\n}\n` };
