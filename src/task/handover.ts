import { existsSync, lstatSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { readBundle, writeBundle } from "../git/bundle.ts";
import type { Repository } from "../git/repository.ts";
import { censusSchema } from "../guard/census.ts";
import { type Round, roundSchema } from "../ledger/format.ts";
import { currentRound } from "../ledger/queries.ts";
import { type LedgerStore, TASKS, WORK } from "../ledger/store.ts";
import { UsageError } from "../model/errors.ts";
import { readStart } from "../process/read-output.ts";

// Each phase writes a folder of its own, and the workflow carries each as an artifact of its own. So the job that
// ran the agent has no way to write what `publish` takes for the verifier's word.

const MOST_JSON_BYTES = 32 << 20;
const MOST_BUNDLE_BYTES = 2 ** 30;
/** Each claimed attempt costs the job that reads it several calls to git. */
const MOST_ATTEMPTS = 10_000;

const orderSchema = z.object({ task: z.string().regex(/^[\w-]+$/) });
const claimSchema = z.object({ round: roundSchema, logs: z.string().regex(/^[0-9a-f]{40,64}$/) });
const verdictSchema = z.object({ tree: z.string(), round: roundSchema, census: censusSchema.optional() });

export type Order = z.infer<typeof orderSchema>;
export type Verdict = z.infer<typeof verdictSchema>;

/** What the work job claims. None of it is trusted. */
export interface Claim {
  round: Round;
  /** The commit of its copy of the ledger, which holds the logs. */
  logs: string;
}

export class Handover {
  constructor(private readonly folder: string) {}

  writeOrder(order: Order): void {
    this.#write("prepare", "order.json", order);
  }

  readOrder(): Order {
    const order = this.#read("prepare/order.json", orderSchema);
    if (order) return order;
    throw new UsageError(
      `${this.folder}/prepare/order.json is missing; download the prepare job's artifact to ${this.folder}/prepare`,
    );
  }

  /** `since` are the commits that GitHub has already. Each job of a matrix has a folder, named for its item or 0. */
  async writeWork(repo: Repository, { ledger }: LedgerStore, since: string[], item: number): Promise<void> {
    const refs = [TASKS + ledger.task.id, WORK + ledger.task.id];
    const logs = await repo.objects.commitId(TASKS + ledger.task.id);
    this.#write(`work/${item}`, "round.json", { round: currentRound(ledger), logs });
    await writeBundle(repo, join(this.folder, `work/${item}/commits.bundle`), refs, since);
  }

  hasWork(item: number): boolean {
    return existsSync(join(this.folder, `work/${item}`));
  }

  /** The job's claim, or what is wrong with its hand-over, to follow the words "the hand-over". */
  async readWork(repo: Repository, item: number): Promise<{ claim?: Claim; problem?: string }> {
    const [json, bundle] = [`work/${item}/round.json`, join(this.folder, `work/${item}/commits.bundle`)];
    const [jsonFile, bundleFile] = [join(this.folder, json), bundle].map((path) =>
      lstatSync(path, { throwIfNoEntry: false }),
    );
    const damaged = { problem: "is missing or damaged" };
    if ((jsonFile?.size ?? 0) > MOST_JSON_BYTES) return { problem: "has a round.json of over 32 MiB" };
    if ((bundleFile?.size ?? 0) > MOST_BUNDLE_BYTES) return { problem: "has over 1 GiB of commits" };
    const claim = this.#read(json, claimSchema);
    if (!claim || !bundleFile?.isFile()) return damaged;
    if (claim.round.attempts.length > MOST_ATTEMPTS) return { problem: "has over 10,000 attempts" };
    if (!(await readBundle(repo, bundle)) || !(await repo.objects.commitId(claim.logs))) return damaged;
    for (const { work } of claim.round.attempts) {
      if (work && (await repo.objects.read(work.tree))?.type !== "tree") return damaged;
    }
    return { claim };
  }

  writeVerdict(verdict: Verdict | null): void {
    this.#write("verify", "verdict.json", verdict);
  }

  readVerdict(): Verdict | undefined {
    return this.#read("verify/verdict.json", verdictSchema);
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
      return undefined;
    }
  }
}
