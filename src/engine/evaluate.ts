import { join } from "node:path";
import { type CheckBench, runChecks } from "../checks/run-checks.ts";
import type { CheckResult } from "../ledger/format.ts";
import { attemptId, logPath } from "../ledger/queries.ts";
import { listOf } from "../model/text.ts";
import { checkEnvironment } from "../process/environment.ts";
import { plainText, readEnds } from "../process/read-output.ts";
import { loopVariables, type RoundContext } from "./context.ts";

const SETUP_MS = 30 * 60_000;
const STORED_LOG_BYTES = 256 * 1024;

/** Runs setup and the checks on the head, and stores their logs. */
export class Evaluator {
  #setUp = false;

  constructor(private readonly context: RoundContext) {}

  async evaluate(attempt: number): Promise<CheckResult[]> {
    const { context } = this;
    const bench: CheckBench = {
      ...context,
      env: { ...checkEnvironment(context.env), ...loopVariables(context, attempt) },
      logDir: context.folders.logs,
    };
    try {
      const results = (await this.#failedSetup(bench)) ?? (await runChecks(context.loop.checks, bench));
      return results.map((result) => this.#keep(result, attempt));
    } finally {
      await this.#tidy();
    }
  }

  async #failedSetup(bench: CheckBench): Promise<CheckResult[] | undefined> {
    const { setup, checks } = this.context.loop;
    if (!setup || this.#setUp) return undefined;
    const [result] = await runChecks([{ name: "setup", run: setup, required: true, timeoutMs: SETUP_MS }], bench);
    await this.#tidy();
    this.#setUp = result?.verdict === "passed";
    if (!result || this.#setUp) return undefined;
    return [
      { ...result, verdict: "error" },
      ...checks.map(({ name, required }) => ({
        name,
        required,
        verdict: "blocked" as const,
        durationMs: 0,
        note: "needs setup",
      })),
    ];
  }

  #keep(result: CheckResult, attempt: number): CheckResult {
    const { store, round, secrets, folders } = this.context;
    const log =
      result.verdict === "blocked" ? undefined : readEnds(join(folders.logs, `${result.name}.log`), STORED_LOG_BYTES);
    if (log) store.attach(logPath(attemptId(round, { number: attempt }), result.name), secrets.mask(plainText(log)));
    return { ...result, excerpt: result.excerpt && secrets.mask(result.excerpt) };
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
