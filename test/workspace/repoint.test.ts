import { expect, test } from "vitest";
import { repointer } from "../../src/workspace/copy/repoint.ts";
import { scratchFolder } from "../support/scratch.ts";

test.each([
  ["/src/shop", "/copy"],
  ["#!/src/shop/.venv/bin/python", "#!/copy/.venv/bin/python"],
  ["/usr/bin:/src/shop/bin:/src/shop/tools", "/usr/bin:/copy/bin:/copy/tools"],
  ["-I/src/shop/include", "-I/copy/include"],
  ["file:///src/shop", "file:///copy"],
  ["{'shop': '/src/shop'}", "{'shop': '/copy'}"],
])("repoints %s", (text, expected) => {
  expect(repointer("/src/shop", "/copy", {})(text)).toBe(expected);
});

test.each(["/src/shop-old", "/src/shopping", "/src/shop.git", "/backup/src/shop"])("leaves %s alone", (text) => {
  expect(repointer("/src/shop", "/copy", {})(text)).toBe(text);
});

test("takes the characters of both paths literally", () => {
  expect(repointer("/src/c++ (1)", "/$&", {})("/src/c++ (1)/lib")).toBe("/$&/lib");
});

test("leaves a sibling alone whose name is the checkout's and a further word", () => {
  const base = scratchFolder({ "shop/file": "", "shop copy/file": "" });
  const repoint = repointer(`${base}/shop`, "/copy", {});
  expect(repoint(`'${base}/shop copy/file' ${base}/shop --flag`)).toBe(`'${base}/shop copy/file' /copy --flag`);
});
