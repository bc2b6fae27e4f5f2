import { join } from "node:path";
import { REAL_OBJECTS } from "../../git/decoy.ts";
import { readStart } from "../../process/read-output.ts";
import { entriesOf } from "./home.ts";
import { direct, following, type Mount, realPath } from "./mounts.ts";

/** Puts the decoy where the git folder is, and lends it the real objects. */
export function gitMounts(root: string, gitDir: string, commonDir: string, decoy: string, emptyFile: string): Mount[] {
  const lent = (from: string, to: string): Mount[] => {
    const source = realPath(from);
    return source ? [{ path: join(gitDir, to), access: "read", source }] : [];
  };
  return [
    // In a linked work tree this is a file that says where the git folder is.
    ...direct("read", [join(root, ".git")]),
    ...following("hidden", [commonDir]),
    { path: gitDir, access: "write", source: decoy },
    ...lent(join(commonDir, "objects"), REAL_OBJECTS),
    // A mount point of its own, so that it cannot be swapped for a link before the next command.
    { path: join(gitDir, "lfs"), access: "write", source: join(decoy, "lfs") },
    ...lent(join(commonDir, "lfs/objects"), "lfs/objects"),
    ...lent(join(gitDir, "modules"), "modules"),
    ...settingsWithCredentials(join(gitDir, "modules")).map(
      (path): Mount => ({ path, access: "read", source: emptyFile }),
    ),
  ];
}

/** A checkout may have stored its token in each submodule's settings too. */
function settingsWithCredentials(folder: string): string[] {
  const entries = entriesOf(folder);
  if (!entries.some((entry) => entry.name === "HEAD" && entry.isFile())) {
    return entries.flatMap((entry) => (entry.isDirectory() ? settingsWithCredentials(join(folder, entry.name)) : []));
  }
  const config = join(folder, "config");
  const tainted = /extraheader|\[credential|https?:\/\/[^/\s]*@/i.test(readStart(config, 1 << 20) ?? "");
  return [...(tainted ? [config] : []), ...settingsWithCredentials(join(folder, "modules"))];
}
