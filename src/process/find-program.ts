import { statSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import type { Environment } from "./environment.ts";

/** The full path at which a shell would find `name`. `onDisk` is that of the launcher which would run it. */
export function findProgram(
  name: string,
  env: Environment,
  cwd = process.cwd(),
  onDisk = (path: string) => path,
): string | undefined {
  const folders = name.includes("/") ? [""] : (env.PATH ?? "/usr/bin:/bin").split(delimiter).filter(Boolean);
  return folders.map((folder) => resolve(cwd, folder, name)).find((path) => isExecutable(onDisk(path)));
}

function isExecutable(path: string): boolean {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    return !!stats?.isFile() && (stats.mode & 0o111) !== 0;
  } catch {
    return false;
  }
}
