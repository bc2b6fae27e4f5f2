import { copyFileSync, existsSync, mkdirSync, readdirSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { checkResultSchema } from "../ledger/format.ts";
import type { Check, Command } from "../model/loop.ts";
import { readEnds, readStart } from "../process/read-output.ts";
import type { MemoKey } from "./memo-key.ts";
import { type CheckRun, logOf } from "./run-check.ts";
import type { Memo } from "./run-checks.ts";

const MOST_ENTRIES = 200;
const MOST_BYTES = 64 << 20;
const MOST_LOG_BYTES = 8 << 20;

/** The memo of `untilgreen check`, across invocations. The runner never reads it. */
export class DiskMemo implements Memo {
  readonly #fresh = new Map<string, CheckRun>();

  constructor(
    private readonly folder: string,
    private readonly logDir: string,
    private readonly keyOf: MemoKey,
    private readonly replay: boolean,
    /** Checks that others wait for. What they build is on disk only from their latest run. */
    private readonly awaited: ReadonlySet<string>,
  ) {
    mkdirSync(folder, { recursive: true });
  }

  async recall(check: Check, command: Command): Promise<CheckRun | undefined> {
    const key = await this.keyOf(check, command);
    const entry = join(this.folder, key);
    if (this.awaited.has(check.name) && readStart(this.#latestFile(check), 100) !== key) return undefined;
    if (!this.replay || !existsSync(`${entry}.log`)) return undefined;
    try {
      const run = checkResultSchema.parse(JSON.parse(readStart(`${entry}.json`, 1 << 20) ?? ""));
      copyFileSync(`${entry}.log`, logOf(this.logDir, check.name));
      utimesSync(`${entry}.log`, new Date(), new Date());
      return { ...run, replayed: true };
    } catch {
      return undefined;
    }
  }

  async remember(check: Check, command: Command, run: CheckRun): Promise<void> {
    const key = await this.keyOf(check, command);
    if (this.awaited.has(check.name)) writeFileSync(this.#latestFile(check), key);
    // What keeps a check from running is put right outside the tree.
    if (run.verdict !== "error") this.#fresh.set(key, run);
  }

  #latestFile({ name }: Check): string {
    return join(this.folder, `${name}.latest`);
  }

  /** Stores this invocation's runs. Call it only if the tree stood still while they ran. */
  commit(): void {
    for (const [key, { results: _, ...run }] of this.#fresh) {
      writeFileSync(join(this.folder, `${key}.json`), JSON.stringify(run));
      writeFileSync(join(this.folder, `${key}.log`), readEnds(logOf(this.logDir, run.name), MOST_LOG_BYTES) ?? "");
    }
    const newestFirst = readdirSync(this.folder)
      .filter((name) => name.endsWith(".log"))
      .map((name) => join(this.folder, name))
      .map((path) => ({ path, stats: statSync(path) }))
      .sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs);
    let bytes = 0;
    for (const [at, { path, stats }] of newestFirst.entries()) {
      bytes += stats.size;
      if (at < MOST_ENTRIES && bytes <= MOST_BYTES) continue;
      for (const file of [path, path.replace(/log$/, "json")]) rmSync(file, { force: true });
    }
  }
}
