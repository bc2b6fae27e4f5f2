import { memoKeys } from "../checks/memo-key.ts";
import { RoundMemo } from "../checks/round-memo.ts";
import { type CheckRun, logOf } from "../checks/run-check.ts";
import { notRun, runChecks, runStep } from "../checks/run-checks.ts";
import type { CheckResult } from "../ledger/format.ts";
import { attemptId, logPath } from "../ledger/queries.ts";
import { listOf } from "../model/text.ts";
import { isGreen } from "../model/verdict.ts";
import { plainText, readEnds } from "../process/read-output.ts";
import { benchOf, checkPlanOf, type RoundContext } from "./context.ts";

const STORED_LOG_BYTES = 256 * 1024;

/** Runs setup and the checks on the head, and stores their logs. */
export class Evaluator {
  readonly #memo = new RoundMemo();
  #setUp = false;

  constructor(private readonly context: RoundContext) {}

  async evaluate(attempt: number): Promise<CheckResult[]> {
    const runs = await this.#run(attempt, false);
    // A replayed verdict saves time on the way, but never confirms a pass.
    const confirmed = isGreen(runs) && runs.some((run) => run.replayed) ? await this.#run(attempt, true) : runs;
    return confirmed.map((run) => this.#keep(run, attempt));
  }

  async #run(attempt: number, strict: boolean): Promise<CheckRun[]> {
    const { loop, repo, store } = this.context;
    const bench = benchOf(this.context, attempt);
    try {
      if (!this.#setUp && loop.setup) {
        const failed = await runStep("setup", loop.setup, bench);
        if (failed) return [failed, ...loop.checks.map((check) => notRun(check, "blocked", "by setup"))];
        this.#setUp = true;
        await this.#tidy();
      }
      const tree = await repo.objects.treeId(store.ledger.head);
      const keys = memoKeys(repo, tree, store.ledger.task.directory, loop.beforeChecks);
      return await runChecks(checkPlanOf(loop), bench, this.#memo.on(tree, keys, strict));
    } finally {
      await this.#tidy();
    }
  }

  #keep({ census: _, ...result }: CheckRun, attempt: number): CheckResult {
    const { store, round, secrets, folders } = this.context;
    const ran = result.verdict !== "blocked" && result.verdict !== "skipped";
    const log = ran && readEnds(logOf(folders.logs, result.name), STORED_LOG_BYTES);
    if (log) store.attach(logPath(attemptId(round, { number: attempt }), result.name), secrets.mask(plainText(log)));
    return {
      ...result,
      excerpt: result.excerpt && secrets.mask(result.excerpt),
      findings: result.findings?.map((finding) => ({ ...finding, message: secrets.mask(finding.message) })),
    };
  }

  async #tidy(): Promise<void> {
    const { workTree, repo, store, author, emit } = this.context;
    const undone = await workTree.tidy();
    if (!undone) return;
    const message = "Edits made while the checks ran";
    const commit = await repo.objects.writeCommit({
      tree: undone.found,
      parents: [store.ledger.head],
      message,
      author,
    });
    await repo.objects.updateRefs([{ ref: `refs/untilgreen/kept/${commit}`, to: commit }]);
    await workTree.attach(store.ledger.task.branch);
    await emit({
      kind: "notice",
      text: `put back ${listOf(undone.paths)}, changed while the checks ran (kept as ${commit.slice(0, 12)})`,
    });
  }
}
