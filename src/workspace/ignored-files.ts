import { existsSync, rmSync, type Stats, statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { encodePath } from "../git/paths.ts";
import { readState, writeState } from "../process/state-file.ts";
import { namesIn, statsOf } from "./disk.ts";

/** Caches and logs, which tools write but never need. */
const CACHE =
  /(?:^|\/)(__pycache__|\.(?:pytest|mypy|ruff|parcel)[_-]cache|\.hypothesis|\.cache|\.vite(?:st|-temp)?|\.turbo|\.nyc_output|\.eslintcache|\.coverage|coverage|htmlcov|\.gradle|\.DS_Store|\.idea|[^/]*\.(?:log|tsbuildinfo|swp))$/;
/** A touched package is set aside whole: a package manager reinstalls a missing package, but not a missing file. */
const PACKAGE = /^(.*node_modules\/(?:@[^/]+\/)?[^/.][^/]*)\//;

const MOST_OUTPUTS = 2000;

export interface TouchedFileOptions {
  ignore(path: string): boolean;
  /** A cache counts only if the change mentions it by name. */
  mentions(name: string): boolean;
  /** If the agent edited tests or settings, even a file that the checks wrote may be there to fool the reference run. */
  edited?: "tests" | "settings";
}

type Span = [from: number, to: number];

interface Spans {
  /** The untrusted periods, in which agents or their code could change files. A crash leaves the last one open. */
  exposed: [from: number, to: number | null][];
  /** When setup ran with no unapproved edit to its settings. */
  clean: Span[];
  /** What the checks wrote before any agent ran, such as a database, and no agent has written since. */
  outputs: string[];
}

/**
 * Tracks which files outside the commit an agent may have changed. It goes by their ctime, which no program can set.
 * The record lasts across a task's rounds, so that a file planted in one round is still suspect in the next.
 */
export class IgnoredFileTracker {
  readonly #file: string;
  readonly #record: Spans;
  #lastRun: Span = [0, 0];
  /** The ctime of each output that the last agent left alone, by the file's identity. */
  #outputsByIdentity = new Map<string, number>();
  #saved = "";

  constructor(
    private readonly root: string,
    stateDir: string,
    task: string,
  ) {
    this.#file = fileOf(stateDir, task);
    // If the record is damaged, an agent may have changed any file.
    const exposed: Spans["exposed"] = existsSync(this.#file) ? [[0, null]] : [];
    this.#record = readState<Spans>(this.#file) ?? { exposed, clean: [], outputs: [] };
  }

  /** Whether the task's agents have worked among these files, and no person has approved them since. */
  static hasRecord(stateDir: string, task: string): boolean {
    return existsSync(fileOf(stateDir, task));
  }

  /** A person has approved the files as they are. */
  static forget(stateDir: string, task: string): void {
    rmSync(fileOf(stateDir, task), { force: true });
  }

  get hasBegun(): boolean {
    return this.#record.exposed.length > 0;
  }

  /** Saves, and returns the time by the file system's clock, which lags the process's. */
  saveAndReadClock(): number {
    const text = JSON.stringify(this.#record);
    // Replacing a file makes ext4 write it out, which costs a millisecond or two.
    if (text === this.#saved && existsSync(this.#file)) utimesSync(this.#file, new Date(), new Date());
    else writeState(this.#file, this.#record);
    this.#saved = text;
    return statSync(this.#file).ctimeMs;
  }

  /** From now on, a change to a file may be an agent's. */
  startUntrustedPeriod(): void {
    if (this.#record.exposed.at(-1)?.[1] === null) return;
    this.#record.exposed.push([this.saveAndReadClock(), null]);
    this.saveAndReadClock();
  }

  close(): void {
    const last = this.#record.exposed.at(-1);
    if (last) last[1] ??= this.saveAndReadClock();
    this.saveAndReadClock();
  }

  setupRanSince(start: number): void {
    this.#record.clean.push([start - 1, this.saveAndReadClock()]);
  }

  checksRanSince(start: number): void {
    this.#lastRun = [start, this.saveAndReadClock()];
  }

  /** Whether a setup that began at `start` made anything but packages, which could then go stale. */
  builtSince(untracked: readonly string[], start: number): boolean {
    const own = (path: string) =>
      !CACHE.test(path) && !/(^|\/)(node_modules|vendor|\.?venv|\.[^/]*|[^/]*\.egg-info)$/.test(path);
    return this.#find(untracked, own, ({ ctimeMs }) => ctimeMs >= start).length > 0;
  }

  /** Call it after the first run of the checks, before any agent. */
  noteOutputs(untracked: readonly string[]): void {
    const written = this.#find(
      untracked,
      (path) => !CACHE.test(path),
      ({ ctimeMs }) => this.#isUntrusted(ctimeMs),
    );
    this.#record.outputs = written.slice(0, MOST_OUTPUTS);
  }

  /** Runs an agent, and stops trusting the outputs that changed meanwhile. After a crash, none of them is trusted. */
  async whileAgentRuns<T>(run: () => Promise<T>): Promise<T> {
    const statsAt = (path: string) => statsOf(join(this.root, path));
    const before = this.#record.outputs.splice(0).map((path) => ({ path, stats: statsAt(path) }));
    this.#outputsByIdentity.clear();
    this.startUntrustedPeriod();
    this.saveAndReadClock();
    const result = await run();
    const unchanged = before.filter(({ path, stats }) => stats?.ctimeMs === statsAt(path)?.ctimeMs);
    this.#record.outputs = unchanged.map(({ path }) => path);
    for (const { stats } of unchanged) if (stats) this.#outputsByIdentity.set(identityOf(stats), stats.ctimeMs);
    return result;
  }

  /** The files and folders below `untracked` that were touched. */
  touched(untracked: readonly string[], { ignore, mentions, edited }: TouchedFileOptions): string[] {
    const outputs = new Set(edited === "settings" ? [] : this.#record.outputs);
    const enter = (path: string) => {
      const cache = CACHE.exec(path)?.[1];
      return (!cache || mentions(cache)) && !ignore(path) && !outputs.has(path);
    };
    // A file that the last run of the checks or a clean setup created is fine, since a fresh checkout would get it too.
    const innocent = [...(edited ? [] : [this.#lastRun]), ...this.#record.clean];
    const isTouched = ({ ctimeMs, birthtimeMs }: Stats) =>
      this.#isUntrusted(ctimeMs) && !innocent.some(([from, to]) => from < birthtimeMs && ctimeMs <= to);
    return this.#find(untracked, enter, (stats) => isTouched(stats) && (!!edited || !this.#isMovedOutput(stats)));
  }

  /**
   * Whether this is a trusted output that the last run of the checks renamed or linked, as rustc does with its
   * incremental cache. Such a file has a new path, and yet it is older than that run.
   */
  #isMovedOutput(stats: Stats): boolean {
    const ctime = this.#outputsByIdentity.get(identityOf(stats));
    const [from, to] = this.#lastRun;
    return ctime !== undefined && (stats.ctimeMs === ctime || (from < stats.ctimeMs && stats.ctimeMs <= to));
  }

  #find(untracked: readonly string[], enter: (path: string) => boolean, counts: (stats: Stats) => boolean): string[] {
    const found = new Set<string>();
    const visit = (path: string): void => {
      const full = encodePath(join(this.root, path));
      const stats = enter(path) && statsOf(full);
      if (!stats) return;
      const names = stats.isDirectory() ? (namesIn(full) ?? []).filter((name) => name !== ".git") : [];
      // A folder's own ctime moves with every cache file in it, so only an empty, new one counts by itself.
      const isLeaf = !stats.isDirectory() || (names.length === 0 && this.#isUntrusted(stats.birthtimeMs));
      if (isLeaf && counts(stats)) found.add(PACKAGE.exec(path)?.[1] ?? path);
      for (const name of names) visit(`${path}/${name}`);
    };
    for (const path of untracked) visit(path.replace(/\/$/, ""));
    return [...found];
  }

  #isUntrusted(time: number): boolean {
    return this.#record.exposed.some(([from, to]) => from < time && time <= (to ?? Number.POSITIVE_INFINITY));
  }
}

/** The same under every name that the file has. An inode's number alone is used again once its file is deleted. */
const identityOf = ({ dev, ino, birthtimeMs }: Stats) => `${dev}:${ino}:${birthtimeMs}`;

const fileOf = (stateDir: string, task: string) => join(stateDir, `exposure-${task}.json`);
