import { isWriter } from "../github/permissions.ts";
import { readTimeline } from "../github/timeline.ts";
import { LedgerStore } from "../ledger/store.ts";
import type { Timeline } from "../model/timeline.ts";
import { openRequests, type Request } from "../outer/requests.ts";
import type { Job } from "./job.ts";

/** A task as GitHub has it now. */
export interface Survey {
  id: string;
  defaultBranch: string;
  /** The issue or pull request that the task was asked on. */
  origin: Timeline;
  pull?: Timeline;
  store?: LedgerStore;
}

export function timelinesOf({ origin, pull }: Survey): Timeline[] {
  return pull && pull !== origin ? [origin, pull] : [origin];
}

/** Finds the task that an issue or pull request belongs to, and reads its ledger and both its timelines. */
export async function surveyTask(job: Job, number: number): Promise<Survey> {
  const asked = await readTimeline(job.github, number);
  const { defaultBranch } = asked;
  const store = await findLedger(job, asked);
  const { task, published } = store?.ledger ?? {};
  const read = (other: number | undefined) =>
    other === number ? asked : other ? readTimeline(job.github, other) : undefined;
  const origin = (await read(task?.number)) ?? asked;
  const pull = asked.pull ? asked : await read(published?.pull);
  return { id: task?.id ?? `${asked.pull ? "pull" : "issue"}-${number}`, defaultBranch, origin, pull, store };
}

async function findLedger({ repo, remote }: Job, { number, body, pull }: Timeline): Promise<LedgerStore | undefined> {
  if (!pull) return LedgerStore.open(repo, `issue-${number}`, remote);
  if (pull.fork) return undefined;
  // Anyone can write a marker or name a branch, so these are only guesses, which the ledger must bear out.
  const marked = /<!-- untilgreen:task ([\w-]+) -->/.exec(body)?.[1];
  const numbered = [...pull.branch.matchAll(/(?<!\d)(\d+)-/g)].slice(0, 2).map(([, issue]) => `issue-${issue}`);
  for (const id of new Set([...(marked ? [marked] : []), ...numbered, `pull-${number}`])) {
    const store = await LedgerStore.open(repo, id, remote);
    if (store?.ledger.task.branch === pull.branch && (store.ledger.published.pull ?? number) === number) return store;
  }
  return undefined;
}

/** The open requests of those who may give orders. */
export async function writersRequests(job: Job, survey: Survey): Promise<Request[]> {
  const requests = openRequests(timelinesOf(survey), survey.store?.ledger.handled ?? []);
  const allowed = new Map<string, boolean>();
  const keyOf = ({ actor }: Request) => `${actor.bot}:${actor.login}`;
  for (const request of requests) {
    if (!allowed.has(keyOf(request))) allowed.set(keyOf(request), await isWriter(job.github, request.actor));
  }
  return requests.filter((request) => allowed.get(keyOf(request)));
}

/** The timelines of a task whose ledger is open already. */
export async function surveyOf(job: Job, store: LedgerStore): Promise<Survey> {
  const { task, published } = store.ledger;
  const origin = await readTimeline(job.github, task.number ?? 0);
  const pull = published.pull ? await readTimeline(job.github, published.pull) : undefined;
  return { id: task.id, defaultBranch: origin.defaultBranch, origin, pull, store };
}
