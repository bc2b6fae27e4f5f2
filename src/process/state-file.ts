import { readFileSync, renameSync, writeFileSync } from "node:fs";

/** A kill leaves the old file or the new one, and never half of either. */
export function writeState(path: string, state: unknown): void {
  writeFileSync(`${path}.new`, JSON.stringify(state));
  renameSync(`${path}.new`, path);
}

/** Undefined if the file is absent, or was cut short, as a power cut can do even after a rename. */
export function readState<T>(path: string): T | undefined {
  try {
    return JSON.parse(readFileSync(path, "utf8"));
  } catch (error) {
    if (error instanceof SyntaxError || (error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
    throw error;
  }
}
