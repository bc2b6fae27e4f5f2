import { type Dirent, readdirSync } from "node:fs";
import { join } from "node:path";

const MOST_ENTRIES = 500_000;

/** The paths of the files below `root`, nearest first. `enters` gets each folder's path. No link is followed. */
export function filesUnder(root: string, enters: (folder: string) => boolean): string[] {
  const files: string[] = [];
  const folders = [""];
  for (const folder of folders) {
    if (files.length + folders.length > MOST_ENTRIES) break;
    for (const entry of entriesOf(join(root, folder))) {
      const path = folder ? `${folder}/${entry.name}` : entry.name;
      if (!entry.isDirectory()) files.push(path);
      else if (entry.name !== "node_modules" && entry.name !== ".git" && enters(path)) folders.push(path);
    }
  }
  return files;
}

/** A check may leave a folder that we may not read, or remove one while we look. */
function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}
