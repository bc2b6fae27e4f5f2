import { TASKS } from "../../../../src/git/own-refs.ts";
import { ADDITIONS_FILE, withAdditions } from "../../../../src/ledger/additions.ts";
import type { Feedback, Ledger, Round } from "../../../../src/ledger/format.ts";
import type { Run } from "./actions-model.ts";
import type { GitModel, Pushed } from "./git-model.ts";
import type { GitHubModel, Posted, Subject } from "./github-model.ts";
import { type Deed, isByWriter, type Kind } from "./people.ts";
import type { WorkLog } from "./work-log.ts";

/** A push of a ledger that began a round, or took one up again. */
export interface Start {
  task: string;
  round: number;
  kind: Round["kind"];
  cause: Round["cause"];
  isResumed: boolean;
  at: number;
  run: Run;
  /** The ids that this push added to `handled`, and that no task had handled before. */
  took: string[];
  /** What this push added to the round's feedback. */
  feedback: readonly Feedback[];
}

/** Whether the deed was there when the run looked. Otherwise the run may act as if it had not happened. */
export function couldSee({ run, at: pushedAt }: { run: Run; at: number }, { on, at }: Deed): boolean {
  const readAt = run.readAt.get(on) ?? Infinity;
  return at < (readAt < pushedAt ? readAt : run.startedAt);
}

/** What happened when, for the promises to judge. It knows the ledger's format, and none of the product's rules. */
export class Chronicle {
  /** Each task's latest ledger by its id, in the order in which the tasks began. */
  readonly ledgers = new Map<string, Ledger>();
  readonly starts: Start[] = [];
  /** When each result, named by its `endedAt`, was stored as published in full. */
  readonly publishedAt = new Map<string | undefined, number>();
  /** When the first task was made to look as the release stored it, if it was. */
  releasedAt: number | undefined;
  readonly #handled = new Set<string>();
  #pushesRead = 0;

  constructor(
    readonly deeds: readonly Deed[],
    readonly github: GitHubModel,
    readonly git: GitModel,
    readonly log: WorkLog,
  ) {}

  /** Reads the ledgers that were pushed since the last call. */
  catchUp(): void {
    for (const pushed of this.git.pushed.slice(this.#pushesRead)) if (pushed.ref.startsWith(TASKS)) this.#read(pushed);
    this.#pushesRead = this.git.pushed.length;
  }

  #read({ commit, at, run }: Pushed): void {
    const { objects } = this.git;
    const stored: Ledger = JSON.parse(String(objects.text(commit, "ledger.json")));
    const task = stored.task.id;
    const before = this.ledgers.get(task)?.rounds.at(-1);
    const ledger = withAdditions(stored, Buffer.from(objects.text(commit, ADDITIONS_FILE) ?? ""));
    const took = ledger.handled.filter((id) => !this.#handled.has(id));
    for (const id of took) this.#handled.add(id);
    this.ledgers.set(task, ledger);
    if (!this.publishedAt.has(ledger.published.result)) this.publishedAt.set(ledger.published.result, at);
    for (const { number, kind, cause, resumes, feedback } of ledger.rounds.slice((before?.number ?? 1) - 1)) {
      const isResumed = number === before?.number;
      if (isResumed && resumes === before.resumes) continue;
      const added = feedback.slice(isResumed ? before.feedback.length : 0);
      this.starts.push({ task, round: number, kind, cause, isResumed, at, run, took, feedback: added });
    }
  }

  /** What writers and the listed bot did of these kinds. */
  all(...kinds: Kind[]): Deed[] {
    return this.deeds.filter((deed) => kinds.includes(deed.kind) && isByWriter(deed));
  }

  roundOf({ task, round }: Pick<Start, "task" | "round">): Round | undefined {
    return this.ledgers.get(task)?.rounds[round - 1];
  }

  pullsOf(task: string): Subject[] {
    return this.github.pulls.filter(({ pull }) => pull?.branch === this.ledgers.get(task)?.task.branch);
  }

  closingOf(task: string): Deed | undefined {
    const number = this.pullsOf(task)[0]?.number;
    return this.all("close", "merge").find(({ on }) => on === number);
  }

  taskBefore(task: string): string | undefined {
    const tasks = [...this.ledgers.keys()];
    return tasks[tasks.indexOf(task) - 1];
  }

  /** The last round that had begun by then. */
  startBefore({ at }: { at: number }): Start | undefined {
    return this.starts.findLast((start) => start.at < at);
  }

  /** Our comments that tell of this round's result or ask its question. */
  noticesOf({ task, round }: Pick<Start, "task" | "round">): Posted[] {
    const prefix = this.taskBefore(task) ? `${task}:` : "";
    const marker = new RegExp(`untilgreen:answer ${prefix}(question:${round} |round:${round}\\.)`);
    return this.github.posted.filter(({ body }) => marker.test(body));
  }

  /**
   * Whether the deed came before this version first wrote to a task of the release. It is "unclear" if it came between
   * that run's look at GitHub and its write.
   */
  isBeforeUpgrade(deed: Deed): boolean | "unclear" {
    const { releasedAt } = this;
    if (releasedAt === undefined || deed.at <= releasedAt) return false;
    const upgrade = this.git.pushed.find(({ at }) => at > releasedAt);
    return !upgrade || couldSee(upgrade, deed) || (deed.at < upgrade.at && "unclear");
  }
}
