import { realpathSync, statSync } from "node:fs";
import { dirname } from "node:path";

/** One mount in the sandbox. `path` must contain no symlink. Without a `source`, the path is mounted onto itself. */
export interface Mount {
  path: string;
  /** "empty" puts an empty file there, even inside another folder's stand-in, where "hidden" has nothing to hide. */
  access: "read" | "write" | "hidden" | "empty";
  source?: string;
}

export const isWithin = (path: string, folder: string): boolean =>
  path === folder || path.startsWith(folder === "/" ? folder : `${folder}/`);

export const isInside = (path: string, folders: string[]) => folders.some((folder) => isWithin(path, folder));

/** `path`, as it would be if the folder `from` were moved to `to`. A path outside that folder stays as it is. */
export const relocated = (path: string, from: string, to: string): string =>
  isWithin(path, from) ? to + path.slice(from.length) : path;

export function realPath(path: string): string | undefined {
  try {
    return realpathSync.native(path);
  } catch {
    return undefined;
  }
}

/** Mounts for those paths that exist, with symlinks resolved. Such a mount is never writable. */
export function resolvedMounts(access: "read" | "hidden", paths: (string | undefined)[]): Mount[] {
  return paths.flatMap((path) => (path && realPath(path)) || []).map((path) => ({ path, access }));
}

/** Mounts for those paths that exist and contain no symlink, since untrusted code could point a symlink anywhere. */
export function symlinkFreeMounts(access: "read" | "write", paths: string[]): Mount[] {
  return paths.filter((path) => realPath(path) === path).map((path) => ({ path, access }));
}

/** Turns mounts into bubblewrap's flags. A deeper mount overrides a shallower one. At the same path, the last wins. */
export function mountFlags(wanted: Mount[], emptyFile: string): string[] {
  const byPath = new Map(wanted.map((mount) => [mount.path, mount]));
  byPath.delete("/");
  const made = new Map<string, Mount>();
  for (const mount of [...byPath.values()].sort((a, b) => a.path.length - b.path.length)) {
    const between: string[] = [];
    let above = dirname(mount.path);
    for (; above !== "/" && !made.has(above); above = dirname(above)) between.unshift(above);
    const outer = made.get(above) ?? { path: "/", access: "read" };
    const showsReal = outer.access !== "hidden" && !outer.source;
    if (mount.access === "hidden" && !showsReal) continue;
    if (showsReal && !mount.source && mount.access === "read" && outer.access === "read") continue;
    // A command could rename a folder above this mount and put a fake in its place. Mount points cannot be renamed, so
    // make each of those folders one.
    if (showsReal && outer.access === "write") for (const path of between) made.set(path, { path, access: "write" });
    made.set(mount.path, mount);
  }
  return [...made.values()].flatMap(({ path, access, source = path }) => {
    if (access === "write" || access === "read") return [access === "write" ? "--bind" : "--ro-bind", source, path];
    return statSync(path, { throwIfNoEntry: false })?.isDirectory()
      ? ["--tmpfs", path]
      : ["--ro-bind", emptyFile, path];
  });
}
