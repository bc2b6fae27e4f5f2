import { join, posix } from "node:path";
import { DEFAULT_LOOP, findUserLoop } from "../../config/find-loop-file.ts";
import { readLayers } from "../../config/layers.ts";
import { filesOnDisk } from "../files-on-disk.ts";

/** Finds a `fix` loop in any folder or shared source, because the file that init writes would override it. */
export async function existingLoop(root: string, directory: string): Promise<string | undefined> {
  for (const folder of [directory, ""]) {
    const files = filesOnDisk(join(root, folder));
    const found = await findUserLoop(files, await readLayers(files), DEFAULT_LOOP);
    if (found) return posix.join(folder, found.path);
  }
  return undefined;
}
