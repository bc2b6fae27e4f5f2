import { expect, test } from "vitest";
import { joinFields, splitFields } from "../../src/git/paths.ts";
import { matcherOf } from "../../src/git/patterns.ts";

test("a file name that is not UTF-8 keeps its bytes, and still matches its folder's pattern", () => {
  const listed = Buffer.concat([Buffer.from("données/"), Buffer.from("\xff.txt\0", "latin1")]);
  const paths = splitFields(listed);
  expect(paths.filter(matcherOf(["données/**"], ""))).toHaveLength(1);
  expect(joinFields(paths)).toEqual(listed);
});
