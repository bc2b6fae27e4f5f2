import type { RefUpdate } from "../git/objects.ts";
import { KEPT, TASKS, WORK } from "../git/own-refs.ts";
import { keepOnGitHub, mayBePacked, packWork } from "../git/packed-work.ts";
import type { Refusal } from "../git/refusal.ts";
import type { Push, Remote } from "../git/remote.ts";
import type { Repository } from "../git/repository.ts";
import type { Secrets } from "../text/secrets.ts";
import { removeSecrets } from "./blocked-secrets.ts";
import { LedgerStore, PushRefused, readLedger, type StoredLedger } from "./store.ts";

/** GitHub names only a few secrets each time that it refuses a push. */
const MOST_SECRET_REFUSALS = 10;

/** A ledger whose copy on GitHub is the one that counts. This is the only code that pushes a ledger. */
export class RemoteLedgerStore extends LedgerStore {
  /** The ledger's commit on GitHub. A push succeeds only if GitHub still has this one. */
  #pushed: string | undefined;
  /** Commits whose push seemed to fail, and may have landed all the same. */
  readonly #unconfirmed = new Set<string>();
  /** While GitHub refuses the head itself: the commit with its bundle, which the work ref holds instead. */
  #packed: { head: string; commit: string } | undefined;
  #headBehindOnWorkflows: string | undefined;

  constructor(
    repo: Repository,
    secrets: Secrets,
    readonly remote: Remote,
    stored: StoredLedger,
  ) {
    super(repo, secrets, stored);
    this.#pushed = stored.commit;
  }

  static async fetch(repo: Repository, secrets: Secrets, remote: Remote, id: string) {
    const commit = await remote.fetch(TASKS + id);
    return commit ? new RemoteLedgerStore(repo, secrets, remote, await readLedger(repo, id, commit)) : undefined;
  }

  /** Whether GitHub has the latest commits only as a bundle. */
  get isWorkPacked(): boolean {
    return !!this.#packed;
  }

  /** Whether GitHub has refused the head because of its workflow files. */
  get isBehindOnWorkflows(): boolean {
    const { head, task } = this.ledger;
    return this.#headBehindOnWorkflows === head && head !== task.start;
  }

  /** Pushes the ledger together with the commits that it names. Throws `LeaseLost` if another run pushed first. */
  async commitAndPush(message: string, alsoMove: RefUpdate[] = []): Promise<void> {
    const refusal = await this.#pushWithWork(message, alsoMove, false);
    if (!refusal || (mayBePacked(refusal) && (await this.#pushPacked(message)))) return;
    // If only the ledger is refused, the work can still go up by itself.
    const { head, task } = this.ledger;
    const isKept = refusal.cause === "secret" && head !== task.start && !(await this.keep(head));
    throw new PushRefused(isKept ? `${refusal.text} (the work is kept at ${KEPT}${head})` : refusal.text);
  }

  /**
   * Also moves the task's branch on GitHub to the head, never by force. If GitHub refuses that, the ledger and the
   * commits are pushed without the branch, and the refusal is returned.
   */
  async commitAndPushWithBranch(message: string, alsoMove: RefUpdate[] = []): Promise<Refusal | undefined> {
    const { branchAt } = this.ledger.published;
    const refusal = await this.#pushWithWork(message, alsoMove, true);
    if (!refusal) return undefined;
    this.record({ type: "published", facts: { branchAt } });
    await this.commitAndPush(message);
    return refusal;
  }

  /** Puts a commit that the branch will not hold under a ref of its own on GitHub. */
  keep(commit: string): Promise<Refusal | undefined> {
    return keepOnGitHub(this.repo, this.remote, commit, this.ledger.task.base);
  }

  /** If push protection finds a secret, this takes it out and tries again. That can change the head. */
  async #pushWithWork(message: string, alsoMove: RefUpdate[], withBranch: boolean): Promise<Refusal | undefined> {
    for (let tried = 1; ; tried++) {
      const { task, head, hosted } = this.ledger;
      const work = hosted?.mergedHead ? [] : [{ ref: WORK + task.id, to: head, force: true }];
      const branch = withBranch ? [{ ref: `refs/heads/${task.branch}`, to: head }] : [];
      if (withBranch) this.record({ type: "published", facts: { branchAt: head } });
      const refusal = await this.#push(message, alsoMove, [...work, ...branch]);
      if (!refusal) this.#packed = undefined;
      if (refusal?.cause === "workflows") this.#headBehindOnWorkflows = head;
      if (tried === MOST_SECRET_REFUSALS || !(await this.#removeSecrets(refusal))) return refusal;
    }
  }

  /** Pushes the ledger with a bundle of the commits in place of the commits. False if that fails too. */
  async #pushPacked(message: string): Promise<boolean> {
    const { task, head } = this.ledger;
    const ref = WORK + task.id;
    const known = this.#packed?.head === head ? this.#packed.commit : undefined;
    const commit = known ?? (await packWork(this.repo, this.remote, ref, task.base));
    // While the task has no commit of its own, the ledger needs no work ref.
    if (!commit && head !== task.start) return false;
    for (let tried = 1; ; tried++) {
      const refusal = await this.#push(message, [], commit ? [{ ref, to: commit, force: true }] : []);
      if (!refusal && commit) this.#packed = { head, commit };
      if (tried === MOST_SECRET_REFUSALS || !(await this.#removeSecrets(refusal))) return !refusal;
    }
  }

  /** Returns whether another push is worth trying. */
  async #removeSecrets(refusal: Refusal | undefined): Promise<boolean> {
    if (refusal?.cause !== "secret" || !(await removeSecrets(this, refusal.secrets, this.#pushed))) return false;
    // GitHub scans every commit of a push, so the ledger's commits that it has refused must go too.
    await this.commitInPlaceOfThoseAfter(this.#pushed, "Remove what push protection found");
    return true;
  }

  async #push(message: string, alsoMove: RefUpdate[], alsoPush: Push[]): Promise<Refusal | undefined> {
    const ref = TASKS + this.ledger.task.id;
    const commit = await this.writeCommit(message, undefined, alsoMove);
    const refusal = await this.remote.push([{ ref, to: commit, from: this.#pushed ?? null }, ...alsoPush]);
    if (!refusal) {
      this.#pushed = commit;
      return undefined;
    }

    // Look at what GitHub has now, to tell a real refusal from a lost answer and from a lost race.
    const onGitHub = (await this.remote.list(ref).catch(() => undefined))?.get(ref) ?? this.#pushed;
    this.#unconfirmed.add(commit);
    if (onGitHub === this.#pushed) return refusal;
    if (!onGitHub || !this.#unconfirmed.has(onGitHub)) {
      const { error, kept } = await this.keepWorkAfterLostRace();
      if (kept) await this.keep(kept.to);
      throw error;
    }
    this.#pushed = onGitHub;
    return onGitHub === commit ? undefined : this.#push(message, [], alsoPush);
  }
}
