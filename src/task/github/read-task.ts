import { TASKS } from "../../git/own-refs.ts";
import { readCi } from "../../github/ci.ts";
import { pullsOfBranch } from "../../github/pulls.ts";
import { readTimeline } from "../../github/timeline.ts";
import type { Ledger } from "../../ledger/format.ts";
import { RemoteLedgerStore } from "../../ledger/remote-store.ts";
import { oldestFirst, type Timeline } from "../../model/timeline.ts";
import { taskIn } from "../../text/markers.ts";
import type { Job, Target } from "./job.ts";
import { readGateEdit } from "./read-gate-edit.ts";
import { isCommandSinceClosing, requestsOfClosedTask } from "./requests/after-closing.ts";
import { withClosingAsStop } from "./requests/closed-issue.ts";
import type { Situation } from "./requests/decision.ts";
import { commentsOf } from "./requests/our-comments.ts";
import { isResponse, openRequests, type Request } from "./requests/requests.ts";
import { openResponses, recentIn } from "./requests/responses.ts";
import { findCommandedTask, newTaskId, nextTaskId, taskIdPrefix } from "./requests/task-ids.ts";
import { Writers } from "./writers.ts";

/** A task as GitHub has it now. */
export interface TaskSnapshot extends Situation {
  id: string;
  defaultBranch: string;
  /** The issue or pull request that the task was asked on. A task with a key has none. */
  origin?: Timeline;
  pull?: Timeline;
  /** The pull requests of the earlier tasks. */
  earlier: readonly Timeline[];
  store?: RemoteLedgerStore;
  /** For an issue's next task, until it has a ledger: the closed task, and the requests that belonged to that one. */
  previous?: { ledger: Ledger; requests: string[] };
}

/** Every timeline on which people may speak to the task. */
export const conversationOf = ({ earlier, timelines }: TaskSnapshot) => [...earlier, ...timelines];

/** Each costs a request on every wake-up. */
const MOST_EARLIER_PULLS = 3;

/** Reads tasks from GitHub. */
export class TaskReader {
  readonly writers: Writers;

  constructor(
    private readonly job: Pick<Job, "github" | "repo" | "remote" | "secrets" | "runId" | "workflow" | "bots">,
  ) {
    this.writers = new Writers(job);
  }

  /** Finds the target's task, and reads its ledger, both its timelines and the open requests. */
  async find(target: Target): Promise<TaskSnapshot> {
    if ("key" in target) return this.#findByKey(target);
    const asked = await readTimeline(this.job.github, target.number);
    const store = await findCommandedTask(asked, (id) => this.#fetchLedger(id));
    const snapshot = await this.#complete(
      { id: store?.ledger.task.id ?? newTaskId(asked), defaultBranch: asked.defaultBranch, store },
      asked,
    );
    return (await this.#hasMissedAChange(snapshot, asked)) ? this.find(target) : snapshot;
  }

  /**
   * We read `asked`, the ledger and the other timelines one after the other, and GitHub can change in between. So a
   * timeline is read again where that could lead to a wrong decision:
   * - A request that we read later may have been made after this timeline was closed or reopened.
   * - An answer or approval may be older than a notice that was posted after we read `asked`.
   * - The ledger may name a status comment that was posted after we read `asked`.
   */
  async #hasMissedAChange({ timelines, requests, ledger }: TaskSnapshot, asked: Timeline): Promise<boolean> {
    const fresh = requests.filter(({ answered }) => !answered);
    const responds = fresh.some(isResponse);
    const status = ledger?.published.comment;
    const lacksStatus = !!status && !commentsOf(timelines).some(({ restId }) => restId === status);
    const ourComments = (timeline: Timeline) => commentsOf([timeline]).filter(({ mine }) => mine).length;
    for (const timeline of timelines) {
      const matters = fresh.some(({ on }) => on !== asked.number && on !== timeline.number);
      if (!matters && !((responds || lacksStatus) && timeline === asked)) continue;
      const now = await readTimeline(this.job.github, timeline.number);
      if (now.open !== timeline.open || ourComments(now) !== ourComments(timeline)) return true;
    }
    return false;
  }

