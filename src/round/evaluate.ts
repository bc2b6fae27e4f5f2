import { existsSync, mkdirSync, readdirSync, realpathSync, rmSync } from "node:fs";
import { join } from "node:path";
import { memoKeys } from "../checks/memo-key.ts";
import { RoundMemo } from "../checks/round-memo.ts";
import { type CheckBench, type CheckRun, logOf } from "../checks/run-check.ts";
import { type Memo, notRun, runChecks, runStep } from "../checks/run-checks.ts";
import { changesBetween } from "../git/history.ts";
import { isManifest } from "../guard/file-kinds/reference-version.ts";
import { openEdits, putBack } from "../guard/reference.ts";
import type { CheckResult } from "../ledger/format.ts";
import { attemptId, logPath } from "../ledger/queries.ts";
import type { Check } from "../model/loop.ts";
import { isGreen } from "../model/verdict.ts";
import { plainText, readEnds } from "../process/read-output.ts";
import { listOf } from "../text/format.ts";
import { benchOf, checkPlanOf, keepTree, type RoundContext } from "./context.ts";
import { validate } from "./validate.ts";

const STORED_LOG_BYTES = 256 * 1024;

/** Runs setup and the checks on what is on disk. */
export class Evaluator {
  readonly #memo = new RoundMemo();
  /** The tree that setup last ran on. */
  #setUpFor: string | undefined;
  #setupIsDue = false;
  /** Whether setup makes something from the source, which then has to be made again for each tree. */
  #setupBuilds = false;
  /** The last run on the head, with its census. */
  latest: { tree: string; runs: CheckRun[] } | undefined;

  constructor(private readonly context: RoundContext) {}

  /** Checks the head, and stores the logs. */
  async evaluate(attempt: number): Promise<CheckResult[]> {
    const { repo, store, loop } = this.context;
    const tree = await repo.objects.treeId(store.ledger.head);
    const bench = benchOf(this.context, attempt);
    const keys = memoKeys(repo, tree, store.ledger.task.directory, loop.beforeChecks);
    let runs = await this.#run(tree, bench, this.#memo.on(tree, keys, false));
    // A replayed verdict saves time on the way, but never confirms a pass.
    if (isGreen(runs) && runs.some((run) => run.replayed))
      runs = await this.#run(tree, bench, this.#memo.on(tree, keys, true));
    this.latest = { tree, runs };
    return this.keep(runs, attempt);
  }

  /** Checks `tree`, which must be on disk, with nothing replayed. With a `purpose`, the logs are kept apart. */
  runAfresh(tree: string, attempt: number, purpose?: string): Promise<CheckRun[]> {
    const bench = benchOf(this.context, attempt);
    const logDir = purpose ? join(bench.logDir, purpose) : bench.logDir;
    mkdirSync(logDir, { recursive: true });
    this.#memo.clear();
    return this.#run(tree, { ...bench, logDir });
  }

