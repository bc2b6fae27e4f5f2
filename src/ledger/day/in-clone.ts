import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Repository } from "../../git/repository.ts";
import { identityOf, isRunning } from "../../process/identity.ts";
import { tryLock } from "../../process/lock.ts";
import { readStart } from "../../process/read-output.ts";
import { MOST_RECORD_BYTES } from "./entries.ts";
import type { DayStorage } from "./storage.ts";

/** The day's record for local tasks, which all work trees of a clone share. A local task pushes nothing. */
export function dayInClone({ commonDir }: Repository): DayStorage {
  const path = join(commonDir, "untilgreen/day.json");
  const readText = () => readStart(path, MOST_RECORD_BYTES + 1);
  return {
    holder: identityOf(process.pid),
    longestPauseMs: 2000,
    howToReset: `delete ${path}`,
    async read() {
      const text = readText();
      return text === undefined ? {} : { bytes: Buffer.from(text), version: text };
    },
    async replace({ version }, text) {
      mkdirSync(dirname(path), { recursive: true });
      const lock = tryLock(`${path}.lock`);
      if ("holder" in lock) return `process ${lock.holder} has locked ${path}`;
      try {
        if (readText() !== version) return "another task wrote it first";
        writeFileSync(`${path}.new`, text, { flush: true });
        renameSync(`${path}.new`, path);
        return undefined;
      } finally {
        lock.release();
      }
    },
    hasEnded: async (holder) => !isRunning(holder),
  };
}
