import { spawn } from "node:child_process";
import { closeSync, openSync, writeSync } from "node:fs";
import type { Command } from "../model/loop.ts";
import type { Environment } from "./environment.ts";
import { findProgram } from "./find-program.ts";
import { endGroup, signalGroup, watchGroup } from "./groups.ts";

/** Short enough to leave most of a cancelled job's 7.5 s for saving the work. */
const GRACE_MS = 1500;

/** Starts code that we do not trust, such as an agent or a check. It decides the final arguments and environment. */
export interface Launcher {
  /** What every command gets. */
  env: Environment;
  sandboxed: boolean;
  /** Where we find the file that a command sees at `path`. The two differ where a copy is mounted over a checkout. */
  onDisk(path: string): string;
  run(command: Command, options: RunOptions): Promise<Exit>;
}

export interface RunOptions {
  /** As the command sees it. */
  cwd: string;
  /** Added to the launcher's own. */
  env?: Environment;
  /** Files, never pipes: output of any size costs no memory, and a lingering child cannot hold us up. */
  stdin?: string;
  stdout: string;
  stderr?: string;
  timeoutMs: number;
  signal: AbortSignal;
}

export interface Exit {
  how: "exited" | "killed" | "timed-out" | "cancelled" | "not-started";
  /** Null unless it exited by itself. */
  code: number | null;
  durationMs: number;
}

/** `confine` turns a command line into one that runs in a sandbox, in the folder `cwd`. */
export function launcherOf(
  env: Environment,
  confine?: (argv: string[], cwd: string) => string[],
  onDisk = (path: string) => path,
): Launcher {
  return {
    env,
    sandboxed: !!confine,
    onDisk,
    run(command, options) {
      const argv = typeof command === "string" ? [...shell(env), command] : command;
      // Our own PWD may name another folder, and a program may believe it.
      const variables = { ...env, ...options.env, PWD: options.cwd };
      return runCommand(confine?.(argv, options.cwd) ?? argv, { ...options, cwd: onDisk(options.cwd), env: variables });
    },
  };
}

/** Runs a program in a process group of its own, within a time limit, and ends whatever it leaves running. */
async function runCommand(argv: string[], options: RunOptions): Promise<Exit> {
  const started = performance.now();
  const stdin = options.stdin ? openSync(options.stdin, "r") : "ignore";
  const stdout = openSync(options.stdout, "w");
  const stderr = options.stderr ? openSync(options.stderr, "w") : stdout;
  try {
    const ending = await supervise(argv, [stdin, stdout, stderr], options).catch((error: NodeJS.ErrnoException) => {
      writeSync(stderr, `${argv[0]}: ${error.code === "ENOENT" ? "command not found" : error.message}\n`);
      return { how: "not-started", code: null } as const;
    });
    return { ...ending, durationMs: Math.round(performance.now() - started) };
  } finally {
    for (const file of new Set([stdin, stdout, stderr])) if (typeof file === "number") closeSync(file);
  }
}

function shell(env: Environment): string[] {
  const bash = findProgram("bash", env);
  return bash ? [bash, "--noprofile", "--norc", "-eo", "pipefail", "-c"] : ["/bin/sh", "-ec"];
}

function supervise([file = "", ...args]: string[], stdio: (number | "ignore")[], options: RunOptions) {
  return new Promise<Omit<Exit, "durationMs">>((resolve, reject) => {
    if (options.signal.aborted) return resolve({ how: "cancelled", code: null });
    const child = spawn(file, args, { cwd: options.cwd, env: options.env, stdio, detached: true });
    child.on("error", reject);
    const { pid } = child;
    if (pid === undefined) return;
    watchGroup(pid);

    let cut: "timed-out" | "cancelled" | undefined;
    const timers = [setTimeout(() => cutOff("timed-out"), options.timeoutMs)];
    const cutOff = (why: NonNullable<typeof cut>) => {
      cut ??= why;
      signalGroup(pid, "SIGTERM");
      timers.push(setTimeout(() => signalGroup(pid, "SIGKILL"), GRACE_MS));
    };
    const cancel = () => cutOff("cancelled");
    options.signal.addEventListener("abort", cancel);

    child.on("exit", (code) => {
      for (const timer of timers) clearTimeout(timer);
      options.signal.removeEventListener("abort", cancel);
      endGroup(pid);
      // Through a shell or the sandbox, SIGKILL and SIGTERM arrive as these codes.
      const killed = code === null || code === 137 || code === 143;
      resolve(cut || killed ? { how: cut ?? "killed", code: null } : { how: "exited", code });
    });
  });
}

/** Starts a program that outlives us, and returns its process id. */
export function startDetached([file = "", ...args]: string[]): number {
  const child = spawn(file, args, { detached: true, stdio: "ignore" });
  child.unref();
  if (!child.pid) throw new Error(`${file} could not be started`);
  return child.pid;
}
