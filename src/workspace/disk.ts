import { lstatSync, type PathLike, readdirSync, type Stats } from "node:fs";

/** Undefined if there is no such file, or we may not look at it. */
export function statsOf(path: PathLike): Stats | undefined {
  try {
    return lstatSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

/** Undefined if the folder is gone, or we may not read it, as with a database that a container made. */
export function namesIn(folder: PathLike): string[] | undefined {
  try {
    return readdirSync(folder);
  } catch {
    return undefined;
  }
}
