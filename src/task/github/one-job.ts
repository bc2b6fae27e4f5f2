import { join } from "node:path";
import { orderFor } from "../../config/rules-hash.ts";
import { WorkTree } from "../../git/work-tree.ts";
import { endRound, pushRound } from "../../ledger/begin-round.ts";
import { currentRound } from "../../ledger/queries.ts";
import type { LedgerStore } from "../../ledger/store.ts";
import { messageOf } from "../../model/errors.ts";
import type { Listener } from "../../model/events.ts";
import { equip } from "../find-tools.ts";
import { work } from "../work.ts";
import { committerOf } from "./committer.ts";
import { followBranchAfterRound } from "./follow-branch.ts";
import type { Job } from "./job.ts";
import type { Surveyor } from "./read-task.ts";
import { reconcile } from "./requests/reconcile.ts";
import type { Runner } from "./wake-up.ts";

const LOOK_EVERY_MS = 60_000;
/** If people push faster than we can verify, the next wake-up catches up. */
const MOST_CATCH_UPS = 3;

/** Runs a round in the job that ordered it. */
export function inThisJob(job: Job): Runner {
  return async (rules, kind) => {
    const { loop } = rules;
    const cwd = join(job.repo.root, job.directory);
    const equipment = await equip(loop, kind, { env: job.env, cwd, holdsWriteToken: true, installInto: job.tempDir });
    return {
      async run(store, publisher, surveyor) {
        const { ledger } = store;
        const workTree = new WorkTree(job.repo);
        const show = job.listenTo(ledger);
        const watch = watchForStop(job, store, surveyor);
        const emit: Listener = async (event) => {
          await show(event);
          // After a signal, the seconds that are left go to the commit and the push. Publishing the result catches up.
          if (job.signal.aborted) return;
          await publisher.showProgress(event);
          if (event.kind === "attempt-ended") await watch.look();
        };
        const place = {
          ...job,
          ...equipment,
          loop,
          store,
          workTree,
          commit: committerOf(job, ledger.task.id),
          signal: watch.signal,
          emit,
        };
        store.branchFollows = !ledger.published.pull;
        try {
          for (let turn = 0; turn < MOST_CATCH_UPS; turn++) {
            await workTree.checkOut(ledger.task.branch, ledger.head);
            const { outcome } = await work(
              currentRound(ledger).kind === "work" ? place : { ...place, reviewer: undefined },
            );
            if (job.signal.aborted) return;
            const checked = ledger.head;
            const clash = await followBranchAfterRound(job, store);
            if (clash) endRound(ledger, clash);
            const wasGreen = outcome === "passed" || outcome === "no_change" || outcome === "needs_approval";
            if (clash || ledger.head === checked || !wasGreen || turn === MOST_CATCH_UPS - 1) return;
            pushRound(ledger, { ...orderFor("verify", loop, rules.rulesFrom), skill: currentRound(ledger).skill });
          }
        } finally {
          watch.end();
        }
      },
    };
  };
}

/** A stop's own wake-up waits behind this job in the concurrency group, so the round has to look for itself. */
function watchForStop(job: Job, store: LedgerStore, surveyor: Surveyor) {
  const controller = new AbortController();
  const look = async () => {
    try {
      const { stop } = reconcile(await surveyor.again(store, { withCi: false }));
      if (stop) controller.abort(stop);
    } catch (error) {
      job.warn(`could not look for a stop: ${messageOf(error)}`);
    }
  };
  const timer = setInterval(look, LOOK_EVERY_MS);
  return { signal: AbortSignal.any([job.signal, controller.signal]), look, end: () => clearInterval(timer) };
}
