import { expect, test } from "vitest";
import { cutToWidth } from "../../src/text/columns.ts";

test.each([
  ["abcde", 5, "abcde"],
  ["abcdef", 5, "abcd…"],
  ["漢字漢字", 8, "漢字漢字"],
  ["漢字漢字", 6, "漢字…"],
  ["a🎉🎉🎉", 6, "a🎉🎉…"],
  ["❤️❤️❤️", 5, "❤️❤️…"],
  ["e\u0301e\u0301e\u0301", 3, "e\u0301e\u0301e\u0301"],
  ["ab👩‍👩‍👧cd", 3, "ab…"],
  ["abc", 1, "…"],
  ["abc", 0, ""],
])("%s in %i columns is %j", (text, columns, fitted) => expect(cutToWidth(text, columns)).toBe(fitted));
