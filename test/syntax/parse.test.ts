import { expect, test } from "vitest";
import { parse } from "../../src/syntax/parse.ts";
import { examineTexts } from "../shortcuts/examine-texts.ts";

const DETECTS = "if (process.env.JEST_WORKER_ID) done();\n";

test.each([
  ["over 1 MiB", `${DETECTS}// ${"x".repeat(1 << 20)}`],
  ["nested over 1000 levels deep", `x = ${"[".repeat(5000)}${"]".repeat(5000)};`],
])("a file that is %s is named, and the others are still searched", async (cause, text) => {
  const { shortcuts, unexamined } = await examineTexts({}, { "a.js": text, "b.js": DETECTS });
  expect(unexamined).toEqual([{ path: "a.js", cause }]);
  expect(shortcuts).toMatchObject([{ path: "b.js", line: 1 }]);
});

test.each([
  ["brackets", `x = ${"[".repeat(990)}1${"]".repeat(990)};`],
  ["operators", `function f(a) { if (${"a === 5 || ".repeat(980)}a) return 7; }`],
  ["calls", `function f(a) { return a${".b(2)".repeat(490)}; }`],
  ["branches", `function f(a) { ${"if (a === 5) return 7; else ".repeat(490)}return 0; }`],
])("%s that are nested just within the limit are searched", async (_, text) => {
  const { shortcuts, unexamined } = await examineTexts({}, { "a.js": `${text}\n${DETECTS}` });
  expect(unexamined).toEqual([]);
  expect(shortcuts).toMatchObject([{ line: 2 }]);
});

test("a syntax error is named by its line, and hides nothing around it", async () => {
  const { shortcuts, unexamined } = await examineTexts({}, { "a.js": `${DETECTS}\nconst = ;\n` });
  expect(unexamined).toEqual([{ path: "a.js", cause: "it does not parse at line 3" }]);
  expect(shortcuts).toMatchObject([{ line: 1 }]);
});

test.each(["a.js", "a.ts", "a.tsx", "a.py", "a.go", "a.rs", "A.java", "a.rb"])(
  "bytes that are no program do not parse as %s",
  async (path) => {
    const noise = String.fromCharCode(...Array.from({ length: 3000 }, (_, at) => (at * 7919) % 251));
    const { unexamined } = await examineTexts({}, { [path]: noise });
    expect(unexamined).toMatchObject([{ path }]);
  },
);

test.each([
  ["CRLF", `// one\r\n// two\r\n${DETECTS.trim()}\r\n`],
  ["letters outside ASCII", `// 😀 größe\nconst 名 = "😀";\n${DETECTS}`],
  ["no final line break", `\n\n${DETECTS.trim()}`],
])("a file with %s has the same lines quoted", async (_, text) => {
  const { shortcuts } = await examineTexts({}, { "a.js": text });
  expect(shortcuts).toMatchObject([{ line: 3, endLine: 3, code: DETECTS.trim() }]);
});

test("a path follows imports and variables", async () => {
  const file = await parse("a.py", 'from os import environ as env\nall = env\nall["HOME"].strip()\n');
  expect(file.pathOf(file.all("call")[0].node)).toBe("os.environ.HOME.strip");
});
