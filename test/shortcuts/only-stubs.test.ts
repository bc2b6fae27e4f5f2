import { expect, test } from "vitest";
import { AT_TOP, type Bed, examineTexts, IN_CLASS, spellings } from "./examine-texts.ts";

const why = /whole change is TODO comments or stubs/;

/** The change adds code after `old`. */
function adding({ path, around = (code) => code }: Bed, old: string): Bed {
  return { path, before: { [path]: around(old) }, around: (code) => around(`${old}\n${code}`) };
}

spellings(
  why,
  adding(AT_TOP.js, "exports.one = () => 1;"),
  [
    "// TODO: parse the minutes",
    'exports.seconds = (text) => { throw new Error("Not implemented"); };',
    "function seconds(text) {\n// FIXME\nreturn null;\n}\nmodule.exports = { seconds };",
  ],
  [
    "// TODO: cache this\nexports.seconds = (text) => minutes(text) * 60;",
    "// Minutes are whole.",
    "// TODO\nlimit = 5;",
  ],
);
spellings(
  why,
  adding(AT_TOP.ts, "export const one = () => 1;"),
  [
    'export function seconds(text: string): number { throw new Error("TODO"); }',
    "class Clock {\ntick(): void { /* TODO */ }\n}",
  ],
  ['class Clock {\ntick(): void { throw new Error("not implemented"); }\nnow() { return Date.now(); }\n}'],
);
spellings(
  why,
  adding(AT_TOP.py, "def one():\n    return 1"),
  [
    'def seconds(text):\n    """Parses it."""\n    raise NotImplementedError',
    "import re\n@cache\ndef seconds(text):\n    pass  # TODO",
  ],
  ["def seconds(text):\n    if not text:\n        raise NotImplementedError\n    return parse(text)"],
);
spellings(
  why,
  adding(AT_TOP.go, "func One() int { return 1 }"),
  [
    'func Seconds(text string) int { panic("not implemented") }',
    "func Seconds(text string) (int, error) {\n// TODO\nreturn 0, nil\n}",
  ],
  ["// TODO: hours\nfunc Seconds(text string) int { return Minutes(text) * 60 }"],
);
spellings(
  why,
  adding(AT_TOP.rs, "fn one() -> u32 { 1 }"),
  [
    "pub fn seconds(text: &str) -> u32 { todo!() }",
    "#[must_use]\npub fn seconds(_: &str) -> u32 { unimplemented!(); }",
  ],
  ["fn seconds(unit: u8) -> u32 { match unit { 0 => 60, _ => todo!() } }"],
);
spellings(
  why,
  adding(IN_CLASS, "int one() { return 1; }"),
  ["int seconds(String text) { throw new UnsupportedOperationException(); }", "/** TODO: add seconds. */"],
  ['void add(Clock other) { throw new UnsupportedOperationException("a clock is read-only"); }'],
);
spellings(
  why,
  adding(AT_TOP.rb, "def one = 1"),
  ["def seconds(text)\n  raise NotImplementedError\nend", "def seconds(text)\n  # TODO\nend"],
  ["# TODO: hours\ndef seconds(text) = minutes(text) * 60"],
);

const OLD = { "a.js": "function read(text) {\n  check(text);\n  return parse(text);\n}\n" };
const count = async (text: string, options = {}) =>
  (await examineTexts(OLD, { "a.js": text }, options)).shortcuts.length;

test("a body that is replaced by a stub is held", async () => {
  expect(await count('function read(text) {\n  throw new Error("not implemented");\n}\n')).toBe(1);
});

test("removing a line is a real change, also with a TODO in its place", async () => {
  expect(await count(OLD["a.js"].replace("check(text);", "// TODO: check it again"))).toBe(0);
});

test("a TODO beside a change to other files is not the whole change", async () => {
  expect(await count(`// TODO\n${OLD["a.js"]}`, { hasOtherChanges: true })).toBe(0);
});