  /** Reads the timelines afresh, for a task whose ledger is open already. */
  again(store: RemoteLedgerStore, { withCi = true } = {}): Promise<TaskSnapshot> {
    return this.#complete(
      { id: store.ledger.task.id, defaultBranch: store.ledger.task.base, store },
      undefined,
      withCi,
    );
  }

  /** The task that follows the snapshot's, whose pull request is closed. It has no ledger yet. */
  async next(closed: TaskSnapshot): Promise<TaskSnapshot> {
    const { ledger, origin, pull, defaultBranch } = closed;
    const id = ledger && nextTaskId(ledger);
    if (!id || !origin || !pull) throw new Error(`no task can follow ${closed.id}`);
    const earlier = [...closed.earlier, pull].slice(-MOST_EARLIER_PULLS);
    const timelines = [...earlier, origin];
    const previous = { ledger, requests: requestsOfClosedTask(closed, timelines, pull, this.job.bots) };
    const requests = await this.writers.allowed(openRequests(timelines, previous.requests, this.job.bots, () => true));
    return { id, defaultBranch, origin, earlier, previous, timelines: [origin], requests };
  }

  #fetchLedger(id: string) {
    const { repo, secrets, remote } = this.job;
    return RemoteLedgerStore.fetch(repo, secrets, remote, id);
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
        ? { id: stem + (latest + 1), defaultBranch, timelines: [], earlier: [], requests: [] }
        : last;
    if (snapshot.ledger?.handled.includes(id)) return snapshot;
    const run: Request = {
      id,
      at: "",
      on: 0,
      actor: { login: "the workflow", bot: true },
      command: { verb: "start" },
      source: "command",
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
    const { github, remote, workflow } = this.job;
    const ledger = found.store?.ledger;
    let { defaultBranch } = found;
    const read = async (number: number | undefined) => {
      if (!number || number === asked?.number) return number ? asked : undefined;
      const timeline = await readTimeline(github, number);
      defaultBranch = timeline.defaultBranch;
      return timeline;
    };
    const askedOn = ledger ? await read(ledger.task.number) : asked;
    // A closed pull request that was asked on may be that of an earlier task.
    const ownPull = asked?.open || !ledger?.conversation?.earlierPulls.length ? asked : undefined;
    const isStrangers = !!ownPull?.pull && !!ledger && !(await this.#mayBePullOf(ledger, ownPull));
    const pull =
      [isStrangers ? undefined : ownPull, askedOn].find((timeline) => timeline?.pull) ??
      (await read(ledger?.published.pull ?? (asked && ledger && (await this.#unrecordedPull(ledger)))));
    if (withCi && pull?.pull && pull.open) {
      pull.pull.ci = await readCi(github, pull.number, workflow);
      // GitHub's API can lag behind a push, our own included. So if it names an unexpected head, ask git.
      const ref = `refs/heads/${ledger?.task.branch}`;
      if (ledger && pull.pull.head !== ledger.published.branchAt)
        pull.pull.head = (await remote.list(ref)).get(ref) ?? pull.pull.head;
    }

    // Once a later task has the issue, this one keeps only its pull request, in case somebody reopens that.
    const isReplaced = !!ledger && !!pull && (await this.#hasLaterTask(ledger, pull));
    const origin = isReplaced ? undefined : askedOn;
    const earlier: Timeline[] = [];
    for (const number of (!isReplaced && ledger?.conversation?.earlierPulls) || [])
      earlier.push(...[await read(number)].filter((timeline) => timeline !== undefined));
    const timelines = [...new Set([origin, pull])].filter((timeline) => timeline !== undefined);
    const open = this.#openRequests(timelines, earlier, ledger).filter(
      ({ at }) => !isReplaced || (pull.open && at >= (reopenedAt(pull) ?? "")),
    );
    // Reviews alone start no task, so skip the permission look-ups if there is no task and nothing else is asked.
    const allowed =
      ledger || open.some(({ source }) => source !== "review") ? await this.writers.allowed(open, ledger) : [];
    const requests = withClosingAsStop(allowed, timelines, ledger);
    const gateEdit = found.store && (await readGateEdit(github, found.store, pull, requests));
    return { ...found, defaultBranch, ledger, origin, pull, earlier, timelines, requests, gateEdit };
  }

  /** A run may die between opening the pull request and storing its number, and a person may then close it. */
  async #unrecordedPull({ task, published, rounds }: Ledger): Promise<number | undefined> {
    const { result } = rounds.at(-1) ?? {};
    if (!published.branchAt || !result || result.endedAt === published.result) return undefined;
    for (const pull of await pullsOfBranch(this.job.github, task.branch))
      if (taskIn(pull.body) === task.id && (await this.writers.mayOwnPull(pull.author))) return pull.number;
    return undefined;
  }

  /** A pull request from the task's branch becomes the task's only if we or a writer opened it. */
  async #mayBePullOf({ published }: Ledger, { author }: Timeline): Promise<boolean> {
    return !!published.pull || this.writers.mayOwnPull(author);
  }

  async #hasLaterTask(ledger: Ledger, pull: Timeline): Promise<boolean> {
    const next = (!pull.open || reopenedAt(pull)) && nextTaskId(ledger);
    return !!next && (await this.job.remote.list(TASKS + next)).size > 0;
  }

  #openRequests(timelines: Timeline[], earlier: Timeline[], ledger: Ledger | undefined): Request[] {
    const { bots } = this.job;
    const asked = openRequests([...earlier, ...timelines], ledger?.handled ?? [], bots, recentIn(ledger));
    const isForThisTask = (request: Request) =>
      earlier.every((pull) => pull.number !== request.on || isCommandSinceClosing(request, pull));
    return oldestFirst([...asked.filter(isForThisTask), ...(ledger ? openResponses(timelines, ledger, bots) : [])]);
  }
}

const reopenedAt = ({ entries }: Timeline) => entries.findLast(({ kind }) => kind === "reopening")?.at;
