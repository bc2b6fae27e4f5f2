import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { findCycle } from "../src/plan/find-cycle.ts";

const FRONT_ENDS = ["cli", "action", "app"];
const LAYERS = [
  ..."task round confirm evidence workspace report config agents checks guard shortcuts".split(" "),
  ..."plan ledger github git syntax process text model".split(" "),
];
const rank = (folder: string) => (FRONT_ENDS.includes(folder) ? 0 : LAYERS.indexOf(folder) + 1);

const sources = readdirSync("src", { recursive: true, encoding: "utf8" })
  .filter((path) => path.endsWith(".ts") && path.includes("/"))
  .map((path) => {
    const text = readFileSync(join("src", path), "utf8");
    const imports = [...text.matchAll(/(?:from |import\()"([^"]+)"/g)].map(([, name]) => name);
    return { path, text, folder: path.split("/")[0], imports };
  });

test("imports point down the list of folders, and a round knows nothing of GitHub", () => {
  const wrong = sources.flatMap(({ path, folder, imports }) =>
    imports
      .filter((name) => name.startsWith(".") && name.endsWith(".ts"))
      .map((name) => join(dirname(path), name).split("/")[0])
      .filter(
        (target) => target !== folder && (rank(target) <= rank(folder) || (folder === "round" && target === "github")),
      )
      .map((target) => `${path} imports ${target}`),
  );
  expect(sources.length).toBeGreaterThan(50);
  expect(sources.filter(({ folder }) => ![...FRONT_ENDS, ...LAYERS].includes(folder))).toEqual([]);
  expect(wrong).toEqual([]);
});

test("no file imports itself by way of others, not even for a type", () => {
  const importsOf = new Map(
    sources.map(({ path, imports }) => [
      path,
      imports.filter((name) => name.startsWith(".")).map((name) => join(dirname(path), name)),
    ]),
  );
  expect([...importsOf.values()].flat().length).toBeGreaterThan(500);
  expect(findCycle([...importsOf.keys()], (path) => importsOf.get(path) ?? [])).toBeUndefined();
});

test.each([
  ["workspace/", /\/(ledger|github)\//],
  ["round/rules/", /^node:|\/(git|github|process|workspace)\/|store\.ts/],
  ["evidence/", /^node:|\/(git|github|process|workspace)\/|store\.ts/],
])("%s imports nothing that matches %s", (folder, forbidden) => {
  const imports = sources.filter(({ path }) => path.startsWith(folder)).flatMap((source) => source.imports);
  expect(imports).not.toEqual([]);
  expect(imports.filter((name) => forbidden.test(name))).toEqual([]);
});

test("only ledger/apply.ts can make a ledger writable", () => {
  expect(sources.filter(({ text }) => /castDraft|Draft</.test(text)).map(({ path }) => path)).toEqual([
    "ledger/apply.ts",
  ]);
});

test.each([
  ["process", /child_process/],
  ["git", /\[\s*("git"|(this\.)?git),/],
  ["github", /octokit\s*\.(rest|paginate|request|graphql)/],
])("only %s/ holds %s", (owner, pattern) => {
  expect([...new Set(sources.filter(({ text }) => pattern.test(text)).map(({ folder }) => folder))]).toEqual([owner]);
});
