import { appendFileSync, rmSync, writeFileSync } from "node:fs";
import * as z from "zod";
import type { Repository } from "../../git/repository.ts";
import type { Ledger } from "../../ledger/format.ts";
import type { RoundEvent } from "../../model/events.ts";
import { identityOf } from "../../process/identity.ts";
import { progressLine } from "../../report/progress.ts";
import { resultLine, resultOf } from "../../report/result.ts";
import { ActivityLog } from "../activity-log.ts";
import type { LocalProject, LocalRun } from "./project.ts";
import { taskFile } from "./task-record.ts";

// The feed is a file of JSON lines that holds a running round's progress, for `untilgreen log --follow`. The round's
// own process masks and writes it, because a follower may not know the secrets. It is removed when the round ends.

export const feedEntry = z.discriminatedUnion("kind", [
  /** The first entry. It tells a live feed from one that a killed run has left. */
  z.object({ kind: z.literal("writer"), process: z.string() }),
  z.object({ kind: z.literal(["heading", "line", "result"]), text: z.string() }),
]);
export type FeedEntry = z.infer<typeof feedEntry>;

export const feedPath = (repo: Repository, id: string) => taskFile(repo, id, ".feed");

/** Calls `work` with a run whose rounds can be followed. */
export async function withFeed<T>(run: LocalRun, work: (run: LocalRun) => Promise<T>): Promise<T> {
  const feed = new FeedWriter(run);
  try {
    return await work({
      ...run,
      observe(event, ledger) {
        feed.add(event, ledger);
        return run.observe(event, ledger);
      },
    });
  } finally {
    feed.remove();
  }
}

class FeedWriter {
  readonly #activity: ActivityLog;
  /** Set while a round runs. */
  #path: string | undefined;

  constructor(private readonly project: LocalProject) {
    this.#activity = new ActivityLog(project.secrets);
  }

  add(event: RoundEvent, ledger: Ledger | undefined): void {
    try {
      if (ledger && event.kind === "round-started") this.#start(ledger.task.id);
      if (!this.#path) return;
      const entries = this.#entriesFor(event, ledger);
      if (entries.length > 0) appendFileSync(this.#path, jsonLines(entries));
      if (event.kind === "round-ended") this.remove();
    } catch {
      // A follower misses these lines. That is no reason to end paid work.
    }
  }

  remove(): void {
    if (this.#path) rmSync(this.#path, { force: true });
    this.#path = undefined;
  }

  #start(id: string): void {
    const path = feedPath(this.project.repo, id);
    rmSync(path, { force: true });
    writeFileSync(path, jsonLines([{ kind: "writer", process: identityOf(process.pid) }]), { mode: 0o600 });
    this.#path = path;
  }

  #entriesFor(event: RoundEvent, ledger: Ledger | undefined): FeedEntry[] {
    const { secrets } = this.project;
    if (event.kind === "agent-activity")
      return this.#activity.linesFor(event, ledger).map((text) => ({ kind: "line", text }));
    const line = progressLine(event, ledger);
    const entries: FeedEntry[] = line
      ? [{ kind: line.heading ? "heading" : "line", text: secrets.mask(line.text) }]
      : [];
    if (ledger && event.kind === "round-ended")
      entries.push({ kind: "result", text: secrets.mask(resultLine(resultOf(ledger))) });
    return entries;
  }
}

const jsonLines = (entries: FeedEntry[]) => entries.map((entry) => `${JSON.stringify(entry)}\n`).join("");
