import { FILE, type RefUpdate, SUBMODULE, type TreeEntry } from "../git/objects.ts";
import { KEPT, RUNNER, TASKS, WORK } from "../git/own-refs.ts";
import type { Repository } from "../git/repository.ts";
import { parseJson } from "../text/json.ts";
import type { Secrets } from "../text/secrets.ts";
import { ADDITIONS_FILE, splitAdditions, withAdditions } from "./additions.ts";
import { apply } from "./apply.ts";
import { censusSchema } from "./census-format.ts";
import type { Change } from "./changes.ts";
import { FORMAT, type Ledger, type Task } from "./format.ts";
import { ledgerMasker } from "./mask.ts";
import { damagedLedger, parseLedger, refuseUnknownFields } from "./parse.ts";
import { hasChangedFiles } from "./queries.ts";

export const NOTES = "notes.md";
/** The files that each commit writes from the ledger itself. */
export const LEDGER_FILES = ["ledger.json", ADDITIONS_FILE];

/** Another run wrote the ledger first, and this one must stop. */
export class LeaseLost extends Error {}

/** GitHub would not take the ledger or the work in any form. */
export class PushRefused extends Error {}

/** A ledger, with the commit and the `ledger.json` that it was read from. A new ledger has neither. */
export interface StoredLedger {
  ledger: Ledger;
  commit?: string;
  json?: Buffer;
}

export function newLedger(task: Task): Ledger {
  const empty = { handled: [], rounds: [], unapproved: [], conflicts: [], published: { checkRuns: [] } };
  return { format: FORMAT, task, head: task.start, ...empty };
}

export async function readLedger(repo: Repository, id: string, commit: string): Promise<StoredLedger> {
  const stored = await readLedgerWithoutCensus(repo, id, commit);
  const text = (await repo.objects.file(commit, "census.json"))?.toString();
  if (!text) return stored;
  const { data: census } = censusSchema.safeParse(parseJson(text));
  if (!census) throw damagedLedger(TASKS + id, "its census.json cannot be read");
  return { ...stored, ledger: { ...stored.ledger, census } };
}

/** For readers that have no use for the census, which can name many thousands of tests. */
export async function readLedgerWithoutCensus(
  { objects }: Repository,
  id: string,
  commit: string,
): Promise<StoredLedger> {
  const json = await objects.file(commit, "ledger.json");
  const ledger = withAdditions(parseLedger(json, TASKS + id), await objects.file(commit, ADDITIONS_FILE));
  return { ledger, commit, json };
}

/** Owns one task's ledger. `record` changes it in memory, and `commit` stores it in this repository. It never pushes. */
export class LedgerStore {
  #masked: Ledger;
  #unmasked: Ledger;
  #stored: StoredLedger;
  #notes: string | undefined;
  #mask: (ledger: Ledger) => Ledger;
  /** The files that the next commit adds. */
  readonly #attached = new Map<string, string>();
  readonly #keptBlobs = new Map<string, TreeEntry>();

  constructor(
    readonly repo: Repository,
    readonly secrets: Secrets,
    stored: StoredLedger,
  ) {
    this.#stored = stored;
    this.#mask = ledgerMasker(secrets);
    this.#unmasked = stored.ledger;
    this.#masked = this.#mask(stored.ledger);
  }

  static async open(repo: Repository, secrets: Secrets, id: string): Promise<LedgerStore | undefined> {
    const commit = await repo.objects.commitId(TASKS + id);
    return commit ? new LedgerStore(repo, secrets, await readLedger(repo, id, commit)) : undefined;
  }

  /** The ledger as it is stored and shown, with the secrets in its text fields masked. */
  get ledger(): Ledger {
    return this.#masked;
  }

  /** The ledger without masking, for what goes into an agent's prompt. Never store or show it. */
  get unmasked(): Ledger {
    return this.#unmasked;
  }

  /** The commit that holds the ledger as it was last read or committed. */
  get lastCommit(): string | undefined {
    return this.#stored.commit;
  }

  record(...changes: Change[]): void {
    this.#unmasked = apply(this.#unmasked, ...changes);
    this.#masked = this.#mask(this.#unmasked);
  }

  /** Masks these words too, in the whole ledger and in all that is attached from now on. */
  maskToo(words: readonly string[]): void {
    for (const word of words) this.secrets.addPossibleSecret(word);
    this.#mask = ledgerMasker(this.secrets);
    this.#masked = this.#mask(this.#unmasked);
  }

  /** Adds a file, such as a log, to the next commit. */
  attach(path: string, text: string): void {
    this.#attached.set(path, this.secrets.mask(text));
    if (path === NOTES) this.#notes = text;
  }

