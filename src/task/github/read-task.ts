import { readCi } from "../../github/ci.ts";
import { isWriter } from "../../github/permissions.ts";
import { readTimeline } from "../../github/timeline.ts";
import { LedgerStore, TASKS } from "../../ledger/store.ts";
import type { Actor, Timeline } from "../../model/timeline.ts";
import type { Job, Target } from "./job.ts";
import type { Situation } from "./requests/reconcile.ts";
import { isListed, openRequests, type Request } from "./requests/requests.ts";
import { findTask, newTaskId, stemOfKey } from "./requests/task-ids.ts";

/** A task as GitHub has it now. */
export interface Survey extends Situation {
  id: string;
  defaultBranch: string;
  /** The issue or pull request that the task was asked on. A task with a key has none. */
  origin?: Timeline;
  pull?: Timeline;
  store?: LedgerStore;
}

/** Reads tasks from GitHub. It looks each person's permission up once. */
export class Surveyor {
  readonly #writers = new Map<string, Promise<boolean>>();

  constructor(private readonly job: Job) {}

  /** Finds the target's task, and reads its ledger, both its timelines and the open requests. */
  async find(target: Target): Promise<Survey> {
    if ("key" in target) return this.#findByKey(target);
    const { github, repo, remote } = this.job;
    const asked = await readTimeline(github, target.number);
    const store = await findTask(asked, (id) => LedgerStore.open(repo, id, remote));
    return this.#complete(
      { id: store?.ledger.task.id ?? newTaskId(asked), defaultBranch: asked.defaultBranch, store },
      asked,
    );
  }

  /** Reads the timelines afresh, for a task whose ledger is open already. */
  again(store: LedgerStore, { withCi = true } = {}): Promise<Survey> {
    return this.#complete(
      { id: store.ledger.task.id, defaultBranch: store.ledger.task.base, store },
      undefined,
      withCi,
    );
  }

  mayCommand(actor: Actor): Promise<boolean> {
    if (actor.bot) return Promise.resolve(isListed(actor, this.job.bots));
    const known = this.#writers.get(actor.login) ?? isWriter(this.job.github, actor);
    this.#writers.set(actor.login, known);
    // A look-up that failed is made again.
    known.catch(() => this.#writers.delete(actor.login));
    return known;
  }

  /** A key names its latest task, until that one's pull request is closed. The workflow run itself is the request. */
  async #findByKey({ key, defaultBranch }: Extract<Target, { key: string }>): Promise<Survey> {
    const { repo, remote, runId } = this.job;
    const stem = stemOfKey(key);
    const refs = await remote.list(`${TASKS}${stem}*`);
    const latest = Math.max(1, ...[...refs.keys()].map((ref) => Number(ref.slice((TASKS + stem).length)) || 0));
    const last = await this.#complete({
      id: stem + latest,
      defaultBranch,
      store: await LedgerStore.open(repo, stem + latest, remote),
    });
    const id = `run:${runId}`;
    // A task that found nothing to change is over too, and must not use up the next one's rounds.
    const foundNothing =
      !last.pull && last.ledger?.rounds.at(-1)?.result?.outcome === "no_change" && !last.ledger.handled.includes(id);
    const survey: Survey =
      last.pull?.open === false || foundNothing
        ? { id: stem + (latest + 1), defaultBranch, timelines: [], requests: [] }
        : last;
    if (survey.ledger?.handled.includes(id)) return survey;
    const run: Request = {
      id,
      at: "",
      on: 0,
      actor: { login: "the workflow", bot: true },
      command: { verb: "start" },
      review: false,
      answered: false,
    };
    // It counts as the oldest, so that a person's stop holds and no outsider's text is approved by it.
    return { ...survey, requests: [run, ...survey.requests] };
  }

  async #complete(
    found: Pick<Survey, "id" | "defaultBranch" | "store">,
    asked?: Timeline,
    withCi = true,
  ): Promise<Survey> {
    const { github, bots, workflow } = this.job;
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
    if (withCi && pull?.pull && pull.open) pull.pull.ci = await readCi(github, pull.number, workflow);

    const timelines = [...new Set([origin, pull])].filter((timeline) => timeline !== undefined);
    const requests: Request[] = [];
    const open = openRequests(timelines, ledger?.handled ?? [], bots);
    // Reviews alone start no task, so nobody need be looked up for them. Once one starts, it takes them all along.
    for (const request of ledger || open.some(({ review }) => !review) ? open : []) {
      if (await this.mayCommand(request.actor)) requests.push(request);
    }
    return { ...found, defaultBranch, ledger, origin, pull, timelines, requests };
  }
}
