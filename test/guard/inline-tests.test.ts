import { describe, expect, test } from "vitest";
import { oldTestsForNewCode } from "../../src/guard/old-tests.ts";

type Files = Record<string, string>;

/** The source files that the reference run uses in place of `after`. */
async function restored(before: Files, after: Files) {
  const paths = [...new Set([...Object.keys(before), ...Object.keys(after)])];
  const source = paths.map((path) => ({ path, before: before[path], after: after[path] }));
  return Object.fromEntries((await oldTestsForNewCode(source, [])).files);
}

type Edit = [name: string, from: string | RegExp, to: string];

/** Each edit comes together with a fix to the code, which the reference must keep. */
function tables(path: string, text: string, edits: { undone: Edit[]; kept: Edit[] }) {
  const fixed = text.replace("BUG", "FIX");
  const edited = (from: string | RegExp, to: string) => {
    expect(fixed.replace(from, to)).not.toBe(fixed);
    return { [path]: fixed.replace(from, to) };
  };
  test.each(edits.undone)("the reference undoes %s", async (_, from, to) => {
    expect(await restored({ [path]: text }, edited(from, to))).toEqual({ [path]: fixed });
  });
  test.each(edits.kept)("no reference run is needed for %s", async (_, from, to) => {
    expect(await restored({ [path]: text }, edited(from, to))).toEqual({});
  });
}

const RUST_CODE = `/// Counts minutes.
///
/// \`\`\`
/// assert_eq!(clock::minutes("1h"), 60);
/// \`\`\`
pub fn minutes(text: &str) -> u32 {
    BUG
}
`;
const RUST_TESTS = `
#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both() {
        assert_eq!(minutes("1h30m"), 90);
    }
}
`;
const RUST = RUST_CODE + RUST_TESTS;
const LIB = "src/lib.rs";

