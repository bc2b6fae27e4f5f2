import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "fflate";
import { RUNTIME } from "../src/syntax/grammars.ts";
import { LANGUAGES } from "../src/syntax/languages/index.ts";

/** Compresses tree-sitter and each language's grammar into `outdir`. Returns the paths that they came from. */
export function writeGrammars(outdir: string): string[] {
  const sources = new Map([[RUNTIME, "node_modules/web-tree-sitter/web-tree-sitter.wasm"]]);
  for (const { grammar } of LANGUAGES)
    sources.set(grammar, `node_modules/@vscode/tree-sitter-wasm/wasm/tree-sitter-${grammar}.wasm`);
  mkdirSync(join(outdir, "grammars"), { recursive: true });
  for (const [name, path] of sources) {
    // Node's zlib gives different bytes in different versions, and CI compares dist/ with a fresh build.
    const compressed = gzipSync(readFileSync(new URL(`../${path}`, import.meta.url)), { level: 9, mtime: 0 });
    writeFileSync(join(outdir, "grammars", `${name}.wasm.gz`), compressed);
  }
  return [...sources.values()];
}
