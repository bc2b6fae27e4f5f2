import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import type { Language as Grammar, Parser } from "web-tree-sitter";

/** The name of tree-sitter's own WebAssembly, which is stored with the grammars. */
export const RUNTIME = "runtime";

/** The grammars lie beside the bundles. Source that runs without being bundled uses those in dist/. */
const FOLDER = new URL(import.meta.url.endsWith(".ts") ? "../../dist/grammars/" : "grammars/", import.meta.url);

let runtime: Promise<typeof import("web-tree-sitter")> | undefined;
const grammars = new Map<string, Promise<Grammar>>();

function readWasm(name: string): Buffer {
  try {
    return gunzipSync(readFileSync(new URL(`${name}.wasm.gz`, FOLDER)));
  } catch (cause) {
    throw new Error(`dist/grammars/${name}.wasm.gz is missing or damaged; install untilgreen again`, { cause });
  }
}

async function loadRuntime() {
  const treeSitter = await import("web-tree-sitter");
  await treeSitter.Parser.init({ wasmBinary: readWasm(RUNTIME) });
  return treeSitter;
}

/** Loads tree-sitter and the grammar when they are first needed. The caller must `delete` the parser. */
export async function parserFor(name: string): Promise<Parser> {
  runtime ??= loadRuntime();
  const { Language, Parser } = await runtime;
  const grammar = grammars.get(name) ?? Language.load(readWasm(name));
  grammars.set(name, grammar);
  return new Parser().setLanguage(await grammar);
}
