import { expect, test } from "vitest";
import { newSuppressions } from "../../../src/guard/file-kinds/suppressions.ts";

const diff = (name: string, ...rows: string[]) =>
  ["diff --git a/x b/x", "--- a/x", `+++ ${name}`, "@@ -3 +7,2 @@", ...rows, ""].join("\n");

test.each([
  ["// @ts-ignore", "@ts-ignore"],
  ["/* eslint-disable no-eval */", "eslint-disable"],
  ["import os  # noqa: F401", "noqa"],
  ["a = b  # type: ignore[assignment]", "type: ignore"],
  ["f() //nolint:errcheck", "nolint"],
  ["#[allow(dead_code)]", "#[allow"],
  ['@SuppressWarnings("all")', "@SuppressWarnings"],
  ["# rubocop:disable Style", "rubocop:disable"],
  ['it.only("a", () => {});', "it.only"],
  ["@pytest.mark.xfail", "pytest.mark.xfail"],
  ['t.Skip("later")', "t.Skip"],
])("lists %s", (line, message) => {
  expect(newSuppressions(diff("b/a.x", "-old", "+new", `+${line}`))).toEqual([{ path: "a.x", line: 8, message }]);
});

test.each(["items.skip(2)", 'model.fit("a")', 'exit("a")'])("does not list %s", (line) => {
  expect(newSuppressions(diff("b/a.js", `+${line}`))).toEqual([]);
});

test("a line that moved is not new, but its copy is", () => {
  const moved = diff("b/b.py", "+  a() # noqa", "+a() # noqa") + diff("/dev/null", "-a() # noqa");
  expect(newSuppressions(moved)).toEqual([{ path: "b.py", line: 8, message: "noqa" }]);
});

test("reads quoted names, and takes no added line for a header", () => {
  const found = newSuppressions(diff('"b/\\303\\251 \\"a\\".c"\t', "+++ b/README.md", "+f(); // NOLINT"));
  expect(found).toEqual([{ path: 'é "a".c', line: 8, message: "NOLINT" }]);
});
