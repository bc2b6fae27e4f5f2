import { createHash } from "node:crypto";
import { accessSync, constants, existsSync, mkdirSync, realpathSync, renameSync, statfsSync } from "node:fs";
import { basename, join } from "node:path";
import type { Repository } from "../../git/repository.ts";
import type { Scan } from "../../git/work-tree.ts";
import { messageOf, UsageError } from "../../model/errors.ts";
import type { Listener } from "../../model/events.ts";
import type { Environment } from "../../process/environment.ts";
import { removeFolder } from "../../process/remove-folder.ts";
import { count, duration, size } from "../../text/format.ts";
import { statsOf } from "../disk.ts";
import { IgnoredFileTracker } from "../ignored-files.ts";
import { isWithin, realPath } from "../sandbox/mounts.ts";
import { clearWayTo, recoverAside } from "../set-aside.ts";
import { type CopyRecord, copiesFolder, gitDirOf, readRecord, removeCopy, stateDirOf, writeRecord } from "./cache.ts";
import { CopiedCheckout } from "./copied-checkout.ts";
import { allEnded, copyIgnored } from "./copy-ignored.ts";
import { type Ignored, ignoredPaths, MOST_IGNORED, measureIgnored } from "./find-ignored.ts";
import { repointer } from "./repoint.ts";

/** Room for the index, and for the first things that an agent and the checks write. */
const SPARE_BYTES = 64 << 20;
/** A file's time can lag the process's clock by this much. */
const CLOCK_LAG_MS = 20;
/** Some build tools compare whole seconds. */
const OLDER_BY_MS = 2000;

/** What to do to make a copy, or to bring one up to date. */
export interface CopyPlan {
  /** The record that the copy will have. */
  record: CopyRecord;
  /** What the copy must get of the checkout's ignored files, and what it must lose first. */
  toCopy: Ignored[];
  toRemove: string[];
}

export interface PlanOptions {
  isSandboxed: boolean;
  /** A recent scan of the checkout, if there is one. */
  scan?: Scan;
  /** Picks among the ignored paths. */
  wanted?(path: string): boolean;
}

export interface CopyRequest {
  branch: string;
  head: string;
  /** Leaves the tracked files as they are, since they are the work of an attempt that was killed. */
  keepFiles: boolean;
  env: Environment;
  signal: AbortSignal;
  emit: Listener;
}

/** One task's private copy of a checkout, in the user's cache folder. */
export class PrivateCopy {
  constructor(
    private readonly original: Repository,
    private readonly name: string,
  ) {}

  get exists(): boolean {
    return !!this.#record;
  }

