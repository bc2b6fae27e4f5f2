import { type Dirent, lstatSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { isInside, isWithin, type Mount } from "./mounts.ts";
import {
  clearMountPoint,
  copyIfNewer,
  copyLink,
  inFolder,
  isLeftoverMountPoint,
  replaceFile,
} from "./stand-in-files.ts";

/** What one role may do in HOME. All paths are relative to HOME. */
export interface HomePolicy {
  /** Folders in which the role can create files of its own, beside those that are shown. */
  open: string[];
  writable: string[];
  /** Not shown from the real HOME. */
  leftOut: string[];
  /** Not shown from setup's stand-in. */
  notFromSetup: string[];
  /** Read-only if setup made them, even inside a writable folder. */
  guarded: string[];
  /** Whether the other folders that setup made are writable. */
  writesToSetupFolders: boolean;
  /** The texts that replace these files. An empty one hides its path. Nothing in a folder above them is writable. */
  shown?: Record<string, string>;
  /** Whether to copy this real file, and not to mount it, so that a command can replace it. The path is absolute. */
  isCopied?(path: string): boolean;
}

export interface HomeFolders {
  home: string;
  standIn: string;
  /** Setup's stand-in. For setup itself, this is `standIn`. */
  setupHome: string;
}

/** Files up to this size may be copied. That saves a mount, and lets a tool such as `git config` replace one. */
const LARGEST_COPY = 256 * 1024;

/**
 * Mounts the scratch folder `standIn` as HOME, and binds each entry of the real HOME into it. A tool can then create a
 * new dot-file, but cannot change or add a file that a shell or git would later read outside the sandbox.
 * Where the real HOME has nothing to show, the entry that setup made is shown.
 */
export function homeMounts({ home, standIn, setupHome }: HomeFolders, policy: HomePolicy): Mount[] {
  const { open, notFromSetup, guarded, shown = {} } = policy;
  const replaced = Object.keys(shown);
  const leftOut = [...policy.leftOut, ...replaced];
  const writable = policy.writable.filter((folder) => !replaced.some((path) => isWithin(path, folder)));
  const isOpen = (path: string) => open.some((it) => isWithin(it, path)) || isAbove(path, [...writable, ...leftOut]);

  /** Fills `place`, the stand-in's `folder`, from that folder's entries in the real HOME and in setup's stand-in. */
  function mountsIn(folder: string, place: string, real: Dirent[], made: Dirent[]): Mount[] {
    const visible = real.filter((entry) => isShown(join(folder, entry.name), entry));
    const shownNames = new Set(visible.map(({ name }) => name));
    const madeFolders = new Set(made.filter((entry) => entry.isDirectory()).map(({ name }) => name));
    return inFolder(place, (opened) => [
      ...visible.flatMap((it) =>
        fromRealHome(join(folder, it.name), join(opened, it.name), it, madeFolders.has(it.name)),
      ),
      ...made.flatMap((it) =>
        shownNames.has(it.name) ? [] : fromSetup(join(folder, it.name), join(opened, it.name), it),
      ),
    ]);
  }

  function isShown(path: string, entry: Dirent): boolean {
    if (leftOut.includes(path)) return false;
    // Skip a linked .cache: an empty one beats a read-only one.
    return entry.isSymbolicLink() ? path !== ".cache" : entry.isDirectory() || entry.isFile();
  }

  function fromRealHome(path: string, place: string, entry: Dirent, setupHasFolder: boolean): Mount[] {
    const real = join(home, path);
    if (entry.isSymbolicLink()) {
      // Copy a symlink, and never make its target writable.
      copyLink(real, place);
      return [];
    }
    if (entry.isDirectory() && isOpen(path)) {
      return mountsIn(path, place, entriesOf(real), setupHasFolder ? entriesOf(join(setupHome, path)) : []);
    }
    if (entry.isFile() && policy.isCopied?.(real) && lstatSync(real).size <= LARGEST_COPY) {
      if (isLeftoverMountPoint(place)) rmSync(place);
      copyIfNewer(real, place);
      return [];
    }
    clearMountPoint(place, entry.isDirectory());
    return [{ path: real, access: isInside(path, writable) ? "write" : "read" }];
  }

  function fromSetup(path: string, place: string, entry: Dirent): Mount[] {
    const source = join(setupHome, path);
    if (isLeftoverMountPoint(source)) {
      // Setup's stand-in outlasts the round, and the real file that was mounted here has since been deleted.
      if (standIn === setupHome) rmSync(source);
      return [];
    }
    if (standIn === setupHome || isInside(path, [...notFromSetup, ...replaced])) return [];
    if (isOpen(path) || isAbove(path, [...guarded, ...notFromSetup])) {
      // A link here would bring in all that is below it, an agent's settings included.
      return entry.isDirectory() ? mountsIn(path, place, [], entriesOf(source)) : [];
    }
    if (entry.isDirectory() || (entry.isFile() && lstatSync(source).size > LARGEST_COPY)) {
      clearMountPoint(place, entry.isDirectory());
      const mayWrite = !isInside(path, guarded) && (policy.writesToSetupFolders || isInside(path, writable));
      return [{ path: join(home, path), access: mayWrite ? "write" : "read", source }];
    }
    if (entry.isSymbolicLink()) copyLink(source, place);
    if (entry.isFile()) copyIfNewer(source, place);
    return [];
  }

  const mounts = mountsIn("", standIn, entriesOf(home), entriesOf(setupHome));
  for (const [path, text] of Object.entries(shown)) replaceFile(standIn, path, text);
  return [{ path: home, access: "write", source: standIn }, ...mounts];
}

const isAbove = (folder: string, paths: string[]) => paths.some((path) => path.startsWith(`${folder}/`));

export function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}
