import { expect, test } from "vitest";
import { withDifferencesOnly } from "../../../src/checks/digest/long-values.ts";

const value = (total: number) =>
  `{${Array.from({ length: 40 }, (_, n) => `"field${n}": ${n === 25 ? total : n}`).join(", ")}}`;

test.for([
  ["on two lines", [`left: ${value(3)}`, `right: ${value(4)}`]],
  ["on one line", [`got ${value(3)}, want ${value(4)}`]],
  ["with no spaces", [`left: ${value(3).replaceAll(" ", "")}`, `right: ${value(4).replaceAll(" ", "")}`]],
])("keeps the one field in which two long values differ: %s", ([, lines]) => {
  const shown = withDifferencesOnly(lines.map((text) => ({ text }))).map(({ text }) => text);
  expect(shown.join("\n")).toMatch(/"field25": ?3\b.*"field25": ?4\b/s);
  expect(Math.max(...shown.map((text) => Buffer.byteLength(text)))).toBeLessThanOrEqual(300);
});

test("keeps the start of a long line that compares nothing, and leaves a short one alone", () => {
  const long = Array.from({ length: 99 }, (_, n) => `word${n}`).join(" ");
  const shown = withDifferencesOnly([{ text: long }, { text: "short" }]);
  expect(shown.map(({ text }) => text)).toEqual([`${long.slice(0, 297)}…`, "short"]);
});
