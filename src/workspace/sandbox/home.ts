import { type Dirent, lstatSync, mkdirSync, readdirSync, readlinkSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { isWithin, type Mount } from "./mounts.ts";

/** Paths below HOME. */
interface HomePolicy {
  writable: string[];
  leftOut: string[];
}

/** Tools expect to be able to create files in these folders. */
const OPEN_FOLDERS = [".cache", ".config", ".local/share", ".local/state"];

/**
 * Mounts the scratch folder `standIn` as HOME, and binds each entry of the real HOME into it. A tool can then create a
 * new dot-file, but cannot change or add a file that a shell or git would later read outside the sandbox.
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
        // Copy a symlink, and never make its target writable. Skip a linked .cache: an empty one beats a read-only one.
        if (path !== ".cache") copyLink(real, place);
        return [];
      }
      if (!entry.isDirectory() && !entry.isFile()) return [];
      clearMountPoint(place, entry.isDirectory());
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

/** Removes anything of the wrong type from a mount point, such as a symlink that an earlier command left there. */
function clearMountPoint(place: string, forFolder: boolean): void {
  const found = lstatSync(place, { throwIfNoEntry: false });
  if (found && !(forFolder ? found.isDirectory() : found.isFile())) rmSync(place, { recursive: true, force: true });
}

function copyLink(real: string, place: string): void {
  if (!lstatSync(place, { throwIfNoEntry: false })) symlinkSync(readlinkSync(real), place);
}
