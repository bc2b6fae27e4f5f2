import { currentRound } from "../../../../src/ledger/queries.ts";
import type { LedgerStore } from "../../../../src/ledger/store.ts";
import type { Ending } from "../../../../src/model/outcome.ts";
import { isGreen } from "../../../../src/model/verdict.ts";
import type { JobResult } from "../../../../src/task/github/job.ts";
import type { Host } from "../../../../src/task/host.ts";
import { prepare } from "../../../../src/task/prepare.ts";
import { publish } from "../../../../src/task/publish.ts";
import type { Chance } from "../../../support/chance.ts";

const ATTEMPTS = 2;

/** `runTask` with a script between the real `prepare` and `publish`. `agent` only takes the time of one. */
export function scriptedRunner(chance: Chance, agent: () => Promise<void>) {
  /** Stores the ledger and shows progress where a real attempt does. */
  async function makeAttempt(host: Host, store: LedgerStore): Promise<void> {
    const { head } = store.ledger;
    const { attempts, threads } = currentRound(store.ledger);
    store.record({ type: "attempt-started", agent: "script" });
    store.record({ type: "attempt-charged", agent: "script", usage: { costUsd: 0.01, tokens: 1 } });
    await host.checkpoint(store, "Attempt started");
    await host.observe({ kind: "attempt-started", attempt: attempts.length + 1, of: ATTEMPTS, agent: "script" });
    await agent();

    const tree = await store.repo.objects.treeId(head);
    const commit = await host.commit({ tree, parents: [head], message: "Attempt" });
    const work = { commit, tree, changedFiles: 1, ending: "finished", summary: "", undone: [], durationMs: 1 } as const;
    store.record({ type: "threads-answered", replies: new Map(threads.map(({ id }) => [id, "Done."])) });
    store.record({ type: "attempt-committed", work });
    await host.checkpoint(store, "Attempt committed");
    if (host.signal.aborted) return;
    const verdict = chance.happens(0.6) ? "passed" : "failed";
    store.record({ type: "head-checked", tree, checks: [{ name: "test", verdict, required: true, durationMs: 1 }] });
    await host.checkpoint(store, "Attempt checked");
    await host.observe({ kind: "attempt-ended" });
  }

  async function runRound(host: Host, store: LedgerStore): Promise<Ending> {
    await host.observe({ kind: "round-started" });
    for (;;) {
      const { attempts, kind } = currentRound(store.ledger);
      if (kind === "verify" || isGreen(attempts.at(-1)?.checks)) return { outcome: "passed", reason: "green" };
      if (attempts.length >= ATTEMPTS && attempts.some(({ work }) => work))
        return { outcome: "max_attempts", reason: "red" };
      if (host.signal.aborted) return { outcome: "stopped", reason: String(host.signal.reason), interrupted: true };
      await makeAttempt(host, store);
    }
  }

  return async (host: Host<JobResult>): Promise<JobResult> => {
    for (let order = await prepare(host); order; order = await prepare(host))
      await publish(order, [{ type: "round-ended", conclusion: await runRound(host, order.store) }], host);
    return host.result();
  };
}
