import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export interface ObjectFolder {
  path: string;
  /** "sha1" or "sha256" */
  format: string;
}

/**
 * Stores an object as git's own loose file, and returns its id. An attempt writes about fifteen, and asking even a
 * long-lived git for each took a third of its overhead.
 */
export function writeLooseObject(
  { path, format }: ObjectFolder,
  type: "blob" | "tree" | "commit",
  content: Buffer,
): string {
  // Loaded here, so that a command that only reads starts without them.
  const [{ createHash }, { deflateSync }] = [
    process.getBuiltinModule("node:crypto"),
    process.getBuiltinModule("node:zlib"),
  ];
  const object = Buffer.concat([Buffer.from(`${type} ${content.length}\0`), content]);
  const id = createHash(format).update(object).digest("hex");
  const folder = join(path, id.slice(0, 2));
  const file = join(folder, id.slice(2));
  if (existsSync(file)) return id;
  mkdirSync(folder, { recursive: true });
  // git knows this prefix, and clears away what a kill leaves.
  const draft = join(folder, `tmp_obj_${process.pid}_${id.slice(2, 14)}`);
  try {
    writeFileSync(draft, deflateSync(object, { level: 1 }), { mode: 0o444 });
    renameSync(draft, file);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
  return id;
}
