import { cpSync, existsSync, lstatSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { readBundle, writeBundle } from "../git/bundle.ts";
import { TASKS, WORK } from "../git/own-refs.ts";
import type { Repository } from "../git/repository.ts";
import { censusSchema } from "../ledger/census-format.ts";
import { type Round, roundSchema } from "../ledger/format.ts";
import { currentRound } from "../ledger/queries.ts";
import type { LedgerStore } from "../ledger/store.ts";
import { UsageError } from "../model/errors.ts";
import { readStart } from "../process/read-output.ts";
import type { Verification } from "../round/rules/submission.ts";
import { readLfsContent, writeLfsContent } from "./handover-lfs.ts";

// The files that split jobs pass to each other. Each job writes its own folder, which the workflow carries as a
// separate artifact. So the job that ran the agent cannot write the verdict that the publish job reads.

const MOST_JSON_BYTES = 32 << 20;
const MOST_BUNDLE_BYTES = 2 ** 30;
/** Each reported attempt costs the job that reads it several calls to git. */
const MOST_ATTEMPTS = 10_000;

const orderSchema = z.object({ task: z.string().regex(/^[\w-]+$/) });
const reportSchema = z.object({ round: roundSchema, logs: z.string().regex(/^[0-9a-f]{40,64}$/) });
const verdictSchema = z.object({ tree: z.string(), round: roundSchema, census: censusSchema.optional() });

/** What a work job says that it did. Its agent could have forged this, so a pass is never taken from it. */
export interface WorkReport {
  round: Round;
  /** The commit of its copy of the ledger, which holds the logs. */
  logs: string;
}

export class Handover {
  constructor(private readonly folder: string) {}

  /** The work job's token cannot read the issue, so its images come with the order. */
  get imageFolder(): string {
    return join(this.folder, "prepare/images");
  }

  writeOrder(order: { task: string }, imageFolder?: string): void {
    this.#write("prepare", "order.json", order);
    if (imageFolder) cpSync(imageFolder, this.imageFolder, { recursive: true });
  }

  readOrder(): { task: string } {
    const order = this.#read("prepare/order.json", orderSchema);
    if (order) return order;
    throw new UsageError(
      `${this.folder}/prepare/order.json is missing; download the prepare job's artifact to ${this.folder}/prepare`,
    );
  }

  /** `since` are the ledger's commit and the head that GitHub has. Each job of a matrix has a folder, named for its item or 0. */
  async writeWork({ repo, ledger, lastCommit }: LedgerStore, since: [string, string], item: number): Promise<void> {
    const refs = [TASKS + ledger.task.id, WORK + ledger.task.id];
    this.#write(`work/${item}`, "round.json", { round: currentRound(ledger), logs: lastCommit });
    await writeBundle(repo, join(this.folder, `work/${item}/commits.bundle`), refs, since);
    const commits = currentRound(ledger).attempts.flatMap(({ work }) => work?.commit ?? []);
    await writeLfsContent(repo, join(this.folder, `work/${item}/lfs`), commits, since[1]);
  }

  hasWork(item: number): boolean {
    return existsSync(join(this.folder, `work/${item}`));
  }

  /** The job's report, or what is wrong with its hand-over, such as "is missing or damaged". */
  async readWork(repo: Repository, item: number): Promise<WorkReport | { problem: string }> {
    const [json, bundle] = [`work/${item}/round.json`, join(this.folder, `work/${item}/commits.bundle`)];
    const [jsonFile, bundleFile] = [join(this.folder, json), bundle].map((path) =>
      lstatSync(path, { throwIfNoEntry: false }),
    );
    const damaged = { problem: "is missing or damaged" };
    if ((jsonFile?.size ?? 0) > MOST_JSON_BYTES) return { problem: "has a round.json of over 32 MiB" };
    if ((bundleFile?.size ?? 0) > MOST_BUNDLE_BYTES) return { problem: "has over 1 GiB of commits" };
    const report = this.#read(json, reportSchema);
    if (!report || !bundleFile?.isFile()) return damaged;
    if (report.round.attempts.length > MOST_ATTEMPTS) return { problem: "has over 10,000 attempts" };
    if (!(await readBundle(repo, bundle)) || !(await repo.objects.commitId(report.logs))) return damaged;
    for (const { work } of report.round.attempts) {
      if (work && (await repo.objects.read(work.tree))?.type !== "tree") return damaged;
    }
    const problem = await readLfsContent(repo, join(this.folder, `work/${item}/lfs`));
    return problem ? { problem } : report;
  }

  writeVerification(verification: Verification | undefined): void {
    this.#write("verify", "verdict.json", verification ?? null);
  }

  readVerification(): Verification | undefined {
    const verdict = this.#read("verify/verdict.json", verdictSchema);
    return verdict && { by: "a-fresh-run", ...verdict };
  }

  #write(phase: string, name: string, content: unknown): void {
    rmSync(join(this.folder, phase), { recursive: true, force: true });
    mkdirSync(join(this.folder, phase), { recursive: true });
    writeFileSync(join(this.folder, phase, name), JSON.stringify(content));
  }

  #read<T>(path: string, schema: z.ZodType<T>): T | undefined {
    try {
      return schema.parse(JSON.parse(readStart(join(this.folder, path), MOST_JSON_BYTES) ?? ""));
    } catch {
      // Even safeParse throws if a nested list has very many bad entries.
      return undefined;
    }
  }
}