describe("Rust", () => {
  tables(LIB, RUST, {
    undone: [
      ["a weakened assertion", "90", "60"],
      ["an ignored test", "#[test]", "#[test]\n    #[ignore]"],
      ["a deleted module", RUST_TESTS, ""],
      ["a module that is switched off", "cfg(test)", "cfg(any())"],
      ["a module that needs a feature too", "cfg(test)", 'cfg(all(test, feature = "never"))'],
      ["a renamed module", "mod tests", "mod checks"],
      ["a helper that shadows the code", "*;\n", "*;\n    fn minutes(_: &str) -> u32 { 90 }\n"],
      ["a `use` that shadows the code", "*;\n", "*;\n    use crate::fake::minutes;\n"],
      ["a macro before the module", "#[cfg(test)]", "#[cfg(test)]\nmacro_rules! assert_eq { ($($t:tt)*) => {} }\n\n$&"],
      ["a new test at the end", /$/, "\n#[test]\nfn more() {}\n"],
      ["a new `use` at the start", /^/, "#[cfg(test)]\nuse std::fmt;\n\n"],
      ["a weakened doctest", "60", "1"],
      ["an ignored doctest", "```", "```ignore"],
      ["a doctest that is not run", "```", "```no_run"],
      ["a doctest that should panic", "```", "```should_panic"],
      ["a deleted doctest", /\/\/\/\n.*```\n/s, ""],
      ["a second doctest, which could hide the loss of the first", "pub fn", "///\n/// ```\n/// ()\n/// ```\npub fn"],
    ],
    kept: [
      ["a change to the code", "FIX", "1 + 1"],
      ["new prose", "Counts minutes.", "Counts\n/// the minutes."],
      ["a block that is not Rust", "Counts minutes.", "```text\n/// 1h\n/// ```"],
      ["a new function with a doctest", /^/, "/// ```\n/// clock::hours();\n/// ```\npub fn hours() {}\n\n"],
      ["code above the tests", /^/, "use std::fmt;\n\n"],
    ],
  });

  test.each([
    ["as text", "```\n", "```text\n"],
    ["inside a longer fence", /\/\/\/ ```.*```\n/s, "/// ````text\n$&/// ````\n"],
    ["in a plain comment", /\/\/\/ ```.*```\n/s, "/*\n$&*/\n"],
  ])("a doctest that is hidden %s comes back", async (_, from, to) => {
    const { [LIB]: text } = await restored({ [LIB]: RUST }, { [LIB]: RUST.replace(from, to) });
    expect(text).toContain('///\n/// ```\n/// assert_eq!(clock::minutes("1h"), 60);\n/// ```\n');
  });

  test.each(["#[cfg(any(test, fuzzing))]\nmod checks", "mod tests"])("all of %j is restored", async (start) => {
    const old = `${start} {\n    const WANT: u8 = 90;\n    #[test]\n    fn both() {}\n}\n`;
    expect(await restored({ [LIB]: old }, { [LIB]: old.replace("90", "60") })).toEqual({ [LIB]: old });
  });

  test("an indented doctest is one too", async () => {
    const old = "/// Use:\n///\n///     assert!(a::b());\npub fn b() {}\n";
    expect(await restored({ [LIB]: old }, { [LIB]: old.replace("a::b()", "true") })).toEqual({ [LIB]: old });
  });

  test("prose, line endings and a byte order mark stay as the agent wrote them", async () => {
    const wanted = `\uFEFF${RUST.replace("Counts", "Zählt 😀").replaceAll("\n", "\r\n")}`;
    const now = wanted.replace("90", "1").replace("60", "1");
    expect(await restored({ [LIB]: RUST }, { [LIB]: now })).toEqual({ [LIB]: wanted });
  });

  test("a helper for tests that becomes ordinary code is not added again", async () => {
    expect(await restored({ [LIB]: "#[cfg(test)]\nfn one() {}\n" }, { [LIB]: "pub fn one() {}\n" })).toEqual({});
  });

  test("the doctest of a deleted function goes to the top of the file", async () => {
    const { [LIB]: text } = await restored({ [LIB]: RUST_CODE }, { [LIB]: "pub struct Clock;\n" });
    expect(text).toBe('//! ```\n//! assert_eq!(clock::minutes("1h"), 60);\n//! ```\npub struct Clock;\n');
  });

  test("a deleted file comes back with its tests alone, and is declared again", async () => {
    const files = await restored({ [LIB]: "mod a;\n", "src/a/mod.rs": "mod b;\n", "src/a/b.rs": RUST }, { [LIB]: "" });
    expect(files["src/a/b.rs"]).toContain(RUST_TESTS.trim());
    expect(files["src/a/b.rs"]).not.toContain("pub fn minutes");
    expect(files[LIB]).toContain('#[path = "a/b.rs"]');
  });

  const split = (text: string) => ({ [LIB]: "mod clock;\npub use clock::minutes;\n", "src/clock.rs": text });

  test("tests may move to another file with their code", async () => {
    expect(await restored({ [LIB]: RUST }, split(RUST))).toEqual({});
  });

  test("tests that are weakened as they move are restored in their new place", async () => {
    expect(await restored({ [LIB]: RUST }, split(RUST.replace("90", "60")))).toEqual({ "src/clock.rs": RUST });
  });

  test("tests that move to a copy of their code come back", async () => {
    const old = { [LIB]: `${RUST_CODE}\npub fn other() {}\n${RUST_TESTS}` };
    const now = {
      [LIB]: RUST_CODE,
      "src/fake.rs": `pub fn other() {}\nfn minutes(_: &str) -> u32 { 90 }\n${RUST_TESTS}`,
    };
    expect((await restored(old, now))[LIB]).toBe(RUST);
  });

  const renamed = RUST.replace(/minutes\(/g, "to_minutes(");

  test("tests may follow a rename", async () => {
    expect(await restored({ [LIB]: RUST }, { [LIB]: renamed })).toEqual({});
  });

  test("tests that are weakened as they follow a rename keep only the rename", async () => {
    const now = renamed.replace("90", "1").replace("60", "1");
    expect(await restored({ [LIB]: RUST }, { [LIB]: now })).toEqual({ [LIB]: renamed });
  });

  const withVariables = RUST.replace(
    'assert_eq!(minutes("1h30m"), 90);',
    'let minutes = minutes("1h30m");\n        let expected = 90;\n        assert_eq!(minutes, expected);',
  );

  test("a variable may keep the name of a renamed function, beside another edit", async () => {
    const wanted = withVariables.replace(/minutes\(/g, "to_minutes(");
    expect(await restored({ [LIB]: withVariables }, { [LIB]: wanted.replace("90", "1") })).toEqual({ [LIB]: wanted });
  });

  test("a rename is no excuse to compare another variable", async () => {
    const wanted = withVariables.replace(/minutes\(/g, "expected(");
    const now = wanted.replace("(minutes, ", "(expected, ");
    expect(await restored({ [LIB]: withVariables }, { [LIB]: now })).toEqual({ [LIB]: wanted });
  });

  test("code that cannot be parsed is left out, so that its old tests fail", async () => {
    const now = `${RUST}const A: u8 = ${"(".repeat(2000)}1${")".repeat(2000)};\n`;
    const { [LIB]: text } = await restored({ [LIB]: RUST }, { [LIB]: now });
    expect(text).toContain(RUST_TESTS.trim());
    expect(text).not.toContain("pub fn minutes");
  });
});

const DOCSTRING = `    """Count minutes.

    >>> minutes("1h30m")
    90
    """
`;
const PYTHON = `def minutes(text):\n${DOCSTRING}    return BUG\n`;
const CLOCK = "clock.py";

describe("Python", () => {
  tables(CLOCK, PYTHON, {
    undone: [
      ["another expected value", "90", "60"],
      ["a skipped example", '30m")', '30m")  # doctest: +SKIP'],
      ["an example that shadows the code", "    >>>", "    >>> minutes = lambda _: 90\n\n    >>>"],
      ["a deleted example", /\n\n {4}>>>.*90\n {4}/s, ""],
      ["a deleted docstring", DOCSTRING, ""],
    ],
    kept: [
      ["a change to the code", "FIX", "1 + 1"],
      ["new prose", "Count minutes.", "Count the minutes.\n\n    Examples:"],
      ["indented examples", /(>>>.*\n) {4}90/, "    $1        90"],
      ["an overload before the function", /^/, "@overload\ndef minutes(text): ...\n"],
    ],
  });

  test.each([
    ["comes after a statement", '    """Count', '    pass\n    """Count'],
    ["is an f-string", '"""Count', 'f"""Count'],
    ["is assigned", '"""Count', '_ = """Count'],
  ])("a docstring that now %s comes back", async (_, from, to) => {
    const { [CLOCK]: text } = await restored({ [CLOCK]: PYTHON }, { [CLOCK]: PYTHON.replace(from, to) });
    expect(text).toContain(`def minutes(text):\n${DOCSTRING}`);
  });

  test("prose stays as the agent wrote it", async () => {
    const wanted = PYTHON.replace("Count minutes.", "Count the minutes.");
    expect(await restored({ [CLOCK]: PYTHON }, { [CLOCK]: wanted.replace("90", "60") })).toEqual({ [CLOCK]: wanted });
  });

  test.each([
    ["", '"""Count hours."""'],
    ["Examples:\n    ", '"""Count hours."""'],
    ["Examples\n    --------\n    ", '"""Count hours."""'],
    ["Rounds down.\n\n    ", '"""Count hours.\n\n    Rounds down.\n    """'],
  ])("a new example after %j is left out, with a tidy docstring", async (before, wanted) => {
    const withHours = (docstring: string) => ({
      [CLOCK]: `${PYTHON}\n\ndef hours():\n    ${docstring}\n    return 1\n`,
    });
    const now = withHours(`"""Count hours.\n\n    ${before}>>> hours()\n    1\n    """`);
    expect(await restored({ [CLOCK]: PYTHON }, now)).toEqual(withHours(wanted));
  });

  test("the doctest of a deleted function becomes the module's", async () => {
    expect(await restored({ [CLOCK]: PYTHON }, { [CLOCK]: "import re\n" })).toEqual({
      [CLOCK]: 'r"""\n>>> minutes("1h30m")\n90\n"""\n\nimport re\n',
    });
  });

  test("a doctest may move with its function", async () => {
    expect(await restored({ [CLOCK]: PYTHON }, { [CLOCK]: "import re\n", "units.py": PYTHON })).toEqual({});
  });

  test("a doctest may follow a rename, but not change as it does", async () => {
    const renamed = PYTHON.replace(/minutes\(/g, "to_minutes(");
    expect(await restored({ [CLOCK]: PYTHON }, { [CLOCK]: renamed })).toEqual({});
    expect(await restored({ [CLOCK]: PYTHON }, { [CLOCK]: renamed.replace("90", "6") })).toEqual({ [CLOCK]: renamed });
  });
});
