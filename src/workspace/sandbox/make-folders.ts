import { existsSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { realPath } from "./mounts.ts";

/** Makes the missing folders, but none below a link, which a command could have left to point anywhere. */
export function makeFoldersWithoutLinks(paths: string[]): void {
  const nearestExisting = (path: string): string => (existsSync(path) ? path : nearestExisting(dirname(path)));
  makeFolders(paths.filter((path) => realPath(nearestExisting(path)) === nearestExisting(path)));
}

export function makeFolders(paths: string[]): void {
  for (const path of paths) {
    try {
      mkdirSync(path, { recursive: true });
    } catch {
      // If we may not make this folder, a command in the sandbox cannot make it either.
    }
  }
}
