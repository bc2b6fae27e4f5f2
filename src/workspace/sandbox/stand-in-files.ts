import {
  chmodSync,
  closeSync,
  constants,
  copyFileSync,
  lstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readlinkSync,
  rmdirSync,
  statSync,
  symlinkSync,
  unlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";

// These functions prepare the folder that stands in for HOME. Earlier commands could write there, so none follows a link.

/** Opens a file without needing permission to read it. Node has no name for this flag of Linux. */
const O_PATH = 0o10000000;

const statsAt = (place: string) => lstatSync(place, { throwIfNoEntry: false });

/** Removes anything of the wrong type from a mount point, such as a symlink that an earlier command left there. */
export function clearMountPoint(place: string, forFolder: boolean): void {
  const found = statsAt(place);
  if (found && !(forFolder ? found.isDirectory() : found.isFile())) remove(place);
}

/**
 * Makes a folder, or makes it writable again, and calls `use` with a path that keeps leading to that very folder.
 * Checks run side by side, so one of them could replace the folder with a link while we prepare the next.
 */
export function inFolder<T>(place: string, use: (folder: string) => T): T {
  clearMountPoint(place, true);
  mkdirSync(place, { recursive: true });
  const descriptor = openSync(place, O_PATH | constants.O_DIRECTORY | constants.O_NOFOLLOW);
  try {
    const folder = `/proc/self/fd/${descriptor}`;
    const { mode } = statSync(folder);
    if ((mode & 0o700) !== 0o700) chmodSync(folder, mode | 0o700);
    return use(folder);
  } finally {
    closeSync(descriptor);
  }
}

export function copyLink(source: string, place: string): void {
  const target = readlinkSync(source);
  if (statsAt(place)?.isSymbolicLink() && readlinkSync(place) === target) return;
  remove(place);
  symlinkSync(target, place);
}

/** Copies a file, unless the copy was made or edited after the last change to the source. */
export function copyIfNewer(source: string, place: string): void {
  const copy = statsAt(place);
  if (copy?.isFile() && copy.ctimeMs > lstatSync(source).ctimeMs) return;
  remove(place);
  try {
    copyFileSync(source, place, constants.COPYFILE_EXCL);
  } catch (error) {
    // A command could not read such a file either.
    if ((error as NodeJS.ErrnoException).code !== "EACCES") throw error;
  }
}

/** Puts `text` at `path` below the stand-in, or with an empty text leaves nothing there. */
export function replaceFile(standIn: string, path: string, text: string): void {
  const [name = "", ...deeper] = path.split("/");
  inFolder(standIn, (folder) => {
    const place = join(folder, name);
    if (deeper.length > 0) {
      if (text || statsAt(place)?.isDirectory()) replaceFile(place, deeper.join("/"), text);
      return;
    }
    remove(place);
    if (text) writeFileSync(place, text, { flag: "wx", mode: 0o600 });
  });
}

/** Bubblewrap makes an empty, read-only file to mount a file on, and leaves it behind. */
export function isLeftoverMountPoint(place: string): boolean {
  const found = statsAt(place);
  return !!found?.isFile() && found.size === 0 && (found.mode & 0o222) === 0;
}

/** Also removes read-only folders, such as those of Go's module cache. */
function remove(place: string): void {
  const found = statsAt(place);
  if (found?.isDirectory()) {
    inFolder(place, (folder) => {
      for (const name of readdirSync(folder)) remove(join(folder, name));
    });
    rmdirSync(place);
  } else if (found) unlinkSync(place);
}
