import fc from "fast-check";
import { expect, test } from "vitest";
import { UsageError } from "../../src/model/errors.ts";
import { parseChecklist, parsePlan } from "../../src/plan/parse-plan.ts";
import { tickAll } from "../support/plan-text.ts";

const markdown = (text: string) => parsePlan("tasks.md", Buffer.from(text)).items;
const prd = (text: string) => parsePlan("prd.json", Buffer.from(text)).items;
const FENCE = "```";

const TYPED = `# Dates
<!--
- [ ] An example in a comment
-->
${FENCE}
- [ ] An example in code
${FENCE}
- [x](https://example.com) is a link
## Phase 1: Dates
* [X] Parse \`<!--\` <!-- later -->
\t- **Check:** \`npm test -- offsets\` (slow)
\t- [ ] Also Z
+ [] Print, and pad
  check:
  ${FENCE}sh
  make
  make test
  ${FENCE}
  - Needs: #1

Prose between phases.
## Phase 2
3) [ ] Document
   - needs: Print, and pad
   - needs: 1 and 2
`;

test("reads a plan as a person typed it, and ticks only its boxes", () => {
  const phase = "Phase 1: Dates";
  expect(markdown(TYPED)).toEqual([
    {
      number: 1,
      title: "Parse `<!--`",
      detail: "- [ ] Also Z",
      phase,
      check: "npm test -- offsets",
      needs: [],
      ticked: false,
      openSubtasks: ["- [ ] Also Z"],
    },
    { number: 2, title: "Print, and pad", detail: "", phase, check: "make\nmake test", needs: [1], ticked: false },
    { number: 3, title: "Document", detail: "", phase: "Phase 2", needs: [2, 1], ticked: false },
  ]);
  expect(tickAll("tasks.md", Buffer.from(TYPED)).toString()).toBe(TYPED.replace(/\[ ?\] (?=Also|Print|Doc)/g, "[x] "));
});

test("an issue's checklist, quoted or not, never yields a command", () => {
  expect(parseChecklist("Only prose.").items).toEqual([]);
  const items = parseChecklist(TYPED).items;
  expect(items).toEqual(markdown(TYPED).map(({ check: _check, ...item }) => item));
  expect(parseChecklist(TYPED.replace(/^/gm, "> ")).items).toEqual(items);
  expect(parseChecklist("- [ ] A\n  - check: `a` or `b`\n  - check: c").items).toMatchObject([{ detail: "" }]);
});

test("reads prd.json, and ticks it without touching its layout", () => {
  const text = `{ // by hand
\t"userStories": [
\t\t{"id": "US-1", "title": "Parse", "description": "See http://x", "acceptanceCriteria": ["Z"], "priority": "2", "passes": false},
\t\t{
\t\t\t"title": "Print", "check": "make", "needs": ["us-1"], "extra": {"passes": false}
\t\t},
\t]
}`;
  expect(prd(text)).toEqual([
    {
      number: 1,
      title: "Parse",
      detail: "See http://x\n\nAcceptance criteria:\n- Z",
      priority: 2,
      needs: [],
      ticked: false,
    },
    { number: 2, title: "Print", detail: "", check: "make", needs: [1], ticked: false },
  ]);
  expect(prd(`${FENCE}json\n${text}\n${FENCE}\n`)).toEqual(prd(text));
  expect(tickAll("prd.json", Buffer.from(text)).toString()).toBe(
    text.replace("false},", "true},").replace("false}\n", 'false},\n\t\t\t"passes": true\n'),
  );
});

test("keeps a Windows-1252 file's bytes", () => {
  const saved = (mark: string) => Buffer.from(`- [${mark}] Caf\xe9\r\n`, "latin1");
  expect(parsePlan("tasks.md", saved(" ")).items).toMatchObject([{ title: "Café" }]);
  expect(tickAll("tasks.md", saved(" "))).toEqual(saved("x"));
});

