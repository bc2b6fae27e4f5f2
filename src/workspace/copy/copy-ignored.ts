import { lutimesSync, mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { capture } from "../../process/capture.ts";
import { oneLine } from "../../text/format.ts";
import { statsOf } from "../disk.ts";
import { FILES_IN_A_PART, type Ignored, type Part } from "./find-ignored.ts";
import { type Repoint, repointFile } from "./repoint.ts";

/** Both make reflinks where the file system has them. Neither makes a hard link to an original. */
const CP = process.platform === "darwin" ? ["/bin/cp", "-Rpc"] : ["cp", "-a", "--reflink=auto"];
const COPIES_AT_ONCE = 2;
/** Keeps a command line well under the system's limit. */
const MOST_ARGUMENTS = 200;

export interface CopyJob {
  from: string;
  to: string;
  /** Given where there is no sandbox. */
  repoint?: Repoint;
  /** No copy is given a later time than this. */
  newestTime: Date;
  signal: AbortSignal;
  /** Told how many more files have been copied. */
  onProgress(files: number): void | Promise<void>;
}

/** Copies ignored files. Returns the first complaint about a file that could not be copied, which is then left out. */
export async function copyIgnored(ignored: Ignored[], job: CopyJob): Promise<string | undefined> {
  const { from, to, repoint, newestTime, signal } = job;
  for (const { path, folders } of ignored)
    for (const folder of [dirname(path), ...folders]) mkdirSync(join(to, folder), { recursive: true });
  const queue = batchesOf(ignored.flatMap(({ parts }) => parts));
  let complaint: string | undefined;

  async function copyBatches(): Promise<void> {
    for (let batch = queue.shift(); batch; batch = queue.shift()) {
      signal.throwIfAborted();
      const sources = batch.parts.map(({ path }) => `./${path}`);
      const env = { PATH: `/usr/bin:/bin:${process.env.PATH}`, LC_ALL: "C" };
      const { exitCode, stderr } = await capture([...CP, ...sources, join(to, batch.folder)], { cwd: from, env });
      // The person is still at work, so a file may be gone by now. Some may be another user's.
      const errors = stderr.split("\n").filter((line) => line && !line.includes("No such file"));
      if (exitCode === null || errors.some((line) => !/Permission denied|not permitted|not supported/.test(line)))
        throw new Error(`the ignored files could not be copied: ${oneLine(stderr)}`);
      complaint ??= errors[0];
      const files = batch.parts.flatMap((part) => part.files);
      if (repoint) for (const path of files) repointFile(from, to, path, repoint);
      // The person's build may come from other sources than the copy's. If it looked newer, make would not build again.
      for (const path of files.map((name) => `${to}/${name}`))
        if ((statsOf(path)?.mtime ?? newestTime) > newestTime) lutimesSync(path, newestTime, newestTime);
      await job.onProgress(files.length);
    }
  }

  await allEnded(Array.from({ length: COPIES_AT_ONCE }, copyBatches));
  return complaint;
}

/** Like `Promise.all`, but it waits for the others before it throws, so that none of them goes on writing. */
export async function allEnded(jobs: Promise<unknown>[]): Promise<void> {
  await Promise.allSettled(jobs);
  await Promise.all(jobs);
}

/** One `cp` copies into one folder. */
function batchesOf(parts: Part[]) {
  const batches: { folder: string; parts: Part[]; files: number }[] = [];
  const latest = new Map<string, (typeof batches)[number]>();
  for (const part of parts) {
    const folder = dirname(part.path);
    let batch = latest.get(folder);
    if (!batch || batch.files >= FILES_IN_A_PART || batch.parts.length === MOST_ARGUMENTS) {
      batch = { folder, parts: [], files: 0 };
      latest.set(folder, batch);
      batches.push(batch);
    }
    batch.parts.push(part);
    batch.files += part.files.length;
  }
  return batches;
}
