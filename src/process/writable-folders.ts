import { chmodSync, lstatSync, realpathSync } from "node:fs";

/**
 * Lets us write in those of these folders that are read-only, as the folders of Go's module cache are. Returns the
 * function that gives them their modes back. A path with a link in it is skipped, since it could lead anywhere.
 */
export function makeWritable(folders: string[]): () => void {
  const changed = folders.flatMap((folder) => {
    const mode = changeMode(folder, (before) => before | 0o700);
    return mode === undefined ? [] : [{ folder, mode }];
  });
  return () => {
    for (const { folder, mode } of changed.reverse()) changeMode(folder, () => mode);
  };
}

/** Returns the earlier mode, if it changed. */
function changeMode(folder: string, change: (mode: number) => number): number | undefined {
  try {
    const stats = lstatSync(folder);
    if (!stats.isDirectory() || change(stats.mode) === stats.mode || realpathSync(folder) !== folder) return undefined;
    chmodSync(folder, change(stats.mode));
    return stats.mode;
  } catch {
    // The folder is gone, or is another user's. The write that needs it will say so.
    return undefined;
  }
}
