import { existsSync, mkdirSync, mkdtempSync, realpathSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { Environment } from "../process/environment.ts";
import { findProgram } from "../process/find-program.ts";
import { readStart } from "../process/read-output.ts";

// In a job, the PATH has the project's Node, which may be too old for an agent CLI, or it has no Node at all. So the CLIs
// are installed and run on the Node that runs the action.

/** A first line that asks for the `node` on the PATH, and the flags that follow it. */
const NODE_FROM_PATH = /^#!\s*\S*\/env\s+(?:-S\s*)?node(?=\s)(.*)/;

/** Our Node and the script's flags for it, if `file` is a script that would run on the PATH's Node. */
export function ownNodeFor(file: string): string[] | undefined {
  const flags = NODE_FROM_PATH.exec(readStart(realpathSync(file), 256) ?? "")?.[1];
  return flags === undefined ? undefined : [process.execPath, ...flags.split(/\s+/).filter(Boolean)];
}

/**
 * How to start npm so that it and its install scripts run on `node`. It is the PATH's npm, which may be set up for a
 * company's registry, or else the one that comes with `node`. Makes a folder under `folder`.
 */
export function npmOn(
  node: string,
  env: Environment,
  folder: string,
): { argv: string[]; env: Environment } | undefined {
  const bundled = join(node, "../../lib/node_modules/npm/bin/npm-cli.js");
  const onPath = findProgram("npm", env);
  if (!onPath && !existsSync(bundled)) return undefined;
  // Node's own folder would put its other programs first on the PATH too.
  mkdirSync(folder, { recursive: true });
  const onlyNode = mkdtempSync(join(folder, "node-"));
  symlinkSync(node, join(onlyNode, "node"));
  const PATH = [onlyNode, env.PATH ?? []].flat().join(delimiter);
  return { argv: onPath ? [onPath] : [node, bundled], env: { ...env, PATH } };
}
