import type { Change } from "../../git/history.ts";
import type { Repository } from "../../git/repository.ts";
import { rustScopes } from "../../syntax/inline-tests/rust.ts";
import { parse } from "../../syntax/parse.ts";
import { FileTexts } from "../file-texts.ts";

/** Undefined if the file is absent or cannot be read. */
type ReadFile = (path: string) => Promise<string | undefined>;

/** A line such as `mod checks;` with a `cfg` that names `test` shortly before it. Without one, nothing is parsed. */
const MAY_DECLARE = /\bcfg\([^\n]*\btest\b[^;{]{0,300}\bmod \w+;/;

/**
 * The changed files that Rust compiles only for tests. All of such a file is test code, its helpers too. A file is judged
 * by the code before the change, unless it is new. `tree` has the files that did not change.
 */
export async function testModulesAmong(repo: Repository, tree: string, code: readonly Change[]): Promise<Set<string>> {
  const [texts, changes] = [new FileTexts(repo), new Map(code.map((change) => [change.path, change]))];
  const reader = (version: "before" | "after") => async (path: string) => {
    const entry = changes.has(path) ? changes.get(path)?.[version] : await repo.objects.entry(tree, path);
    return entry ? texts.read(entry) : undefined;
  };
  const pathsIf = (isNew: boolean) => code.filter(({ before }) => !before === isNew).map(({ path }) => path);
  return new Set([
    ...(await testOnlyFiles(pathsIf(false), reader("before"))),
    ...(await testOnlyFiles(pathsIf(true), reader("after"))),
  ]);
}

/** Those of `paths` that a `#[cfg(test)] mod name;` leads to, directly or through the modules above them. */
async function testOnlyFiles(paths: readonly string[], read: ReadFile): Promise<Set<string>> {
  const byFolder = new Map<string, string[]>();

  /** The modules in this folder that are declared for tests only. */
  async function declaredIn(folder: string): Promise<string[]> {
    const names: string[] = [];
    for (const ending of [".rs", "/mod.rs", "/lib.rs", "/main.rs"]) {
      const path = `${folder}${ending}`.replace(/^\//, "");
      const text = await read(path);
      const file = text && MAY_DECLARE.test(text) ? await parse(path, text) : undefined;
      const items = !file || "cause" in file ? [] : (rustScopes(file.root)[0]?.items ?? []);
      for (const { isTest, node, name } of items)
        if (isTest && node.type === "mod_item" && !node.get("body")) names.push(name);
    }
    return names;
  }

  const found = new Set<string>();
  for (const path of paths.filter((path) => path.endsWith(".rs"))) {
    const names = path.replace(/(\/mod)?\.rs$/, "").split("/");
    for (const [at, name] of names.entries()) {
      const folder = names.slice(0, at).join("/");
      if (!byFolder.has(folder)) byFolder.set(folder, await declaredIn(folder));
      if (byFolder.get(folder)?.includes(name)) found.add(path);
    }
  }
  return found;
}
