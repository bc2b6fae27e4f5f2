import { dirname, join } from "node:path";
import { isWithin, type Mount, relocated, symlinkFreeMounts } from "./mounts.ts";

/** Mounts the folder `files` at `root`, with its protected paths read-only. */
export function workTreeMounts(root: string, files: string, access: "read" | "write", readOnly: string[]): Mount[] {
  const guarded = symlinkFreeMounts(
    "read",
    readOnly.map((path) => join(files, path)),
  );
  if (files === root) return [{ path: root, access }, ...guarded];

  // A command could rename a folder above a protected path. It cannot rename a mount point.
  const above: Mount[] = [];
  for (const { path } of guarded) {
    for (let folder = dirname(path); folder !== files && isWithin(folder, files); folder = dirname(folder))
      if (!guarded.some((other) => isWithin(folder, other.path))) above.push({ path: folder, access });
  }
  return [{ path: files, access }, ...above, ...guarded].map(({ path, access }) => ({
    path: relocated(path, files, root),
    access,
    source: path,
  }));
}
