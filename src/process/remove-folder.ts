import { rmSync } from "node:fs";
import { capture } from "./capture.ts";

/** Removes a folder with all that is in it, read-only folders included, such as those of Go's module cache. */
export async function removeFolder(path: string): Promise<void> {
  try {
    rmSync(path, { recursive: true, force: true });
  } catch {
    // chmod follows no link that it finds inside the folder.
    await capture(["/bin/chmod", "-R", "u+rwX", path], { env: {} });
    rmSync(path, { recursive: true, force: true, maxRetries: 3 });
  }
}
