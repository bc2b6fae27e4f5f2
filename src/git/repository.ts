import { existsSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { UsageError } from "../model/errors.ts";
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
];

export interface GitOptions extends Partial<Omit<CaptureOptions, "cwd">> {
  /** Git settings for this command alone, each as "name=value". */
  settings?: string[];
}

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
    if (found.exitCode === null) throw new UsageError("git was not found; install it and put it on the PATH");
    if (found.exitCode !== 0) {
      throw new UsageError(
        /not a git repository/.test(found.stderr)
          ? `${directory} is not in a git repository; run "git init" there and commit your files`
          : `git cannot open ${directory}: ${oneLine(found.stderr)}`,
      );
    }
    const [root = "", gitDir = "", commonDir = ""] = found.stdout.toString().split("\n");
    const pinned = { ...env, GIT_DIR: gitDir, GIT_WORK_TREE: root };
    return new Repository(root, gitDir, resolve(directory, commonDir), pinned, git);
  }

  /** An empty work tree in `folder` that borrows this repository's objects, and has none of its settings. */
  async cloneInto(folder: string): Promise<Repository> {
    const env = { GIT_DIR: undefined, GIT_WORK_TREE: undefined };
    await this.run(["clone", "--quiet", "--shared", "--no-checkout", "--template=", this.commonDir, folder], { env });
    // A shallow repository is copied rather than shared, and then lacks the ledger's objects.
    mkdirSync(join(folder, ".git/objects/info"), { recursive: true });
    writeFileSync(join(folder, ".git/objects/info/alternates"), `${join(this.commonDir, "objects")}\n`);
    return Repository.open(folder, this.env);
  }

  try(args: string[], { env, settings, ...options }: GitOptions = {}): Promise<Captured> {
    return capture(this.#commandLine(args, settings), { cwd: this.root, env: { ...this.env, ...env }, ...options });
  }

  async run(args: string[], options?: GitOptions): Promise<Buffer> {
    const { exitCode, stdout, stderr } = await this.try(args, options);
    if (exitCode !== 0) throw new Error(`git ${args[0]} failed: ${oneLine(stderr, 600)}`);
    return stdout;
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
    return [this.git, ...[...FIXED_SETTINGS, ...settings].flatMap((setting) => ["-c", setting]), ...args];
  }
}

/**
 * A setup command may put programs in folders on the PATH. So we look git up only once, and git looks for its own
 * helpers in the system's folders first.
 */
function systemFirst({ PATH = "" }: Environment): string {
  return ["/usr/bin", "/bin", ...PATH.split(delimiter).filter((folder) => folder.startsWith("/"))].join(delimiter);
}
