import { existsSync, mkdirSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { withPrerequisites } from "../checks/graph.ts";
import { memoKeys } from "../checks/memo-key.ts";
import { RoundMemo } from "../checks/round-memo.ts";
import type { CheckContext, CheckRun } from "../checks/run-check.ts";
import { checkPlanOf, type Marker, type Memo, notRun, runChecks, runStep } from "../checks/run-checks.ts";
import { RunHistory } from "../checks/run-history.ts";
import { changesBetween } from "../git/history.ts";
import { isManifest } from "../guard/file-kinds/reference-version.ts";
import type { Listener } from "../model/events.ts";
import type { Check, Loop } from "../model/loop.ts";
import { type IgnoredTotals, reportsTests } from "../model/test-results.ts";
import { isGreen } from "../model/verdict.ts";
import type { Environment } from "../process/environment.ts";
import { plainText, readEnds } from "../process/read-output.ts";
import { listOf } from "../text/format.ts";
import type { Checkout } from "./checkout.ts";
import { namesIn, statsOf } from "./disk.ts";
import type { IgnoredFileTracker } from "./ignored-files.ts";
import { realPath } from "./sandbox/mounts.ts";
import type { Sandbox } from "./sandbox/sandbox.ts";
import type { Scratch } from "./scratch.ts";

const FORMAT_MS = 10 * 60_000;

export interface CheckSettings {
  loop: Loop;
  /** The project's folder within the repository. */
  directory: string;
  signal: AbortSignal;
  emit: Listener;
  /** The LOOP_ variables that a command gets now. */
  variables(): Environment;
  /** The verdicts that follow those of the loop's commands. A check can read `binDir`, but not write there. */
  validate(tree: string, runs: CheckRun[], context: CheckContext, binDir: string): Promise<CheckRun[]>;
  /** Whether an agent has edited a file that setup may depend on, without a person's approval. */
  hasEditedTestSettings(): Promise<boolean>;
}

export interface RunOptions {
  /** Where the logs go, so that the head's own are not overwritten. */
  logFolder?: string;
  /** The names of the checks to run, with those that they may depend on. Without it, all run, and the validators too. */
  only?: readonly string[];
  mark?: Marker;
  /** Whether the tree lacks the change, so that a failure is no bad news. */
  onOldCode?: boolean;
  /** Hides the run from the progress output, where a failure could be mistaken for one of the change. */
  isQuiet?: boolean;
  /** Whether files outside the commit are set aside. Such a run says nothing about flakes, so the history omits it. */
  lacksIgnoredFiles?: boolean;
}

/** Runs setup, the checks and the formatter on a checkout, and undoes what they change in its tracked files. */
export class CheckRunner {
  /** The last run of `check`. */
  latest: { tree: string; runs: CheckRun[] } | undefined;
  /** Which failing totals each check's baseline ignored. Until a check is listed, its exit code decides alone. */
  ignoredInBaseline: Record<string, IgnoredTotals> = {};
  readonly history = new RunHistory();
  readonly #memo = new RoundMemo();
  /** The tree that setup last ran on. */
  #setUpFor: string | undefined;
  #setupIsDue = false;
  /** Whether setup builds something from the source, and so must run again for each tree. */
  #setupBuilds = false;

  constructor(
    private readonly checkout: Checkout,
    private readonly sandbox: Sandbox,
    private readonly ignoredFiles: IgnoredFileTracker,
    private readonly scratch: Scratch,
    private readonly settings: CheckSettings,
  ) {}

  /** Runs the loop's checks, but reuses a verdict if the check's files are unchanged. A green result reuses none. */
  async check(mark?: Marker): Promise<CheckRun[]> {
    const { loop, directory } = this.settings;
    const tree = await this.checkout.tree();
    const keys = memoKeys(this.checkout.repo, tree, directory, loop.beforeChecks);
    let runs = await this.#runAll({ mark }, this.#memo.on(tree, keys, false));
    if (isGreen(runs) && runs.some((run) => run.replayed))
      runs = await this.#runAll({ mark }, this.#memo.on(tree, keys, true));
    this.latest = { tree, runs };
    return runs;
  }

  /** Runs the loop's checks and reuses no verdict. */
  checkAfresh(options: RunOptions = {}): Promise<CheckRun[]> {
    this.#memo.clear();
    return this.#runAll(options);
  }

  /** As `checkAfresh`, with `tree` on disk in place of the head. */
  checkOn(tree: string, options: RunOptions): Promise<CheckRun[]> {
    return this.checkout.withTree(tree, () => this.checkAfresh(options));
  }

  /** Runs these checks in place of the loop's. */
  async checkOnly(checks: Check[], options: Pick<RunOptions, "logFolder" | "onOldCode"> = {}): Promise<CheckRun[]> {
    const plan = { ...checkPlanOf(this.settings.loop), checks };
    const logDir = this.#logDir(options);
    try {
      if (await this.#setUp(logDir)) return checks.map(blockedBySetup);
      // These checks have no baseline that could excuse a failure.
      const ignoredInBaseline = Object.fromEntries(checks.map(({ name }) => [name, "none" as const]));
      const runs = await this.#sandboxed("check", logDir, (context) =>
        runChecks(plan, { ...context, ignoredInBaseline, emit: this.#listener(options) }),
      );
      this.history.add(await this.checkout.tree(), runs);
      return runs;
    } finally {
      await this.#undoEdits();
    }
  }

  /** Runs setup if it is due, and no check. Returns whether it worked. */
  async setUp(): Promise<boolean> {
    return !(await this.#setUp(this.scratch.logs));
  }

  /** Makes the next run begin with setup. */
  setUpAgain(): void {
    this.#setupIsDue = true;
  }

  /** Runs the formatter. A failure is only a notice, since code that does not parse is for the checks to report. */
  async format(command: string): Promise<void> {
    const stdout = join(this.scratch.root, "format.log");
    const { code } = await this.#sandboxed("check", this.scratch.logs, ({ launcher, cwd, signal }) =>
      launcher.run(command, { cwd, signal, stdout, timeoutMs: FORMAT_MS }),
    );
    if (code === 0) return;
    await this.settings.emit({ kind: "notice", text: `format failed: ${plainText(readEnds(stdout, 400) ?? "")}` });
  }

  #logDir({ logFolder = "" }: RunOptions): string {
    const logDir = join(this.scratch.logs, logFolder);
    mkdirSync(logDir, { recursive: true });
    return logDir;
  }

  #listener({ onOldCode, isQuiet }: RunOptions): Listener {
    if (isQuiet) return () => {};
    return (event) => this.settings.emit(event.kind === "check-ended" ? { ...event, onOldCode } : event);
  }

  /** Adds the earlier checks that run no tests. One of them may be a build that the loop does not list under `needs`. */
  #withBuilds(names: readonly string[]): string[] {
    const all = this.settings.loop.checks.map(({ name }) => name);
    const earlier = all.slice(0, all.findLastIndex((name) => names.includes(name)) + 1);
    const namesTests = (name: string) => this.latest?.runs.some((run) => run.name === name && reportsTests(run));
    return earlier.filter((name) => names.includes(name) || !namesTests(name));
  }

  async #runAll(options: RunOptions, memo?: Memo, mayRepeat = true): Promise<CheckRun[]> {
    const { loop, validate } = this.settings;
    const { only, mark, lacksIgnoredFiles } = options;
    const plan = {
      ...checkPlanOf(loop),
      checks: only ? withPrerequisites(this.#withBuilds(only), loop.checks) : loop.checks,
    };
    const logDir = this.#logDir(options);
    const tree = await this.checkout.tree();
    let runs: CheckRun[];
    let wereFilesEdited: boolean;
    try {
      const failedSetup = await this.#setUp(logDir);
      if (failedSetup) return [failedSetup, ...loop.checks.map(blockedBySetup)];
      this.ignoredFiles.startUntrustedPeriod();
      const start = this.ignoredFiles.saveAndReadClock();
      runs = await this.#sandboxed("check", logDir, async (given) => {
        const context = { ...given, emit: this.#listener(options) };
        const commands = await runChecks(plan, context, memo, mark);
        return only ? commands : [...commands, ...(await validate(tree, commands, context, this.scratch.bin))];
      });
      if (!lacksIgnoredFiles) this.history.add(tree, runs);
      this.ignoredFiles.checksRanSince(start);
    } finally {
      wereFilesEdited = await this.#undoEdits();
    }
    if (!wereFilesEdited || !mayRepeat || !isGreen(runs)) return runs;
    // An edit during the run may be what passed, so run once more. An edit that a check makes will just recur.
    this.#memo.clear();
    return this.#runAll(options, memo, false);
  }

  /** Readies the checkout for the checks, which includes running setup if it is due. Returns setup's failure. */
  async #setUp(logDir: string): Promise<CheckRun | undefined> {
    const { ignoredFiles } = this;
    const tree = await this.checkout.tree();
    const command = await this.#dueSetup(tree);
    if (command) {
      // Until an agent or a check has run here, whatever setup makes is trusted.
      if (ignoredFiles.hasBegun) ignoredFiles.startUntrustedPeriod();
      const start = ignoredFiles.saveAndReadClock();
      this.#memo.clear();
      this.#setupIsDue = true;
      const failed = await this.#sandboxed("setup", logDir, (context) => runStep("setup", command, context));
      if (failed) return failed;
      if (!(await this.settings.hasEditedTestSettings())) ignoredFiles.setupRanSince(start);
      await this.#undoEdits();
      // A build that had nothing to do writes no file, so look at the command too.
      this.#setupBuilds ||=
        /\b(build|compile|tsc)\b|pip3? install (?!.*-e)\.(\s|$)/.test(command) ||
        ignoredFiles.builtSince(await this.checkout.outsideTheCommit(), start);
    }
    this.#setUpFor = tree;
    this.#setupIsDue = false;
    this.#forgetBytecode();
    return undefined;
  }

  /** Setup runs before the first check, and again when a manifest or a lockfile has changed. */
  async #dueSetup(tree: string): Promise<string | undefined> {
    const { loop, directory } = this.settings;
    const { repo } = this.checkout;
    const command = loop.setup ?? loop.install?.command;
    if (!command || this.#setupIsDue) return command;
    if (this.#setUpFor) {
      const changes = await changesBetween(repo, this.#setUpFor, tree);
      return changes.some(({ path }) => this.#setupBuilds || isManifest(path)) ? command : undefined;
    }
    const isInstalled = [directory, ""].some((folder) => existsSync(join(repo.root, folder, "node_modules")));
    if (loop.setup || (loop.install?.needed && !isInstalled)) return command;
    const { packagesFrom } = this.checkout;
    const changes = packagesFrom ? await changesBetween(repo, packagesFrom, tree) : [];
    return changes.some(({ path }) => isManifest(path)) ? command : undefined;
  }

  #sandboxed<T>(role: "check" | "setup", logDir: string, use: (context: CheckContext) => Promise<T>): Promise<T> {
    const { directory, signal, emit, variables } = this.settings;
    const { root } = this.sandbox;
    // Python gets a bytecode cache of ours, since a file planted in __pycache__ could replace the committed source.
    const env = { ...variables(), PYTHONPYCACHEPREFIX: this.scratch.cache };
    return this.sandbox.run(role, env, (launcher) =>
      use({
        root,
        cwd: join(root, directory),
        launcher,
        logDir,
        ignoredInBaseline: this.ignoredInBaseline,
        signal,
        emit,
      }),
    );
  }

  /** Python reuses bytecode if the source has the same size and the same time in seconds. A swap can keep both. */
  #forgetBytecode(folder = "/"): void {
    // The cache mirrors the path by which Python found a file, and that path may have a link in it.
    const isProject = realPath(folder) === this.sandbox.root;
    const cached = resolve(this.scratch.cache, `.${folder}`);
    // The checks can write here, so this may have become a link.
    if (!statsOf(cached)?.isDirectory()) return;
    for (const name of namesIn(cached) ?? []) {
      if (!isProject) this.#forgetBytecode(join(folder, name));
      else if (!/^\.?venv$/.test(name)) rmSync(join(cached, name), { recursive: true });
    }
  }

  /** Returns whether tracked files had changed. */
  async #undoEdits(): Promise<boolean> {
    const undone = await this.checkout.undoEdits();
    if (!undone) return false;
    const kept = undone.kept ? ` (kept as ${undone.kept})` : "";
    const text = `put back ${listOf(undone.paths)}, changed while the checks ran${kept}`;
    await this.settings.emit({ kind: "notice", text });
    return true;
  }
}

const blockedBySetup = (check: Check) => notRun(check, "blocked", "by setup");
