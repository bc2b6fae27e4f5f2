import { type Dirent, lstatSync, mkdirSync, readdirSync, readlinkSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { isWithin, type Mount } from "./mounts.ts";

/** Paths below HOME. */
interface HomePolicy {
  writable: string[];
  leftOut: string[];
}

/** Tools expect to make new entries in these. */
const OPEN_FOLDERS = [".cache", ".config", ".local/share", ".local/state"];

/**
 * Shows `standIn` as HOME, with each real entry bound into it. So a tool can make a new dot-file, but nothing that a
 * shell or git reads later can be changed or planted.
 */
export function homeMounts(home: string, standIn: string, { writable, leftOut }: HomePolicy): Mount[] {
  const named = [...writable, ...leftOut];
  const isOpen = (path: string) =>
    OPEN_FOLDERS.some((it) => isWithin(it, path)) || named.some((it) => it.startsWith(`${path}/`));

  function mountsIn(folder: string): Mount[] {
    return entriesOf(join(home, folder)).flatMap((entry): Mount[] => {
      const path = join(folder, entry.name);
      const [real, place] = [join(home, path), join(standIn, path)];
      if (leftOut.includes(path)) return [];
      if (entry.isSymbolicLink()) {
        // A link is never followed for writing. A linked cache would be read-only, so an empty one serves better.
        if (path !== ".cache") copyLink(real, place);
        return [];
      }
      if (!entry.isDirectory() && !entry.isFile()) return [];
      clearPlace(place, entry.isDirectory());
      if (entry.isDirectory() && isOpen(path)) {
        mkdirSync(place, { recursive: true });
        return mountsIn(path);
      }
      return [{ path: real, access: writable.some((it) => isWithin(path, it)) ? "write" : "read" }];
    });
  }

  mkdirSync(standIn, { recursive: true });
  return [{ path: home, access: "write", source: standIn }, ...mountsIn("")];
}

export function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}

/** An earlier command may have left a link where a mount point is due. */
function clearPlace(place: string, forFolder: boolean): void {
  const found = lstatSync(place, { throwIfNoEntry: false });
  if (found && !(forFolder ? found.isDirectory() : found.isFile())) rmSync(place, { recursive: true, force: true });
}

function copyLink(real: string, place: string): void {
  if (!lstatSync(place, { throwIfNoEntry: false })) symlinkSync(readlinkSync(real), place);
}