  /** Runs checks other than the loop's on `tree`, which must be on disk. */
  async runOnly(checks: Check[], tree: string, attempt: number): Promise<CheckRun[]> {
    const { loop, enclosure } = this.context;
    const bench = benchOf(this.context, attempt);
    try {
      if (await this.#setUp(tree, bench)) return checks.map((check) => notRun(check, "blocked", "by setup"));
      this.#forgetBytecode();
      return await enclosure.run("check", (wrap) => runChecks({ ...checkPlanOf(loop), checks }, { ...bench, wrap }));
    } finally {
      await this.#tidy();
    }
  }

  /** Makes the next run begin with setup. */
  setUpAgain(): void {
    this.#setupIsDue = true;
  }

  /** Stores the logs, and returns the results as the ledger holds them. */
  keep(runs: readonly CheckRun[], attempt: number): CheckResult[] {
    const { store, round, secrets, folders } = this.context;
    return runs.map(({ census: _, ...result }) => {
      const ran = result.verdict !== "blocked" && result.verdict !== "skipped";
      const log = ran && readEnds(logOf(folders.logs, result.name), STORED_LOG_BYTES);
      if (log) store.attach(logPath(attemptId(round, { number: attempt }), result.name), secrets.mask(plainText(log)));
      return {
        ...result,
        excerpt: result.excerpt && secrets.mask(result.excerpt),
        findings: result.findings?.map((finding) => ({ ...finding, message: secrets.mask(finding.message) })),
      };
    });
  }

  async #run(tree: string, bench: CheckBench, memo?: Memo, mayRepeat = true): Promise<CheckRun[]> {
    const { loop, enclosure, exposure } = this.context;
    let runs: CheckRun[];
    let disturbed: boolean;
    try {
      const failed = await this.#setUp(tree, bench);
      if (failed) return [failed, ...loop.checks.map((check) => notRun(check, "blocked", "by setup"))];
      this.#forgetBytecode();
      exposure.open();
      const start = exposure.now();
      runs = await enclosure.run("check", async (wrap) => {
        const commands = await runChecks(checkPlanOf(loop), { ...bench, wrap }, memo);
        return [...commands, ...(await validate(this.context, tree, commands, { ...bench, wrap }))];
      });
      exposure.checksRanSince(start);
    } finally {
      disturbed = await this.#tidy();
    }
    if (!disturbed || !mayRepeat || !isGreen(runs)) return runs;
    // A person's edit may have been what passed. An edit that the checks make themselves, they will make again.
    this.#memo.clear();
    return this.#run(tree, bench, memo, false);
  }

  /** Runs setup at first, and again when a manifest or lockfile has changed. Returns its failure. */
  async #setUp(tree: string, bench: CheckBench): Promise<CheckRun | undefined> {
    const { loop, repo, store, cwd, enclosure, exposure } = this.context;
    const before = this.#setUpFor;
    const outdated =
      this.#setupIsDue ||
      (!!before &&
        (await changesBetween(repo, before, tree)).some(({ path }) => this.#setupBuilds || isManifest(path)));
    const missing =
      loop.install?.needed && [cwd, repo.root].every((folder) => !existsSync(join(folder, "node_modules")));
    const command = (outdated || (!before && (loop.setup || missing))) && (loop.setup ?? loop.install?.command);
    if (command) {
      // Before any agent has run here, what setup makes is simply the machine's.
      if (exposure.hasBegun) exposure.open();
      const start = exposure.now();
      this.#memo.clear();
      this.#setupIsDue = true;
      const failed = await enclosure.run("setup", (wrap) => runStep("setup", command, { ...bench, wrap }));
      if (failed) return failed;
      const settings = (await openEdits(repo, store.ledger)).filter(({ kind }) => kind === "setting");
      if ((await putBack(repo, settings)).size === 0) exposure.setupRanSince(start);
      await this.#tidy();
      // A build that found nothing to do leaves no trace, so the command's own words count too.
      this.#setupBuilds ||=
        /\b(build|compile|tsc)\b|pip3? install (?!.*-e)\.(\s|$)/.test(command) ||
        exposure.builtSince(await this.context.workTree.outsideTheCommit(), start);
    }
    this.#setUpFor = tree;
    this.#setupIsDue = false;
    return undefined;
  }

  /** Python trusts bytecode by a source's size and whole second, and a swap can keep both. */
  #forgetBytecode(): void {
    const project = join(this.context.folders.checkCache, this.context.repo.root);
    // The checks can write here, so this may have become a link.
    if (!existsSync(project) || realpathSync(project) !== project) return;
    for (const name of readdirSync(project))
      if (!/^\.?venv$/.test(name)) rmSync(join(project, name), { recursive: true });
  }

  /** Returns whether tracked files had to be put back. */
  async #tidy(): Promise<boolean> {
    const { workTree, store, emit } = this.context;
    const undone = await workTree.tidy();
    if (!undone) return false;
    const kept = await keepTree(this.context, undone.found);
    await workTree.attach(store.ledger.task.branch);
    await emit({
      kind: "notice",
      text: `put back ${listOf(undone.paths)}, changed while the checks ran (kept as ${kept})`,
    });
    return true;
  }
}
