import type { RefUpdate } from "../git/objects.ts";
import { TASKS, WORK } from "../git/own-refs.ts";
import type { Push, Remote } from "../git/remote.ts";
import type { Repository } from "../git/repository.ts";
import type { Secrets } from "../text/secrets.ts";
import { LedgerStore, readLedger, type StoredLedger } from "./store.ts";

export class PushRefused extends Error {}

/** A ledger whose copy on GitHub is the one that counts. This is the only code that pushes a ledger. */
export class RemoteLedgerStore extends LedgerStore {
  /** The ledger's commit on GitHub. A push succeeds only if GitHub still has this one. */
  #pushed: string | undefined;
  /** Commits whose push seemed to fail, and may have landed all the same. */
  readonly #unconfirmed = new Set<string>();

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

  /** Pushes the ledger together with the commits that it names. Throws `LeaseLost` if another run pushed first. */
  async commitAndPush(message: string, alsoMove: RefUpdate[] = []): Promise<void> {
    const refusal = await this.#push(message, alsoMove, []);
    if (refusal) throw new PushRefused(refusal);
  }

  /**
   * Also moves the task's branch on GitHub to the head, never by force. If GitHub refuses that, the ledger and the
   * commits are pushed without the branch, and GitHub's words are returned.
   */
  async commitAndPushWithBranch(message: string, alsoMove: RefUpdate[] = []): Promise<string | undefined> {
    const { published, task, head } = this.ledger;
    this.record({ type: "published", facts: { branchAt: head } });
    const refusal = await this.#push(message, alsoMove, [{ ref: `refs/heads/${task.branch}`, to: head }]);
    if (!refusal) return undefined;
    this.record({ type: "published", facts: { branchAt: published.branchAt } });
    await this.commitAndPush(message);
    return refusal;
  }

  async #push(message: string, alsoMove: RefUpdate[], alsoPush: Push[]): Promise<string | undefined> {
    const { task, head } = this.ledger;
    const ref = TASKS + task.id;
    const commit = await this.writeCommit(message, undefined, alsoMove);
    const refusal = await this.remote.push([
      { ref, to: commit, from: this.#pushed ?? null },
      { ref: WORK + task.id, to: head, force: true },
      ...alsoPush,
    ]);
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
      if (kept) await this.remote.push([kept]);
      throw error;
    }
    this.#pushed = onGitHub;
    return onGitHub === commit ? undefined : this.#push(message, [], alsoPush);
  }
}
