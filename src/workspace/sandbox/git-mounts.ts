import { join } from "node:path";
import { REAL_OBJECTS } from "../../git/decoy.ts";
import { readStart } from "../../process/read-output.ts";
import { entriesOf } from "./home.ts";
import { type Mount, realPath, resolvedMounts, symlinkFreeMounts } from "./mounts.ts";

/** Mounts a throwaway git folder (the decoy) over the real one. The real objects are mounted into it, read-only. */
export function gitMounts(root: string, gitDir: string, commonDir: string, decoy: string, emptyFile: string): Mount[] {
  const readOnlyMount = (from: string, to: string): Mount[] => {
    const source = realPath(from);
    return source ? [{ path: join(gitDir, to), access: "read", source }] : [];
  };
  return [
    // In a linked work tree this is a file that says where the git folder is.
    ...symlinkFreeMounts("read", [join(root, ".git")]),
    ...resolvedMounts("hidden", [commonDir]),
    { path: gitDir, access: "write", source: decoy },
    ...readOnlyMount(join(commonDir, "objects"), REAL_OBJECTS),
    // A separate mount point, so that a command cannot replace this folder with a symlink for the next command.
    { path: join(gitDir, "lfs"), access: "write", source: join(decoy, "lfs") },
    ...readOnlyMount(join(commonDir, "lfs/objects"), "lfs/objects"),
    ...readOnlyMount(join(gitDir, "modules"), "modules"),
    ...settingsWithCredentials(join(gitDir, "modules")).map(
      (path): Mount => ({ path, access: "read", source: emptyFile }),
    ),
  ];
}

/** Finds the submodule config files that contain credentials. actions/checkout stores its token in those too. */
function settingsWithCredentials(folder: string): string[] {
  const entries = entriesOf(folder);
  if (!entries.some((entry) => entry.name === "HEAD" && entry.isFile())) {
    return entries.flatMap((entry) => (entry.isDirectory() ? settingsWithCredentials(join(folder, entry.name)) : []));
  }
  const config = join(folder, "config");
  const hasCredentials = /extraheader|\[credential|https?:\/\/[^/\s]*@/i.test(readStart(config, 1 << 20) ?? "");
  return [...(hasCredentials ? [config] : []), ...settingsWithCredentials(join(folder, "modules"))];
}
