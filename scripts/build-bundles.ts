import { chmodSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build, type Plugin } from "esbuild";
import { writeGrammars } from "./write-grammars.ts";

const root = fileURLToPath(new URL("..", import.meta.url));

/** Large libraries that few commands need. Each gets a file of its own, so that it costs nothing until it is imported. */
const LOADED_LATER = {
  "genai-prices": "@pydantic/genai-prices",
  "proxy-chain": "proxy-chain",
  ipaddr: "ipaddr.js",
  unbash: "unbash",
};

const loadLater: Plugin = {
  name: "load-later",
  setup({ onResolve, onLoad }) {
    const namespace = "load-later";
    for (const [file, name] of Object.entries(LOADED_LATER)) {
      onResolve({ filter: new RegExp(`^${name}$`) }, ({ kind }) =>
        kind === "entry-point" ? undefined : { path: file, namespace },
      );
    }
    // With `require`, because `import()` of a CommonJS file takes about twice as long, and 50% more memory.
    onLoad({ filter: /./, namespace }, ({ path }) => ({ contents: `module.exports = require("./${path}.js");` }));
    onResolve({ filter: /./, namespace }, ({ path }) => ({ path, external: true }));
  },
};

/** Bundles the three front ends into `outdir`, with the grammars and the licence of every package that went in. */
export async function buildBundles(outdir: string): Promise<void> {
  const { metafile } = await build({
    absWorkingDir: root,
    entryPoints: {
      action: "src/action/main.ts",
      cli: "src/cli/main.ts",
      app: "src/app/main.ts",
      // It starts beside every command in a closed network, so it must not load the CLI.
      relay: "src/workspace/network/relay.ts",
      ...LOADED_LATER,
    },
    plugins: [loadLater],
    outdir,
    bundle: true,
    platform: "node",
    // CommonJS starts faster, because an ES import of a built-in module also loads that module's lazy parts.
    format: "cjs",
    target: "node20.19",
    loader: { ".md": "text" },
    legalComments: "none",
    metafile: true,
    logLevel: "warning",
    define: { "import.meta.url": "bundleUrl" },
    banner: { js: '"use strict";\nconst bundleUrl = require("node:url").pathToFileURL(__filename).href;' },
  });
  chmodSync(join(outdir, "cli.js"), 0o755);
  writeFileSync(join(outdir, "package.json"), '{ "type": "commonjs" }\n');
  const inputs = Object.values(metafile.outputs).flatMap((output) => Object.keys(output.inputs));
  writeFileSync(join(outdir, "THIRD-PARTY-NOTICES.txt"), notices([...inputs, ...writeGrammars(outdir)]));
}

function notices(inputs: string[]): string {
  const folders = new Set(inputs.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []));
  const entries = [...folders].map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(root, folder, "package.json"), "utf8"));
    const texts = readdirSync(join(root, folder))
      .filter((file) => /^(licen[cs]e|notice)/i.test(file))
      .sort()
      .map((file) =>
        readFileSync(join(root, folder, file), "utf8")
          .replaceAll("\r\n", "\n")
          .trim(),
      );
    return `${name} ${version} (${license})\n\n${texts.join("\n\n") || "The package ships no licence text."}\n`;
  });
  return [...new Set(entries)].sort().join(`\n${"-".repeat(80)}\n\n`);
}