  /** Takes the copy along if the repository has been moved. `before` is where its git folder was. */
  followRepository(before: string): void {
    const old = folderOf(before, this.name);
    if (!existsSync(before) && existsSync(old) && !existsSync(this.#folder)) renameSync(old, this.#folder);
  }

  /** Works out what to copy, or returns the reason why no copy can be made. Throws if the disk lacks room. */
  async plan(head: string, { isSandboxed, scan, wanted = () => true }: PlanOptions): Promise<CopyPlan | string> {
    const { root, commonDir } = this.original;
    const obstacle = this.#makeCacheFolder();
    if (obstacle) return obstacle;
    const earlier = this.#record;
    // After a kill, the tracker still believes that an agent is running, and would count the files that we copy as its work.
    if (earlier) new IgnoredFileTracker(this.root, stateDirOf(this.#folder), this.name).close();

    const copiedAt = Date.now() - CLOCK_LAG_MS;
    const ignored = measureIgnored(root, (await ignoredPaths(this.original, head, scan)).filter(wanted));
    if (!ignored && earlier?.holdsWork) return { record: earlier, toCopy: [], toRemove: [] };
    if (!ignored) return `the ignored files exceed ${size(MOST_IGNORED.bytes)} or ${count(MOST_IGNORED.files, "file")}`;

    // The person may have installed a package or corrected .env since the copy was made, or an agent deleted them.
    const reusable = earlier?.checkout === root && earlier.isSandboxed === isSandboxed ? earlier : undefined;
    const [had, has] = [new Set(reusable?.ignored), new Set(ignored.map(({ path }) => path))];
    const copyRoot = this.root;
    const toCopy = ignored.filter(
      ({ path, changedAt }) =>
        !had.has(path) || changedAt >= (reusable?.copiedAt ?? 0) || !statsOf(join(copyRoot, path)),
    );
    const gone = reusable?.ignored.filter((path) => !has.has(path)) ?? [];
    const trackedBytes = earlier ? 0 : await this.#trackedBytes(head);
    this.#requireRoom(toCopy.reduce((sum, { bytes }) => sum + bytes, trackedBytes));
    const { name, madeAt } = earlier ?? { name: basename(root), madeAt: copiedAt };
    const record = {
      name,
      madeAt,
      repository: commonDir,
      holdsWork: true,
      checkout: root,
      isSandboxed,
      ignored: [...has],
      copiedAt,
    };
    return { record, toCopy, toRemove: [...gone, ...toCopy.map(({ path }) => path)] };
  }

  /** Makes the copy, or brings it up to date, with the files of `head`. */
  async open(plan: CopyPlan, request: CopyRequest): Promise<CopiedCheckout> {
    const { branch, head, keepFiles, emit } = request;
    const started = performance.now();
    const earlier = this.#record;
    if (!earlier) await this.remove();
    // It holds copies of files such as .env.
    mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
    const folders = { root: this.root, gitDir: gitDirOf(this.#folder), keepFiles };
    const checkout = await CopiedCheckout.open(this.original, folders, branch, head);
    try {
      if (earlier) {
        await this.#removeOutdated(checkout, earlier, plan);
        if (!keepFiles) await checkout.reset();
        await this.#copyIgnored(plan, request);
      } else {
        if (keepFiles) await emit({ kind: "notice", text: "the workspace with the killed attempt's files is gone" });
        await emit({ kind: "notice", text: `making a private workspace in ${this.root}` });
        await allEnded([checkout.replaceFiles(head), this.#copyIgnored(plan, request)]);
        await emit({ kind: "notice", text: `the workspace is ready after ${duration(performance.now() - started)}` });
      }
      // The task's .gitignore may not cover all that the person's does.
      checkout.workTree.leftovers.add(plan.toCopy.flatMap(({ path }) => [path, `${path}/`]));
      writeRecord(this.#folder, plan.record);
      return checkout;
    } catch (error) {
      await checkout.close();
      if (!earlier) await this.remove();
      throw error;
    }
  }

  /** Call it once all work in the copy is committed. The copy may then be removed when it has been idle. */
  noteWorkIsCommitted(): void {
    const record = this.#record;
    if (record) writeRecord(this.#folder, { ...record, holdsWork: false });
  }

  /** The copy's files as a tree, if they may hold an agent's work that no commit has. `head` is the task's latest commit. */
  async snapshotUncommittedWork(head: string): Promise<string | undefined> {
    if (!this.#record?.holdsWork) return undefined;
    const folders = { root: this.root, gitDir: gitDirOf(this.#folder), keepFiles: true };
    const checkout = await CopiedCheckout.open(this.original, folders, "", head);
    try {
      await recoverAside(checkout);
      return (await checkout.resetBranchAndSnapshot()).tree;
    } finally {
      await checkout.close();
    }
  }

  /** A person has approved the ignored files as they are. */
  trustIgnoredFiles(): void {
    IgnoredFileTracker.forget(stateDirOf(this.#folder), this.name);
  }

  remove(): Promise<void> {
    return removeCopy(this.#folder);
  }

  get #folder(): string {
    return folderOf(this.original.commonDir, this.name);
  }

  /** It has the name of the checkout that it was made from, since some tools name a project after its folder. */
  get root(): string {
    return join(this.#folder, "files", readRecord(this.#folder)?.name ?? basename(this.original.root));
  }

  /** Undefined unless the copy is there. A cache cleaner may have taken its files and left the record. */
  get #record(): CopyRecord | undefined {
    return existsSync(this.root) ? readRecord(this.#folder) : undefined;
  }

  /** Returns the reason if the cache folder cannot hold a copy. */
  #makeCacheFolder(): string | undefined {
    try {
      mkdirSync(copiesFolder(), { recursive: true });
      accessSync(copiesFolder(), constants.W_OK);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === "ENOSPC") throw error;
      return `the cache folder cannot be written (${messageOf(error)})`;
    }
    return isWithin(realpathSync(copiesFolder()), this.original.root)
      ? "the cache folder is inside the checkout"
      : undefined;
  }

  /** Measured in the checkout, where the files have been through git's filters and the sparse patterns. */
  async #trackedBytes(head: string): Promise<number> {
    let bytes = 0;
    for (const path of (await this.original.objects.files(head)).keys())
      bytes += (statsOf(`${this.original.root}/${path}`)?.blocks ?? 0) * 512;
    return bytes;
  }

  #requireRoom(bytes: number): void {
    const { bavail, bsize } = statfsSync(copiesFolder());
    if (bytes + SPARE_BYTES <= bavail * bsize) return;
    throw new UsageError(
      `a private workspace needs ${size(bytes + SPARE_BYTES)}, but ${copiesFolder()} has only ${size(bavail * bsize)} free; ` +
        "free some space, or run with --in-place",
    );
  }

  async #removeOutdated(checkout: CopiedCheckout, earlier: CopyRecord, plan: CopyPlan): Promise<void> {
    await recoverAside(checkout);
    // What setup installed names the path at which it saw the files, and that path has changed.
    const hasMoved = earlier.checkout !== plan.record.checkout || earlier.isSandboxed !== plan.record.isSandboxed;
    const installed = hasMoved ? (await checkout.workTree.scan()).ignored : [];
    for (const path of [...installed.map((name) => name.replace(/\/$/, "")), ...plan.toRemove]) {
      clearWayTo(checkout.repo, path);
      await removeFolder(join(checkout.repo.root, path));
    }
  }

  async #copyIgnored({ toCopy, record }: CopyPlan, { env, signal, emit }: CopyRequest): Promise<void> {
    const total = toCopy.flatMap(({ parts }) => parts).reduce((sum, { files }) => sum + files.length, 0);
    const bytes = toCopy.reduce((sum, ignored) => sum + ignored.bytes, 0);
    if (total > 0) await emit({ kind: "notice", text: `copying ${count(total, "ignored file")} (${size(bytes)})` });
    const [from, to] = [this.original.root, this.root];
    let done = 0;
    const complaint = await copyIgnored(toCopy, {
      from,
      to,
      repoint: record.isSandboxed ? undefined : repointer(from, to, env),
      newestTime: new Date(record.madeAt - OLDER_BY_MS),
      signal,
      onProgress(files) {
        done += files;
        return emit({ kind: "files-copied", done, total });
      },
    });
    if (complaint) await emit({ kind: "notice", text: `some ignored files are left out (${complaint})` });
  }
}

function folderOf(commonDir: string, name: string): string {
  const repository = createHash("sha256").update(commonDir).digest("hex").slice(0, 12);
  return join(realPath(copiesFolder()) ?? copiesFolder(), `${repository}-${encodeURIComponent(name)}`);
}
