import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

export const dist = resolve(process.env.TEST_DIST ?? fileURLToPath(new URL("../dist", import.meta.url)));
const scratch = realpathSync(mkdtempSync(join(tmpdir(), "untilgreen-bench-")));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }));

export const bundle = (name: "cli" | "action" | "app") => join(dist, `${name}.js`);

export const newFolder = () => mkdtempSync(join(scratch, "folder-"));

/** Bundles one of the benchmark's own programs into `folder`, so that no compiler runs in the measured process. */
export async function bundleProgram(name: string, folder: string): Promise<string> {
  const outfile = join(folder, name.replace(/\.ts$/, ".mjs"));
  const entryPoints = [fileURLToPath(new URL(name, import.meta.url))];
  const js =
    'import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);';
  await build({ entryPoints, outfile, bundle: true, platform: "node", format: "esm", banner: { js } });
  return outfile;
}

/** No key or git setting of the caller's reaches what is measured. */
export const ENV = {
  PATH: process.env.PATH,
  HOME: newFolder(),
  LC_ALL: "C",
  GIT_CONFIG_NOSYSTEM: "1",
};

export interface Options {
  env?: Record<string, string>;
  /** What it must print, so that an early failure cannot pass for speed. Without it, it must exit with 0. */
  prints?: RegExp;
}

export async function run(cwd: string, [program = "", ...args]: string[], { env, prints }: Options = {}) {
  const start = performance.now();
  const child = spawn(program, args, { cwd, env: { ...ENV, ...env }, stdio: ["ignore", "pipe", "pipe"] });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (chunk) => {
      output += chunk;
    });
  }
  const [code] = await once(child, "close");
  const ms = performance.now() - start;
  if (prints ? !prints.test(output) : code !== 0)
    throw new Error(`${args.slice(-3).join(" ")} did not end as expected (exit ${code}):\n${output.slice(-1500)}`);
  return { ms, output };
}

export const runNode = (cwd: string, args: string[], options?: Options) =>
  run(cwd, [process.execPath, ...args], options);

/** Also gives the Node process's own peak resident size, in MB of a million bytes. */
export async function weighNode(cwd: string, args: string[], options?: Options) {
  const file = join(newFolder(), "peak");
  const probe = `import { writeFileSync } from "node:fs";
    process.on("exit", () => writeFileSync(${JSON.stringify(file)}, String(process.resourceUsage().maxRSS)));`;
  const node = [process.execPath, "--import", `data:text/javascript,${encodeURIComponent(probe)}`, ...args];
  // On Linux a child's peak starts at its parent's size, so we start it from a small shell.
  const { ms, output } = await run(cwd, ["sh", "-c", '"$@"; exit $?', "sh", ...node], options);
  return { ms, output, mb: (Number(readFileSync(file, "utf8")) * 1024) / 1e6 };
}
