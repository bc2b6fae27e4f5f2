import { endRound } from "../../../../src/ledger/begin-round.ts";
import type { Attempt, CheckResult } from "../../../../src/ledger/format.ts";
import { currentRound } from "../../../../src/ledger/queries.ts";
import type { LedgerStore } from "../../../../src/ledger/store.ts";
import { isGreen } from "../../../../src/model/verdict.ts";
import { plainCommitter } from "../../../../src/task/github/committer.ts";
import { followBranch } from "../../../../src/task/github/follow-branch.ts";
import type { Job } from "../../../../src/task/github/job.ts";
import type { Publisher } from "../../../../src/task/github/publisher.ts";
import { reconcile } from "../../../../src/task/github/requests/reconcile.ts";
import type { Runner } from "../../../../src/task/github/wake-up.ts";
import type { Chance } from "./chance.ts";

const ATTEMPTS = 2;

/** Saves, shows progress and looks for a stop where a real round does. `agent` only takes the time of one. */
export function scriptedRunner(job: Job, chance: Chance, agent: () => Promise<void>): Runner {
  async function makeAttempt(store: LedgerStore, publisher: Publisher): Promise<void> {
    const { ledger } = store;
    const round = currentRound(ledger);
    const number = round.attempts.length + 1;
    const startedAt = new Date().toISOString();
    const attempt: Attempt = { number, startedAt, agent: "script", costUsd: 0.01, tokens: 1, rules: round.rules };
    round.attempts.push(attempt);
    await store.save("Attempt started");
    await publisher.showProgress({ kind: "attempt-started", attempt: number, of: ATTEMPTS, agent: "script" });
    await agent();

    const tree = await job.repo.objects.treeId(ledger.head);
    ledger.head = await plainCommitter(job)({ tree, parents: [ledger.head], message: "Attempt" });
    for (const thread of round.threads) thread.reply = "Done.";
    attempt.work = {
      commit: ledger.head,
      tree,
      changedFiles: 1,
      ending: "finished",
      summary: "",
      undone: [],
      durationMs: 1,
    };
    await store.save("Attempt committed");
    if (job.signal.aborted) return;
    const verdict: CheckResult["verdict"] = chance.happens(0.6) ? "passed" : "failed";
    attempt.checks = [{ name: "test", verdict, required: true, durationMs: 1 }];
    await store.save("Attempt checked");
  }

  return async () => ({
    async run(store, publisher, surveyor) {
      const { ledger } = store;
      const { attempts, kind } = currentRound(ledger);
      store.branchFollows = !ledger.published.pull;
      await publisher.showProgress({ kind: "round-started" });
      let stop: string | undefined;
      for (;;) {
        if (job.signal.aborted) stop = String(job.signal.reason);
        if (kind === "verify" || isGreen(attempts.at(-1)?.checks))
          endRound(ledger, { outcome: "passed", reason: "green" });
        else if (attempts.length >= ATTEMPTS && attempts.some(({ work }) => work))
          endRound(ledger, { outcome: "max_attempts", reason: "red" });
        else if (stop) endRound(ledger, { outcome: "stopped", reason: stop, interrupted: true });
        if (currentRound(ledger).result) break;
        await makeAttempt(store, publisher);
        stop = reconcile(await surveyor.again(store, { withCi: false })).stop;
      }
      await store.save("Round ended");
      if (!job.signal.aborted) await followBranch(job, store);
    },
  });
}
