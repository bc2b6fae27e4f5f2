import { join } from "node:path";
import { readStart } from "../../process/read-output.ts";
import { type Decoy, REAL_GIT } from "../checkout.ts";
import { entriesOf } from "./home.ts";
import { type Mount, realPath, symlinkFreeMounts } from "./mounts.ts";

/** Mounts a decoy where commands expect the git folder. The real objects are mounted into it, read-only. */
export function gitMounts({ folder, shownAt, original, isInCopy }: Decoy): Mount[] {
  const { root, gitDir, commonDir } = original;
  const readOnlyMount = (from: string, to: string): Mount[] => {
    const source = realPath(from);
    return source ? [{ path: join(shownAt, to), access: "read", source }] : [];
  };
  const mounts: Mount[] = [
    { path: shownAt, access: "write", source: folder },
    ...["objects", "lfs/objects"].flatMap((path) => readOnlyMount(join(commonDir, path), join(REAL_GIT, path))),
  ];
  // In a copy, each submodule has a decoy of its own.
  if (isInCopy) return mounts;
  return [
    // In a linked work tree this is a file that says where the git folder is.
    ...symlinkFreeMounts("read", [join(root, ".git")]),
    ...mounts,
    ...readOnlyMount(join(gitDir, "modules"), "modules"),
    ...settingsWithCredentials(join(gitDir, "modules")).map((path): Mount => ({ path, access: "empty" })),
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
