import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import type { ProjectFiles } from "../model/loop.ts";

/** Needs no commit, and shows ignored files too. */
export function filesOnDisk(folder: string): ProjectFiles {
  const statOf = (path: string) => (existsSync(join(folder, path)) ? statSync(join(folder, path)) : undefined);
  return {
    read: async (path) => (statOf(path)?.isFile() ? readFileSync(join(folder, path)) : undefined),
    list: async (path) => (statOf(path)?.isDirectory() ? readdirSync(join(folder, path)).sort() : []),
  };
}
