import { existsSync, realpathSync } from "node:fs";
import { isAbsolute, relative, resolve, sep } from "node:path";
import type { Finding } from "../../model/digest.ts";
import { clip, type Failure } from "./evidence.ts";

export interface Folders {
  cwd: string;
  root: string;
  /** Where we find a file that the log names, if that is somewhere else. */
  onDisk?(path: string): string;
}

/** The root as given and with symlinks resolved, since tools usually print the resolved path. */
function rootPaths(root: string): string[] {
  return existsSync(root) ? [...new Set([realpathSync(root), root])] : [root];
}

/** Makes the paths in a text relative to the root. */
export function pathRelativizer(root: string): (text: string) => string {
  const prefixes = rootPaths(root).flatMap((path) => [`file://${path}/`, `${path}/`]);
  return (text) => prefixes.reduce((rest, prefix) => rest.replaceAll(prefix, ""), text);
}

/** The first of a failure's source locations that is a file in the repository. */
export function placeOf(failure: Failure, { cwd, root, onDisk }: Folders): Omit<Finding, "message"> | undefined {
  const roots = rootPaths(root);
  const isInRepository = (path: string) =>
    path && !isAbsolute(path) && !path.split(sep).some((part) => part === ".." || part === "node_modules");
  for (const place of failure.places) {
    const file = resolve(cwd, place.path);
    const path = roots.map((each) => relative(each, file)).find(isInRepository);
    if (path && place.line > 0 && existsSync(onDisk?.(file) ?? file)) return { path, line: place.line };
  }
  return undefined;
}

export function findingsOf(failures: Failure[], folders: Folders): Finding[] {
  const shorten = pathRelativizer(folders.root);
  const findings = failures.flatMap((failure) => {
    const place = placeOf(failure, folders);
    const lines = [failure.heading, ...failure.details].map(({ text }) => text.trim()).filter(Boolean);
    return place ? [{ ...place, message: clip(shorten(lines.join("\n")), 300) }] : [];
  });
  return findings.slice(0, 50);
}
