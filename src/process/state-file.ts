import { appendFileSync, existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";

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

/** For state that changes with every attempt: adding a line is far cheaper than replacing a file. */
export function appendState(path: string, state: unknown): void {
  appendFileSync(path, `\n${JSON.stringify(state)}`);
}

/** The last state that was appended whole. */
export function lastState<T>(path: string): T | undefined {
  for (const line of existsSync(path) ? readFileSync(path, "utf8").split("\n").reverse() : []) {
    try {
      return JSON.parse(line);
    } catch {
      // A kill cut this line short.
    }
  }
  return undefined;
}