test.each([
  ["", /^tasks.md: the plan has no items; write/],
  ["- [ ] A\n  - needs: 3", /^tasks.md:2: the need "3" names no item/],
  ["- [ ] A\n- [ ] A\n- [ ] B\n  - needs: A", /^tasks.md:4: .* lines 1, 2;/],
  ["1. [ ] A\n2. [ ] B\n## Two\n1. [ ] C\n2. [ ] D\n   needs: 1", /^tasks.md:6: .* lines 1, 4;/],
  ["- [ ] A\n  - needs: 2\n- [ ] B\n  - needs: 1", /^tasks.md:2: .*cycle \(1 needs 2 needs 1\)/],
  ["- [ ] A\n  - check:", /^tasks.md:2: a check must be one command/],
  ["- [ ] A\n  - check: run `make`", /^tasks.md:2: a check must be one command/],
  ["- [ ] A\n  - check: a\n  - check: b", /^tasks.md:3: this is the second check/],
  ["- [ ] A\n- [ ]", /^tasks.md:2: this item has no title/],
  ["- [ ] A\n- [~] B", /^tasks.md:2: \[~\] is neither/],
  ["- [ ] A\n\x1b[32m- [ ] B", /^tasks.md:2: a terminal's colour codes/],
  ["- [ ] A\n~~~\n- [ ] B", /^tasks.md:2: this code block never ends/],
  ["- [ ] A\n<!--\n- [ ] B", /^tasks.md:2: this comment never ends/],
])("refuses the checklist %j", (text, message) => {
  expect(() => markdown(text)).toThrow(message);
});

test.each([
  ["", /^prd.json: the plan has no items/],
  ['{"userStories": []}', /^prd.json: the plan has no items/],
  ['{"userStories": [\n{"title": "A"}\n{"title": "B"}]}', /^prd.json:3: this is not valid JSON/],
  ['{"userStories": [\n"A"]}', /^prd.json:2: story 1 is not a JSON object/],
  ['{"userStories": [{"title": "A",\n"priority": "high"}]}', /^prd.json:2: .*"priority"; make it a number/],
  ['{"userStories": [\n{"id": 1}]}', /^prd.json:2: story 1 has no usable "title"/],
])("refuses the stories %j", (text, message) => {
  expect(() => prd(text)).toThrow(message);
});

test("takes a chain of 1,000 items, and refuses a ring of them, one more, or more than 1 MiB", () => {
  const chain = Array.from({ length: 999 }, (_, at) => `- [ ] Part\n  - needs: ${at + 2}\n`).join("");
  expect(markdown(`${chain}- [ ] Last`)).toHaveLength(1000);
  expect(() => markdown(`${chain}- [ ] Last\n  - needs: 1`)).toThrow(/5 needs … needs 999 needs 1000 needs 1\)/);
  expect(() => markdown(`${chain}- [ ] Last\n- [ ] More`)).toThrow(/^tasks.md:2000: .* more than 1,000 items/);
  expect(() => markdown(`- [ ] ${"a".repeat(2 ** 20)}`)).toThrow(/larger than 1 MiB/);
});

const saving = fc
  .tuple(fc.constantFrom("\n", "\r\n", "\r"), fc.constantFrom("", "\ufeff"), fc.constantFrom("8", "le", "be"))
  .map(([end, mark, encoding]) => (text: string) => {
    const bytes = Buffer.from(mark + text.replaceAll("\n", end), encoding === "8" ? "utf8" : "utf16le");
    return encoding === "be" ? bytes.swap16() : bytes;
  });

test("however a plan is saved, it reads the same, and ticking changes only the ticks", () => {
  const story = fc.record({ title: fc.constantFrom("Parse", "Café 😀", '日付 "[ ]"'), ticked: fc.boolean() });
  const [bullets, indents] = [fc.constantFrom("-", "*", "+", "1."), fc.constantFrom("  ", "\t", "\u00a0\u00a0")];
  const property = fc.property(
    fc.array(story, { minLength: 1 }),
    saving,
    bullets,
    indents,
    (items, save, bullet, indent) => {
      const formats = {
        "tasks.md": (all: boolean) =>
          items
            .map(
              ({ title, ticked }, at) =>
                `${bullet} [${all || ticked ? "x" : " "}] ${title}\n${indent}- needs: ${at || "none"}`,
            )
            .join("\n"),
        "prd.json": (all: boolean) => {
          const userStories = items.map(({ title, ticked }, at) => ({
            title,
            passes: all || ticked,
            needs: at ? [at] : [],
          }));
          return JSON.stringify({ userStories }, null, indent);
        },
      };
      const expected = items.map((item, at) => ({ ...item, number: at + 1, detail: "", needs: at ? [at] : [] }));
      for (const [path, write] of Object.entries(formats)) {
        expect(parsePlan(path, save(write(false))).items).toEqual(expected);
        expect(tickAll(path, save(write(false))).equals(save(write(true)))).toBe(true);
      }
    },
  );
  fc.assert(property, { seed: 6, numRuns: 200 });
});

test("a damaged plan is either refused by name, or read and ticked in full", () => {
  const stories = JSON.stringify(
    {
      userStories: [
        { id: 1, title: "A", passes: false },
        { title: "B", needs: 1 },
      ],
    },
    null,
    1,
  );
  const sample = fc.constantFrom(["tasks.md", TYPED] as const, ["prd.json", stories] as const);
  const scrap = fc.constantFrom(
    "",
    "\n",
    "> ",
    "<!--",
    "-->",
    FENCE,
    "- [ ] ",
    '"',
    "{",
    "]",
    ",",
    ":",
    "\t",
    "*a",
    "#",
  );
  const property = fc.property(sample, fc.nat(), fc.nat(8), scrap, ([path, text], place, cut, put) => {
    const at = place % text.length;
    const bytes = Buffer.from(text.slice(0, at) + put + text.slice(at + cut));
    let items: ReturnType<typeof markdown>;
    try {
      items = parsePlan(path, bytes).items;
    } catch (error) {
      expect(error).toBeInstanceOf(UsageError);
      expect(String(error)).toContain(`${path}:`);
      return;
    }
    expect(parsePlan(path, tickAll(path, bytes)).items).toMatchObject(
      items.map(({ title }) => ({ title, ticked: true })),
    );
  });
  fc.assert(property, { seed: 6, numRuns: 600 });
});
