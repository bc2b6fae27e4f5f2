import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readWorkflows } from "../../src/cli/init/read-workflows.ts";
import { loadLoop } from "../../src/config/load-loop.ts";
import { parsePlan } from "../../src/plan/parse-plan.ts";
import { decodeKeepingLineEnds, decodeText } from "../../src/text/decode.ts";
import { projectOf } from "../config/project-of.ts";
import { tickAll } from "../support/plan-text.ts";

const utf16 = (text: string) => Buffer.from(text, "utf16le");
const latin1 = (text: string) => Buffer.from(text, "latin1");

test.each([
  "",
  "a",
  "é",
  "Ã©",
  "ID3 tags, café",
  "%PDF-1.7 is the format",
  "+/v8 and a+AGE-b",
  "~{ab~}",
  "# coding: utf-16-le\n",
  "café\0\n",
  "\x1b[31mrouge é\x1b[0m",
  "\x1b$B",
  '<meta charset="windows-1252"> é',
  `${"a".repeat(300_000)}é`,
])("reads the valid UTF-8 of case %# as it is", (text) => {
  expect(decodeText(Buffer.from(text))).toBe(text);
});

test.each(["binary", "binary-ascii", "grapheme"] as const)("reads random %s text in UTF-8 as it is", (unit) => {
  const texts = fc.string({ unit }).filter((text) => !/^\ufeff|\0/.test(text));
  const property = fc.property(texts, (text) => decodeKeepingLineEnds(Buffer.from(text)) === text);
  fc.assert(property, { seed: 11, numRuns: 300 });
});

test.each(["{}", "- [ ] สวัสดี", "- [ ] 😀一二三", `- [ ] ${"日付".repeat(500)}`])(
  "reads the UTF-16 of case %#, which has no BOM and little ASCII",
  (text) => {
    expect([utf16(text), utf16(text).swap16()].map(decodeText)).toEqual([text, text]);
  },
);

test("reads the quotes and the euro sign of Windows-1252", () => {
  expect(decodeText(latin1("\x93Caf\xe9\x94 for \x805\n"))).toBe("“Café” for €5\n");
});

describe.each<[string, (text: string) => Buffer]>([
  ["UTF-8 with CRLF", (text) => Buffer.from(text.replaceAll("\n", "\r\n"))],
  ["UTF-8 with a BOM", (text) => Buffer.from(`\ufeff${text}`)],
  ["UTF-16LE with a BOM", (text) => utf16(`\ufeff${text}`)],
  ["UTF-16BE with a BOM", (text) => utf16(`\ufeff${text}`).swap16()],
  ["UTF-16LE", utf16],
  ["UTF-16BE", (text) => utf16(text).swap16()],
  ["Windows-1252", latin1],
])("saved as %s", (_, save) => {
  const load = (path: string, text: string) => loadLoop(projectOf({ "go.mod": "", [path]: save(text) }), {});

  test.each([
    [
      "ward.toml",
      '[quality-gates.tests]\ncommand = "echo café"\n',
      { checks: [{ name: "tests", run: ["echo", "café"] }] },
    ],
    [".dmx/loops/fix.yaml", "goal_state: Café is open\n", { goal: "Café is open" }],
    [".dmx/config.md", "# Café\nbranch_base: develop\n", { baseBranch: "develop" }],
    [".dmx/skills/implement.md", "---\nname: x\n---\nBuild the café.\n", { skills: [{ text: "Build the café." }] }],
    ["package.json", '{"name": "café", "scripts": {"test": "tape"}}\n', { checks: [{ run: "npm test" }] }],
    ["AGENTS.md", "Mind the café.\n", { guidance: { "AGENTS.md": "Mind the café.\n" } }],
  ])("%s is read", async (path, text, expected) => {
    expect(await load(path, text)).toMatchObject(expected);
  });

  test("a workflow is read", async () => {
    const files = projectOf({ ".github/workflows/ci.yml": save("name: Café CI\non: push\n") });
    expect((await readWorkflows(files)).ci).toEqual(["Café CI"]);
  });

  test("a story without the key passes gets it in the file's encoding", () => {
    const saved = (more: string) => save(`[{"title": "Café crème"${more}}]\n`);
    expect(tickAll("prd.json", saved(""))).toEqual(saved(', "passes": true'));
  });
});

test.each<[string, (mark: string) => Buffer]>([
  ["an invalid byte after a UTF-8 BOM", (mark) => latin1(`\xef\xbb\xbf# \xe9 \xf0\x9f\n- [${mark}] A\n`)],
  ["Shift JIS", (mark) => latin1(`# \x93\xfa\x95\x74\x81\x42\n- [${mark}] A\n`)],
  ["half a character at its end", (mark) => Buffer.concat([utf16(`\ufeff- [${mark}] A\n`), Buffer.from("\n")])],
  ["a lone surrogate", (mark) => utf16(`\ufeff# \ud83d\n- [${mark}] A\n`)],
])("ticking a plan with %s keeps every other byte", (_, saved) => {
  expect(tickAll("tasks.md", saved(" "))).toEqual(saved("x"));
});

test("refuses a plan that is no text", () => {
  expect(() => parsePlan("tasks.md", latin1("\x89PNG\r\n\x1a\n\0\0\0\rIHDR"))).toThrow("this is not a text file");
});