  /** As `attach`, after what the file holds already. */
  async append(path: string, text: string): Promise<void> {
    this.attach(path, ((await this.file(path)) ?? "") + text);
  }

  /** Each string is masked by itself, since JSON's escapes could hide a secret from the mask. */
  attachJson(path: string, value: unknown): void {
    const mask = (_: string, part: unknown) => (typeof part === "string" ? this.secrets.mask(part) : part);
    this.#attached.set(path, JSON.stringify(value, mask));
  }

  /** Adds this blob to the next commit, so that it is fetched with the ledger. */
  keepBlob({ id, mode }: TreeEntry): void {
    if (mode !== SUBMODULE) this.#keptBlobs.set(`reference/${id}`, { id, mode: FILE });
  }

  async file(path: string): Promise<string | undefined> {
    const { commit } = this.#stored;
    return this.#attached.get(path) ?? (commit && (await this.repo.objects.file(commit, path))?.toString());
  }

  /** The agent's notes, for the next prompt. */
  async notes(): Promise<string | undefined> {
    return this.#notes ?? this.file(NOTES);
  }

  /** A copy that commits to `repo` alone. That repository must have this one's objects. */
  async copyInto(repo: Repository): Promise<LedgerStore> {
    const { commit, ledger } = this.#stored;
    if (commit) await repo.objects.updateRefs([{ ref: TASKS + ledger.task.id, to: commit }]);
    return new LedgerStore(repo, this.secrets, this.#stored);
  }

  /** Throws `LeaseLost` if another process has committed meanwhile. `alsoMove` move with the ledger, or not at all. */
  async commit(message: string, alsoMove: RefUpdate[] = []): Promise<void> {
    try {
      await this.writeCommit(message, this.lastCommit ?? null, alsoMove);
    } catch (error) {
      if ((await this.repo.objects.commitId(TASKS + this.ledger.task.id)) === this.lastCommit) throw error;
      throw (await this.keepWorkAfterLostRace()).error;
    }
  }

  /** `expected` is the commit that the ledger's ref must still have, as in `RefUpdate`. Returns the new commit. */
  protected async writeCommit(message: string, expected: RefUpdate["from"], alsoMove: RefUpdate[]): Promise<string> {
    const { ledger } = this;
    const { format1, additions } = splitAdditions(ledger);
    const { census, ...fields } = format1;
    const { task, head } = ledger;
    if (this.#stored.json) refuseUnknownFields(this.#stored.json, TASKS + task.id);
    const files = new Map<string, string | null>(this.#attached);
    files.set("ledger.json", `${JSON.stringify(fields)}\n`);
    files.set(ADDITIONS_FILE, additions ?? null);
    if (census !== this.#stored.ledger.census) files.set("census.json", census ? JSON.stringify(census) : "");
    const commit = await this.repo.objects.commitFiles({
      parent: this.lastCommit,
      files: [...files, ...this.#keptBlobs],
      // Two runs could otherwise write the very same commit, and git lets both of them push it.
      message: `${message}\n\nNonce: ${crypto.randomUUID()}`,
      author: RUNNER,
    });
    const ownRefs = [
      { ref: TASKS + task.id, to: commit, from: expected },
      { ref: WORK + task.id, to: head },
    ];
    await this.repo.objects.updateRefs([...ownRefs, ...alsoMove]);
    this.#stored = { ledger, commit };
    this.#attached.clear();
    this.#keptBlobs.clear();
    return commit;
  }

  /** Commits the ledger with all its files, and drops its earlier commits since `parent`. */
  protected async commitInPlaceOfThoseAfter(parent: string | undefined, message: string): Promise<void> {
    const { objects } = this.repo;
    const tree = await objects.treeId(await this.writeCommit(message, undefined, []));
    const commit = await objects.writeCommit({ tree, parents: parent ? [parent] : [], message, author: RUNNER });
    this.#stored = { ...this.#stored, commit };
  }

  /** Puts this round's commits, if it has any, under a ref of their own. */
  protected async keepWorkAfterLostRace(): Promise<{ error: LeaseLost; kept?: RefUpdate }> {
    const { task, head, rounds } = this.ledger;
    if (!rounds.slice(-1).some(hasChangedFiles)) return { error: new LeaseLost("another run has this task") };
    const kept = { ref: KEPT + head, to: head };
    await this.repo.objects.updateRefs([kept]);
    return { kept, error: new LeaseLost(`another run took over ${task.id}; this run's work is kept at ${kept.ref}`) };
  }
}
