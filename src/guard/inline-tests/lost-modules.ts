import { posix } from "node:path";
import type { TextChange } from "../renames/moved-files.ts";

const modulesIn = (text = "") => new Set(text.match(/(?<=\bmod )\w+(?=;)/g));

/**
 * Rust compiles a file only if a `mod` line leads to it, and that line goes when the file does. For each `restored`
 * file, this gives the lines that declare it again, by the path of the file that had declared it.
 */
export function declarationsFor(restored: readonly string[], changes: readonly TextChange[]): Map<string, string> {
  const parents = new Map<string, string>();
  for (const { path, before, after } of changes) {
    if (!path.endsWith(".rs") || after === undefined) continue;
    const [folder, kept] = [path.replace(/(\/(mod|lib|main))?\.rs$/, ""), modulesIn(after)];
    for (const name of modulesIn(before)) if (!kept.has(name)) parents.set(`${folder}/${name}`, path);
  }
  const declarations = new Map<string, string>();
  for (const path of restored.filter((path) => path.endsWith(".rs"))) {
    const names = path.replace(/\.rs$/, "").split("/");
    const parent = names.map((_, at) => parents.get(names.slice(0, at + 1).join("/"))).findLast(Boolean);
    if (!parent) continue;
    const relative = posix.relative(`/${posix.dirname(parent)}`, `/${path}`);
    const lines = `\n#[cfg(any(test, doctest))]\n#[path = "${relative}"]\nmod ${relative.replace(/\W/g, "_")};\n`;
    declarations.set(parent, (declarations.get(parent) ?? "") + lines);
  }
  return declarations;
}
