import { FILE, type RefUpdate, SUBMODULE, type TreeEntry } from "../git/objects.ts";
import type { Push, Remote } from "../git/remote.ts";
import type { Repository } from "../git/repository.ts";
import { FORMAT, type Ledger, type Task } from "./format.ts";
import { parseLedger } from "./parse.ts";

export const TASKS = "refs/untilgreen/tasks/";
/** Holds a task's latest commit, so that it is on GitHub even while the branch waits. */
export const WORK = "refs/untilgreen/work/";
/** Commits that lost a race or were put back, by their id. */
export const KEPT = "refs/untilgreen/kept/";
export const RUNNER = "untilgreen <untilgreen@localhost>";

/** Another run wrote the ledger first, and this one must stop. */
export class LeaseLost extends Error {}
export class PushRefused extends Error {}

/** A task's ledger in git. Change `ledger` in place, then `save`: every save is a compare-and-swap. */
export class LedgerStore {
  /** Whether each save also moves the task's branch on GitHub. */
  branchFollows = false;
  readonly #attached = new Map<string, string>();
  readonly #kept = new Map<string, TreeEntry>();
  #local: string | undefined;
  #pushed: string | undefined;
  /** Commits whose push seemed to fail, and may have landed all the same. */
  readonly #unconfirmed = new Set<string>();
  #workAt: string | undefined;

  private constructor(
    private readonly repo: Repository,
    readonly ledger: Ledger,
    commit: string | undefined,
    private readonly remote: Remote | undefined,
  ) {
    this.#local = this.#pushed = commit;
  }

  /** With a remote, GitHub's copy is the one that counts. */
  static async open(repo: Repository, id: string, remote?: Remote): Promise<LedgerStore | undefined> {
    const ref = TASKS + id;
    const commit = await (remote ? remote.fetch(ref) : repo.objects.commitId(ref));
    if (!commit) return undefined;
    return new LedgerStore(repo, parseLedger(await repo.objects.file(commit, "ledger.json"), ref), commit, remote);
  }

  static create(repo: Repository, task: Task, remote?: Remote): LedgerStore {
    const ledger: Ledger = {
      format: FORMAT,
      task,
      head: task.start,
      handled: [],
      rounds: [],
      unapproved: [],
      conflicts: [],
      published: { checkRuns: [] },
    };
    return new LedgerStore(repo, ledger, undefined, remote);
  }

  /** The commit that holds the ledger as last read or saved. */
  get commit(): string {
    if (!this.#local) throw new Error("the ledger has not been saved yet");
    return this.#local;
  }

  /** Adds a file to the next save. */
  attach(path: string, content: string): void {
    this.#attached.set(path, content);
  }

  attached(path: string): string | undefined {
    return this.#attached.get(path);
  }

  /** Makes the ledger hold this blob, so that it is fetched with it. */
  keep({ id, mode }: TreeEntry): void {
    if (mode !== SUBMODULE) this.#kept.set(`reference/${id}`, { id, mode: FILE });
  }

  /** A copy whose saves stay in `repo`, which must have this one's objects. */
  async copyInto(repo: Repository): Promise<LedgerStore> {
    if (this.#local) await repo.objects.updateRefs([{ ref: TASKS + this.ledger.task.id, to: this.#local }]);
    return new LedgerStore(repo, structuredClone(this.ledger), this.#local, undefined);
  }

  async file(path: string): Promise<string | undefined> {
    return this.#attached.get(path) ?? (this.#local && (await this.repo.objects.file(this.#local, path))?.toString());
  }

  /** `alsoMove` are local refs that move with the ledger, or not at all. */
  async save(what: string, alsoMove: RefUpdate[] = []): Promise<void> {
    const { head, published, task } = this.ledger;
    const follows = this.branchFollows && head !== (published.branchAt ?? task.start);
    if (follows && (await this.saveWithBranch(what, alsoMove)) === undefined) return;
    const refusal = await this.#commitAndPush(what, alsoMove, []);
    if (refusal) throw new PushRefused(refusal);
  }

  /** Saves, and moves the branch on GitHub to the head, never by force. Returns GitHub's words if it refuses. */
  async saveWithBranch(what: string, alsoMove: RefUpdate[] = []): Promise<string | undefined> {
    const { published, task, head } = this.ledger;
    const before = published.branchAt;
    published.branchAt = head;
    const refusal = await this.#commitAndPush(what, alsoMove, [{ ref: `refs/heads/${task.branch}`, to: head }]);
    if (refusal) published.branchAt = before;
    return refusal;
  }

  async #commitAndPush(what: string, alsoMove: RefUpdate[], alsoPush: Push[]): Promise<string | undefined> {
    const { task, head } = this.ledger;
    const ref = TASKS + task.id;
    const commit = await this.#writeCommit(what);
    const work = { ref: WORK + task.id, to: head };
    const from = this.remote ? undefined : (this.#local ?? null);
    try {
      await this.repo.objects.updateRefs([
        { ref, to: commit, from },
        ...(head === this.#workAt ? [] : [work]),
        ...alsoMove,
      ]);
    } catch (error) {
      if (this.remote || (await this.repo.objects.commitId(ref)) === this.#local) throw error;
      throw await this.#lost();
    }
    this.#local = commit;
    this.#workAt = head;
    this.#attached.clear();
    this.#kept.clear();
    if (!this.remote) return undefined;

    const pushes = [{ ref, to: commit, from: this.#pushed ?? null }, { ...work, force: true }, ...alsoPush];
    const refusal = await this.remote.push(pushes);
    if (refusal) {
      const now = (await this.remote.list(ref).catch(() => undefined))?.get(ref) ?? this.#pushed;
      this.#unconfirmed.add(commit);
      if (now === this.#pushed) return refusal;
      if (!now || !this.#unconfirmed.has(now)) throw await this.#lost();
      this.#pushed = now;
      if (now !== commit) return this.#commitAndPush(what, [], alsoPush);
    }
    this.#pushed = commit;
    return undefined;
  }

  #writeCommit(what: string): Promise<string> {
    return this.repo.objects.commitFiles({
      parent: this.#local,
      files: [["ledger.json", `${JSON.stringify(this.ledger)}\n`], ...this.#attached, ...this.#kept],
      // Two runs could otherwise write the very same commit, and pushing the id that a ref has beats any lease.
      message: `${what}\n\nNonce: ${crypto.randomUUID()}`,
      author: RUNNER,
    });
  }

  async #lost(): Promise<LeaseLost> {
    const { task, head, rounds } = this.ledger;
    if (!rounds.at(-1)?.attempts.some((attempt) => attempt.work?.changedFiles)) {
      return new LeaseLost("another run has this task");
    }
    const kept = { ref: KEPT + head, to: head };
    await this.repo.objects.updateRefs([kept]);
    await this.remote?.push([kept]);
    return new LeaseLost(`another run took over ${task.id}; this run's work is kept at ${kept.ref}`);
  }
}
