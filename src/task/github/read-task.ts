import { TASKS } from "../../git/own-refs.ts";
import { readCi } from "../../github/ci.ts";
import { isWriter } from "../../github/permissions.ts";
import { readTimeline } from "../../github/timeline.ts";
import { RemoteLedgerStore } from "../../ledger/remote-store.ts";
import type { Actor, Timeline } from "../../model/timeline.ts";
import type { Job, Target } from "./job.ts";
import type { Situation } from "./requests/reconcile.ts";
import { isListed, openRequests, type Request } from "./requests/requests.ts";
import { findTask, newTaskId, taskIdPrefix } from "./requests/task-ids.ts";

/** A task as GitHub has it now. */
export interface TaskSnapshot extends Situation {
  id: string;
  defaultBranch: string;
  /** The issue or pull request that the task was asked on. A task with a key has none. */
  origin?: Timeline;
  pull?: Timeline;
  store?: RemoteLedgerStore;
}

/** Reads tasks from GitHub. It looks each person's permission up once. */
export class TaskReader {
  readonly #writers = new Map<string, Promise<boolean>>();

  constructor(
    private readonly job: Pick<Job, "github" | "repo" | "remote" | "secrets" | "runId" | "workflow" | "bots">,
  ) {}

  /** Finds the target's task, and reads its ledger, both its timelines and the open requests. */
  async find(target: Target): Promise<TaskSnapshot> {
    if ("key" in target) return this.#findByKey(target);
    const asked = await readTimeline(this.job.github, target.number);
    const store = await findTask(asked, (id) => this.#fetchLedger(id));
    return this.#complete(
      { id: store?.ledger.task.id ?? newTaskId(asked), defaultBranch: asked.defaultBranch, store },
      asked,
    );
  }

  /** Reads the timelines afresh, for a task whose ledger is open already. */
  again(store: RemoteLedgerStore, { withCi = true } = {}): Promise<TaskSnapshot> {
    return this.#complete(
      { id: store.ledger.task.id, defaultBranch: store.ledger.task.base, store },
      undefined,
      withCi,
    );
  }

  #fetchLedger(id: string) {
    const { repo, secrets, remote } = this.job;
    return RemoteLedgerStore.fetch(repo, secrets, remote, id);
  }

  #mayCommand(actor: Actor): Promise<boolean> {
    if (actor.bot) return Promise.resolve(isListed(actor, this.job.bots));
    const known = this.#writers.get(actor.login) ?? isWriter(this.job.github, actor);
    this.#writers.set(actor.login, known);
    // A look-up that failed is made again.
    known.catch(() => this.#writers.delete(actor.login));
    return known;
  }

  /** A key names its latest task, until that one's pull request is closed. The workflow run itself is the request. */
  async #findByKey({ key, defaultBranch }: Extract<Target, { key: string }>): Promise<TaskSnapshot> {
    const { remote, runId } = this.job;
    const stem = taskIdPrefix(key);
    const refs = await remote.list(`${TASKS}${stem}*`);
    const latest = Math.max(1, ...[...refs.keys()].map((ref) => Number(ref.slice((TASKS + stem).length)) || 0));
    const last = await this.#complete({
      id: stem + latest,
      defaultBranch,
      store: await this.#fetchLedger(stem + latest),
    });
    const id = `run:${runId}`;
    // A task that found nothing to change is over too. Otherwise a nightly run would soon use up `limits.rounds`.
    const foundNothing =
      !last.pull && last.ledger?.rounds.at(-1)?.result?.outcome === "no_change" && !last.ledger.handled.includes(id);
    const snapshot: TaskSnapshot =
      last.pull?.open === false || foundNothing
        ? { id: stem + (latest + 1), defaultBranch, timelines: [], requests: [] }
        : last;
    if (snapshot.ledger?.handled.includes(id)) return snapshot;
    const run: Request = {
      id,
      at: "",
      on: 0,
      actor: { login: "the workflow", bot: true },
      command: { verb: "start" },
      review: false,
      answered: false,
    };
    // The run counts as the oldest request. So it cannot override a person's stop, or approve an outsider's text.
    return { ...snapshot, requests: [run, ...snapshot.requests] };
  }

  async #complete(
    found: Pick<TaskSnapshot, "id" | "defaultBranch" | "store">,
    asked?: Timeline,
    withCi = true,
  ): Promise<TaskSnapshot> {
    const { github, remote, bots, workflow } = this.job;
    const ledger = found.store?.ledger;
    let { defaultBranch } = found;
    const read = async (number: number | undefined) => {
      if (!number || number === asked?.number) return number ? asked : undefined;
      const timeline = await readTimeline(github, number);
      defaultBranch = timeline.defaultBranch;
      return timeline;
    };
    const origin = ledger ? await read(ledger.task.number) : asked;
    const pull = [asked, origin].find((timeline) => timeline?.pull) ?? (await read(ledger?.published.pull));
    if (withCi && pull?.pull && pull.open) {
      pull.pull.ci = await readCi(github, pull.number, workflow);
      // GitHub's API can lag behind a push, our own included. So if it names an unexpected head, ask git.
      const ref = `refs/heads/${ledger?.task.branch}`;
      if (ledger && pull.pull.head !== ledger.published.branchAt)
        pull.pull.head = (await remote.list(ref)).get(ref) ?? pull.pull.head;
    }

    const timelines = [...new Set([origin, pull])].filter((timeline) => timeline !== undefined);
    const requests: Request[] = [];
    const open = openRequests(timelines, ledger?.handled ?? [], bots);
    // Reviews alone start no task, so skip the permission look-ups if there is no task and nothing else is asked.
    for (const request of ledger || open.some(({ review }) => !review) ? open : []) {
      if (await this.#mayCommand(request.actor)) requests.push(request);
    }
    return { ...found, defaultBranch, ledger, origin, pull, timelines, requests };
  }
}
