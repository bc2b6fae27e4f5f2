import { existsSync, mkdirSync, realpathSync, statSync, writeFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { UsageError } from "../model/errors.ts";
import { captureAtTerminal } from "../process/at-terminal.ts";
import { type Captured, type CaptureOptions, capture } from "../process/capture.ts";
import { Dialogue } from "../process/dialogue.ts";
import { type Environment, only } from "../process/environment.ts";
import { findProgram } from "../process/find-program.ts";
import { oneLine } from "../text/format.ts";
import { Objects } from "./objects.ts";

/** These override the settings that would run the repository's code or hide a change from us. */
const FIXED_SETTINGS = [
  "core.hooksPath=/dev/null",
  "core.fsmonitor=false",
  "core.ignoreStat=false",
  "core.checkStat=default",
  "core.splitIndex=false",
  "core.untrackedCache=true",
  "gc.auto=0",
  "maintenance.auto=false",
  "submodule.recurse=false",
  "status.showUntrackedFiles=all",
];

export interface GitOptions extends Partial<Omit<CaptureOptions, "cwd">> {
  /** Git settings for this command alone, each as "name=value". */
  settings?: string[];
}

export class GitNotFound extends UsageError {}
/** Git refuses a repository that another user owns, because its settings could run that user's code. */
export class ForeignRepository extends UsageError {}

/** A git repository with a work tree. Every git process that we start comes from here. */
export class Repository {
  readonly objects: Objects;
  /** Our own files: one folder for each work tree, inside its git folder. */
  readonly stateDir: string;
  readonly #dialogues: Dialogue[] = [];

  private constructor(
    readonly root: string,
    readonly gitDir: string,
    readonly commonDir: string,
    private readonly env: Environment,
    private readonly git: string,
    private readonly settings: string[] = [],
  ) {
    this.stateDir = join(gitDir, "untilgreen");
    mkdirSync(this.stateDir, { recursive: true });
    this.objects = new Objects(this);
  }

  static async open(directory: string, callerEnv: Environment): Promise<Repository> {
    if (!existsSync(directory) || !statSync(directory).isDirectory()) {
      throw new UsageError(`${directory} is not a folder; name the project's folder`);
    }
    const env = {
      // A git hook that calls us would otherwise pass on its own repository and index.
      ...only(callerEnv, (name) => !/^GIT_(DIR|WORK_TREE|INDEX_FILE|PREFIX)$/.test(name)),
      GIT_NO_REPLACE_OBJECTS: "1",
      GIT_TERMINAL_PROMPT: "0",
      LC_ALL: "C",
      PATH: systemFirst(callerEnv),
    };
    const git = findProgram("git", callerEnv) ?? "git";
    const question = [git, "rev-parse", "--show-toplevel", "--absolute-git-dir", "--git-common-dir"];
    const found = await capture(question, { cwd: directory, env });
    if (found.exitCode === null) throw new GitNotFound("git was not found; install it and put it on the PATH");
    const foreign = /(?:dubious ownership in repository at |unsafe repository \()'(.*)'/.exec(found.stderr)?.[1];
    if (foreign) {
      throw new ForeignRepository(
        `git refuses ${foreign}, which belongs to another user; if you trust it, add it to safe.directory in your global git config`,
      );
    }
    if (found.exitCode !== 0) {
      throw new UsageError(
        /not a git repository/.test(found.stderr)
          ? `${directory} is not in a git repository; run "git init" there and commit your files`
          : `git cannot open ${directory}: ${oneLine(found.stderr)}`,
      );
    }
    const [root = "", gitDir = "", commonDir = ""] = found.stdout.toString().split("\n");
    const pinned = { ...env, GIT_DIR: gitDir, GIT_WORK_TREE: root };
    return new Repository(root, gitDir, realpathSync(resolve(directory, commonDir)), pinned, git);
  }

  /**
   * A second work tree at `root` that shares this repository's objects, refs and settings, as `git worktree add` would
   * make one. The repository does not list it, and its HEAD is on no branch. `settings` override the shared ones.
   */
  withWorkTree(root: string, gitDir: string, settings: string[]): Repository {
    mkdirSync(root, { recursive: true });
    mkdirSync(this.usesReftable ? join(gitDir, "reftable") : gitDir, { recursive: true });
    writeFileSync(join(gitDir, "commondir"), `${this.commonDir}\n`);
    // git needs a well-formed HEAD file to open the folder. The caller points HEAD at a commit next.
    writeFileSync(join(gitDir, "HEAD"), this.usesReftable ? "ref: refs/heads/.invalid\n" : "ref: refs/worktree/head\n");
    const env = { ...this.env, GIT_DIR: gitDir, GIT_WORK_TREE: root };
    return new Repository(root, gitDir, this.commonDir, env, this.git, settings);
  }

  /** Opens another repository, such as a submodule, with the same environment. */
  openOther(directory: string): Promise<Repository> {
    return Repository.open(directory, this.env);
  }

  get usesReftable(): boolean {
    return existsSync(join(this.commonDir, "reftable"));
  }

  try(args: string[], { env, settings, ...options }: GitOptions = {}): Promise<Captured> {
    return capture(this.#commandLine(args, settings), { cwd: this.root, env: { ...this.env, ...env }, ...options });
  }

  /** As `try`, but git and ssh can ask the person at the terminal for a password. */
  tryAtTerminal(args: string[], env: Environment): Promise<Captured> {
    return captureAtTerminal(this.#commandLine(args), { cwd: this.root, env: { ...this.env, ...env } });
  }

  async run(args: string[], options?: GitOptions): Promise<Buffer> {
    return outputOf(args, await this.try(args, options));
  }

  async text(args: string[], options?: GitOptions): Promise<string> {
    return (await this.run(args, options)).toString().trimEnd();
  }

  /** The command's output, or undefined if it fails. For commands such as `merge-base`, whose failure means "no". */
  async answer(args: string[]): Promise<string | undefined> {
    const { exitCode, stdout } = await this.try(args);
    return exitCode === 0 ? stdout.toString().trimEnd() : undefined;
  }

  /** A git command in batch mode, which keeps running until `close`. */
  dialogue(args: string[]): Dialogue {
    const dialogue = new Dialogue(this.#commandLine(args), { cwd: this.root, env: this.env });
    this.#dialogues.push(dialogue);
    return dialogue;
  }

  close(): void {
    for (const dialogue of this.#dialogues) dialogue.close();
  }

  #commandLine(args: string[], settings: string[] = []): string[] {
    const all = [...FIXED_SETTINGS, ...this.settings, ...settings];
    return [this.git, ...all.flatMap((setting) => ["-c", setting]), ...args];
  }
}

/** What a git command printed. Throws if it failed. */
export function outputOf(args: string[], { exitCode, stdout, stderr }: Captured): Buffer {
  if (exitCode !== 0) throw new Error(`git ${args[0]} failed: ${oneLine(stderr, 600)}`);
  return stdout;
}

/**
 * A setup command may put programs in folders on the PATH. So we look git up only once, and git looks for its own
 * helpers in the system's folders first.
 */
function systemFirst({ PATH = "" }: Environment): string {
  return ["/usr/bin", "/bin", ...PATH.split(delimiter).filter((folder) => folder.startsWith("/"))].join(delimiter);
}
