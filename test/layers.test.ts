import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

const FRONT_ENDS = ["cli", "action", "app"];
const LAYERS =
  "task round confirm workspace report config agents checks guard plan ledger github git process text model".split(" ");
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

test.each([
  ["process", /child_process/],
  ["git", /\[\s*("git"|(this\.)?git),/],
  ["github", /octokit\s*\.(rest|paginate|request|graphql)/],
])("only %s/ holds %s", (owner, pattern) => {
  expect([...new Set(sources.filter(({ text }) => pattern.test(text)).map(({ folder }) => folder))]).toEqual([owner]);
});
