import { mkdirSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { homeMounts } from "./home.ts";
import { isWithin, type Mount, realPath, resolvedMounts } from "./mounts.ts";

/** What a command sees in place of some files, by path. An empty text hides a file or a folder. */
export type ShownFiles = Record<string, string>;

/** The same files, with the links in their folders resolved. A file that is itself a link is replaced, not followed. */
export function withRealFolders(files: ShownFiles): ShownFiles {
  const real = (path: string): string => realPath(path) ?? join(real(dirname(path)), basename(path));
  return Object.fromEntries(
    Object.entries(files).map(([path, text]) => [join(real(dirname(resolve(path))), basename(path)), text]),
  );
}

/** Those files that are below `folder` and pass the test, by their paths from there. */
export function filesBelow(folder: string, files: ShownFiles, keep = (_path: string) => true): ShownFiles {
  const below = Object.entries(files).filter(([path]) => isWithin(dirname(path), folder) && keep(path));
  return Object.fromEntries(below.map(([path, text]) => [relative(folder, path), text]));
}

/**
 * The mounts for files that HOME's stand-in does not cover. Each of `folders` that holds one gets a stand-in of its own
 * under `scratch`. Any other file gets a read-only mount.
 */
export function shownFileMounts(files: ShownFiles, folders: string[], scratch: string): Mount[] {
  const placeFor = (path: string) => join(scratch, encodeURIComponent(path).slice(-200));
  const standIns = folders.flatMap((folder) => {
    const shown = filesBelow(folder, files);
    if (Object.keys(shown).length === 0) return [];
    const standIn = placeFor(folder);
    const policy = { open: [], writable: [], leftOut: [], notFromSetup: [], guarded: [], writesToSetupFolders: false };
    return homeMounts(
      { home: folder, standIn, setupHome: join(scratch, "no-setup") },
      { ...policy, shown, isCliFolder: true },
    );
  });
  const single = Object.entries(files).flatMap(([path, text]): Mount[] => {
    if (folders.some((folder) => isWithin(path, folder))) return [];
    const real = realPath(path);
    if (!real || !text) return resolvedMounts("hidden", [real]);
    mkdirSync(scratch, { recursive: true });
    writeFileSync(placeFor(path), text, { mode: 0o600 });
    return [{ path: real, access: "read", source: placeFor(path) }];
  });
  return [...standIns, ...single];
}

/** Hides the targets of those files that are links, as in a repository of dot-files. */
export function linkTargetMounts(files: ShownFiles): Mount[] {
  return resolvedMounts("hidden", Object.keys(files)).filter(({ path }) => !(path in files));
}
