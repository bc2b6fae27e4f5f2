import { ATTEMPT_CHECK, type CheckRun, createCheckRun, hasCheckRun } from "../../github/checks.ts";
import type { GitHub } from "../../github/client.ts";
import type { Attempt, Round } from "../../ledger/format.ts";
import { attemptId, currentRound, hasPassed } from "../../ledger/queries.ts";
import type { RemoteLedgerStore } from "../../ledger/remote-store.ts";
import { messageOf } from "../../model/errors.ts";
import { isGreen } from "../../model/verdict.ts";
import { annotationsOf } from "../../report/annotations.ts";
import { attemptReport, taskReport } from "../../report/markdown.ts";

/** Gives each attempt its check run, once. */
export class CheckRuns {
  /** The ids of the attempts from before this job. A killed job may have made their check runs without recording it. */
  readonly #inherited: string[];

  constructor(
    private readonly github: GitHub,
    private readonly store: RemoteLedgerStore,
  ) {
    this.#inherited = store.ledger.rounds.flatMap((round) => round.attempts.map((it) => attemptId(round, it)));
  }

  async publish(): Promise<void> {
    // GitHub does not know the commits in a bundle.
    if (this.store.isWorkPacked) return;
    for (const round of this.store.ledger.rounds) {
      for (const attempt of round.attempts) await this.#attemptCheckRun(round, attempt);
    }
    await this.#baselineCheckRun(currentRound(this.store.ledger));
  }

  async #attemptCheckRun(round: Round, attempt: Attempt): Promise<void> {
    const { work, checks, confirmation } = attempt;
    if (!work || !checks) return;
    const id = attemptId(round, attempt);
    // An interrupted round publishes its last attempt before that is confirmed. A check run cannot be updated, so the
    // shortcuts that are found later need a second one, and so an id of their own.
    const runId = confirmation?.examination?.shortcutCount ? `${id}/shortcuts` : id;
    const passed = round.attempts.at(-1) === attempt && hasPassed(this.store.ledger, work.commit);
    await this.#checkRunOnce({ id: runId, sha: work.commit, mayExist: this.#inherited.includes(id) }, () => ({
      conclusion: isGreen(checks) ? (passed ? "success" : "neutral") : "failure",
      annotations: annotationsOf(attempt),
      ...attemptReport(this.store.ledger, round, attempt),
    }));
  }

  /** A round with no attempt, such as the one after a person's push, gets a check run only to annotate shortcuts. */
  async #baselineCheckRun(round: Round): Promise<void> {
    const { kind, baseline, attempts, result, number } = round;
    if (kind === "approval" || attempts.length > 0 || !result || !baseline?.confirmation?.examination?.shortcutCount)
      return;
    await this.#checkRunOnce({ id: `${number}.0/shortcuts`, sha: result.head, mayExist: true }, () => ({
      conclusion: hasPassed(this.store.ledger, result.head) ? "success" : "neutral",
      annotations: annotationsOf(baseline),
      title: `Round ${number}: ${result.outcome.replace("_", " ")}`,
      summary: taskReport(this.store.ledger),
    }));
  }

  async #checkRunOnce(
    { id, sha, mayExist }: { id: string; sha: string; mayExist: boolean },
    content: () => Pick<CheckRun, "conclusion" | "annotations" | "title" | "summary">,
  ): Promise<void> {
    const { task, published } = this.store.ledger;
    if (published.checkRuns.includes(id)) return;
    const run = { name: ATTEMPT_CHECK, sha, externalId: `${task.id}/${id}` };
    // With no change yet, the commit is the base branch's own, which is not ours to mark.
    const isBases = task.kind !== "pull" && sha === task.start;
    if (!isBases && !(mayExist && (await hasCheckRun(this.github, run).catch(ignoreUnknownCommit))))
      await createCheckRun(this.github, { ...run, ...content() }).catch(ignoreUnknownCommit);
    this.store.record({ type: "published", facts: { checkRuns: [...published.checkRuns, id] } });
  }
}

/** A commit never reaches GitHub if it was replaced because of a secret in it. */
function ignoreUnknownCommit(error: unknown): undefined {
  if (!/No commit found/.test(messageOf(error))) throw error;
}
