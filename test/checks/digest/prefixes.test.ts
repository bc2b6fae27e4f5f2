import { expect, test } from "vitest";
import { Prefixes } from "../../../src/checks/digest/prefixes.ts";

test.for([
  [["packages/web test:   ok"], "packages/web test", "  ok"],
  [["packages/web test:"], "packages/web test", ""],
  [["web test:unit$ vitest", "web test:unit: ok"], "web test:unit", "ok"],
  [["@shop/web:test: cache miss, executing 1a", "@shop/web:test: ok"], "@shop/web:test", "ok"],
  [["//:test:unit: cache bypass, force executing 1a", "//:test:unit: ok"], "//:test:unit", "ok"],
  [["> nx run web:test", "web: ok"], "web", "ok"],
  [["shop-web-1   |  ok"], "shop-web-1", " ok"],
  [["Attaching to db, tests", "tests  | ok"], "tests", "ok"],
])("takes the prefix off the last of %j", ([lines, source, text]) => {
  const prefixes = new Prefixes();
  expect(lines.map((line) => prefixes.split(line)).at(-1)).toEqual({ source, text });
});

test.for([
  "test result: ok. 3 passed",
  "Tests: 3 passed",
  "web:test: no introduction",
  "src/cart.c:3:7: error: no tax",
  "src/cart.js:3:7 lint/style/useConst: text",
  "All files | 100 | 100",
  "cart.js   | 100 | 100",
  "12 | let total = 41;",
])("leaves %j as it is", (line) => {
  expect(new Prefixes().split(line)).toEqual({ source: "", text: line });
});
