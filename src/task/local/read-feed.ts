import { setTimeout as sleep } from "node:timers/promises";
import type { Repository } from "../../git/repository.ts";
import { GrowingFile } from "../../process/growing-file.ts";
import { isRunning } from "../../process/identity.ts";
import { readStart } from "../../process/read-output.ts";
import { parseJson } from "../../text/json.ts";
import { type FeedEntry, feedEntry, feedPath } from "./feed.ts";
import { isTaskRunning } from "./task-record.ts";

const POLL_MS = 100;
/** A follower that joins a very long round starts with its last 16 MiB. */
const LIMITS = { lineCharacters: 1 << 20, bytesAtOnce: 16 << 20 };

/** What a follower is told. It ends with a `result` or with `died`, unless no round ran at all. */
export type FeedNews = Exclude<FeedEntry, { kind: "writer" }> | { kind: "died" };

/** The running round's progress from its start. If the task is about to start a round, this waits for it. */
export async function* readFeed(repo: Repository, id: string): AsyncGenerator<FeedNews> {
  const path = feedPath(repo, id);
  for (; isTaskRunning(repo, id); await sleep(POLL_MS)) {
    const file = new GrowingFile(path, LIMITS);
    try {
      // Opened first, since the round may end and remove the file before we read it.
      const writer = file.open() && writerOf(path);
      if (writer && isRunning(writer)) return yield* readUntilEnd(file, writer);
    } finally {
      file.close();
    }
  }
}

async function* readUntilEnd(file: GrowingFile, writer: string): AsyncGenerator<FeedNews> {
  for (; ; await sleep(POLL_MS)) {
    // Asked before reading, or the last entries of a process that has just ended would be missed.
    const isAlive = isRunning(writer);
    for (const entry of file.read().lines.flatMap(parseEntry)) {
      if (entry.kind !== "writer") yield entry;
      if (entry.kind === "result") return;
    }
    if (!isAlive) return yield { kind: "died" };
  }
}

function writerOf(path: string): string | undefined {
  const [first] = parseEntry(readStart(path, 1000)?.split("\n")[0]);
  return first?.kind === "writer" ? first.process : undefined;
}

function parseEntry(line: string | undefined): FeedEntry[] {
  const entry = feedEntry.safeParse(parseJson(line)).data;
  return entry ? [entry] : [];
}
