import { realpathSync, statSync } from "node:fs";
import { dirname } from "node:path";

/** What the sandbox shows at a path that holds no link. Without a source, that is the path's own content. */
export interface Mount {
  path: string;
  access: "read" | "write" | "hidden";
  source?: string;
}

export const isWithin = (path: string, folder: string): boolean =>
  path === folder || path.startsWith(folder === "/" ? folder : `${folder}/`);

export function realPath(path: string): string | undefined {
  try {
    return realpathSync.native(path);
  } catch {
    return undefined;
  }
}

/** For the paths that exist, wherever their links lead. Never for writing. */
export function following(access: "read" | "hidden", paths: (string | undefined)[]): Mount[] {
  return paths.flatMap((path) => (path && realPath(path)) || []).map((path) => ({ path, access }));
}

/** For the paths that exist and hold no link, since foreign code could have aimed one anywhere. */
export function direct(access: "read" | "write", paths: string[]): Mount[] {
  return paths.filter((path) => realPath(path) === path).map((path) => ({ path, access }));
}

/** Bubblewrap's flags. The deepest mount decides, and of two at one path the later. */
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
    // A mount point cannot be renamed, but a plain folder above it could be, and a forgery put in its place.
    if (showsReal && outer.access === "write") for (const path of between) made.set(path, { path, access: "write" });
    made.set(mount.path, mount);
  }
  return [...made.values()].flatMap(({ path, access, source = path }) => {
    if (access !== "hidden") return [access === "write" ? "--bind" : "--ro-bind", source, path];
    return statSync(path, { throwIfNoEntry: false })?.isDirectory()
      ? ["--tmpfs", path]
      : ["--ro-bind", emptyFile, path];
  });
}
