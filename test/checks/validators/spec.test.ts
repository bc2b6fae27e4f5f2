import { expect, test } from "vitest";
import { openQuestions } from "../../../src/checks/validators/open-questions.ts";
import { parseSpec, scopeOf, sectionOf } from "../../../src/checks/validators/read-spec.ts";

const parse = (text: string) => parseSpec("spec.md", Buffer.from(text));

function linesOf(text: string) {
  const spec = parse(text);
  if ("problem" in spec) throw new Error(spec.problem);
  return spec.lines;
}

test.each<[string, string[]]>([
  ["1. Which currency?\n   Answer:\n\n2. Round up?\n   Answer: Yes.", ["Which currency?"]],
  [
    "1. Which currency?\nAnswer: EUR\n2. Name the rounding rule.\nAnswer: <!-- fill in -->",
    ["Name the rounding rule."],
  ],
  ["1. **Which currency?**\n\n   **Answer:** _TBD_", ["Which currency?"]],
  ["1. Which currency?\n   Answer: EUR\n2. Round up? (or down)", ["Round up? (or down)"]],
  ["1. Which steps?\n   Answer:\n   1. Add.\n   2. Round.", []],
  ["1. Which currency?\n   Answer:\n2. Name the rule.\n   Answer: Half up.", ["Which currency?"]],
  ["Q: Which steps?\nA:\n1. Add.\n2. Round.", []],
  ["Q: Which zone?\n- UTC?\n- Local?\n\nA: UTC", []],
  ["- Q: Which zone?\n- A: UTC\n- Q: Which format", ["Which format"]],
  ["Q: Which zone? A: UTC\nQ: Which format?\nA:\n---\nQ: Which week?", ["Which format?", "Which week?"]],
  ["Which zone?\nAnswer: UTC\nWhich format?\nAnswer:", ["Which format?"]],
  ["### 1. Which zone?\nAnswer:\n### 2. Which format?\nAnswer: ISO", ["1. Which zone?"]],
  ["| Question | Answer |\n|-|-|\n| Which zone? | UTC |\n| Which format? | |", ["Which format?"]],
  ["Q: Which query?\nA:\n```sql\nselect 1 where a = ?\n```", []],
  ["None.", []],
])("the open questions of %j are %j", (section, open) => {
  const lines = linesOf(`## Questions\n${section}\n\n## Later\nQ: Not this one?`);
  expect(openQuestions(sectionOf(lines, /^questions/i))).toEqual(open);
});

test.each<[string, string[]]>([
  ["## Scope\n- `a/` and `b.ts`\n- pkg/__init__.py: exports\n- Some prose", ["a/", "b.ts", "pkg/__init__.py"]],
  ["Scope\n-----\n1. test/**\n\n**Out of scope**\n- `README.md`", ["test/**"]],
  ["## **Scope**\n<!-- such as `src/` -->\n| File |\n|-|\n| `a.ts` |", ["a.ts"]],
  ["```\n## Scope\n- `a.ts`\n```", []],
])("the scope of %j is %j", (spec, scope) => {
  expect(scopeOf(linesOf(spec))).toEqual(scope);
});

test.each([
  ["<!-- Write here -->", "missing or empty"],
  ["a".repeat(200_000), "larger than 128 KiB"],
  ["a\n".repeat(4000), "over 3000 lines"],
  ["*a ".repeat(5000), "too much nested markup"],
  [`${"> ".repeat(5000)}a`, "too much nested markup"],
])("a spec that cannot be read is refused (%#)", (text, problem) => {
  expect(parse(text)).toEqual({ problem: expect.stringContaining(problem) });
});
