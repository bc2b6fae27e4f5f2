import { existsSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { UsageError } from "../model/errors.ts";
import { type Captured, capture, type Environment } from "../process/capture.ts";
import { Dialogue } from "../process/dialogue.ts";
import { only } from "../process/environment.ts";
import { findProgram } from "../process/find-program.ts";
import { ShellSession } from "../process/shell-session.ts";
import { oneLine } from "../text/format.ts";
import type { ObjectFolder } from "./loose-object.ts";
import { Objects } from "./objects.ts";

/** Settings that would run the repository's code, or hide a change from us. */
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
].flatMap((setting) => ["-c", setting]);

export interface GitOptions {
  input?: string | Buffer;
  env?: Environment;
  timeoutMs?: number;
  mostBytes?: number;
}

/** A git repository with a work tree. Every git process that we start comes from here. */
export class Repository {
  readonly objects: Objects;
  /** Our own files: one folder for each work tree, inside its git folder. */
  readonly stateDir: string;
  #shell: ShellSession | undefined;
  readonly #dialogues: Dialogue[] = [];

  private constructor(
    readonly root: string,
    readonly gitDir: string,
    readonly commonDir: string,
    private readonly env: Environment,
    private readonly git: string,
    objectFolder: ObjectFolder,
  ) {
    this.stateDir = join(gitDir, "untilgreen");
    mkdirSync(this.stateDir, { recursive: true });
    this.objects = new Objects((args) => this.dialogue(args), objectFolder);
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
    const question = [
      git,
      "rev-parse",
      "--show-toplevel",
      "--absolute-git-dir",
      "--git-common-dir",
      "--git-path",
      "objects",
      "--show-object-format",
    ];
    const found = await capture(question, { cwd: directory, env });
    if (found.exitCode === null) throw new UsageError("git was not found; install it and put it on the PATH");
    if (found.exitCode !== 0) {
      throw new UsageError(
        /not a git repository/.test(found.stderr)
          ? `${directory} is not in a git repository; run "git init" there and commit your files`
          : `git cannot open ${directory}: ${oneLine(found.stderr)}`,
      );
    }
    const [root = "", gitDir = "", commonDir = "", objects = "", format = ""] = found.stdout.toString().split("\n");
    return new Repository(
      root,
      gitDir,
      resolve(directory, commonDir),
      {
        ...env,
        GIT_DIR: gitDir,
        GIT_WORK_TREE: root,
      },
      git,
      { path: resolve(directory, objects), format },
    );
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

  try(args: string[], { env, ...options }: GitOptions = {}): Promise<Captured> {
    return capture([this.git, ...FIXED_SETTINGS, ...args], {
      cwd: this.root,
      env: { ...this.env, ...env },
      ...options,
    });
  }

  async run(args: string[], options?: GitOptions): Promise<Buffer> {
    const { exitCode, stdout, stderr } = await this.try(args, options);
    if (exitCode !== 0) throw new Error(`git ${args[0]} failed: ${oneLine(stderr, 600)}`);
    return stdout;
  }

  /** For the commands of every attempt. One that fails is run again the ordinary way, which keeps what git said. */
  async quickly(args: string[], env: Record<string, string>): Promise<Buffer> {
    this.#shell ??= new ShellSession({ cwd: this.root, env: this.env });
    return (await this.#shell.run([this.git, ...FIXED_SETTINGS, ...args], env)) ?? this.run(args, { env });
  }

  async text(args: string[], options?: GitOptions): Promise<string> {
    return (await this.run(args, options)).toString().trimEnd();
  }

  /** The output of a question to which git may answer no. */
  async answer(args: string[]): Promise<string | undefined> {
    const { exitCode, stdout } = await this.try(args);
    return exitCode === 0 ? stdout.toString().trimEnd() : undefined;
  }

  dialogue(args: string[]): Dialogue {
    const dialogue = new Dialogue([this.git, ...FIXED_SETTINGS, ...args], { cwd: this.root, env: this.env });
    this.#dialogues.push(dialogue);
    return dialogue;
  }

  close(): void {
    for (const dialogue of this.#dialogues) dialogue.close();
    this.#shell?.close();
  }
}

/** Setup may write to folders on the PATH. So git is found once, and what git itself starts comes from the system's first. */
function systemFirst({ PATH = "" }: Environment): string {
  return ["/usr/bin", "/bin", ...PATH.split(delimiter).filter((folder) => folder.startsWith("/"))].join(delimiter);
}
