import { spawn } from "node:child_process";

export type Environment = Record<string, string | undefined>;

export interface Captured {
  /** Null if the program could not start or was killed. */
  exitCode: number | null;
  stdout: Buffer;
  stderr: string;
}

export interface CaptureOptions {
  cwd?: string;
  env: Environment;
  input?: string | Buffer;
  timeoutMs?: number;
  /** The program is ended once it has printed about this much. */
  mostBytes?: number;
}

/** Runs a program of our own choosing, whose output is small enough to hold. Never throws. */
export function capture([file = "", ...args]: string[], options: CaptureOptions): Promise<Captured> {
  return new Promise((resolve) => {
    const stdout: Buffer[] = [];
    const stderr: Buffer[] = [];
    // Its own process group, or Ctrl-C would also end the git that is saving the work.
    const child = spawn(file, args, { cwd: options.cwd, env: options.env, detached: true });
    const timer = options.timeoutMs ? setTimeout(() => child.kill("SIGKILL"), options.timeoutMs) : undefined;
    const finish = (exitCode: number | null, said: string) => {
      clearTimeout(timer);
      resolve({ exitCode, stdout: Buffer.concat(stdout), stderr: said });
    };
    child.on("error", (error) => finish(null, error.message));
    child.on("close", (exitCode) => finish(exitCode, Buffer.concat(stderr).toString()));
    let room = options.mostBytes ?? Number.POSITIVE_INFINITY;
    child.stdout.on("data", (chunk) => {
      stdout.push(chunk);
      room -= chunk.length;
      if (room < 0) child.kill("SIGKILL");
    });
    child.stderr.on("data", (chunk) => stderr.push(chunk));
    // A program that exits without reading its input says why on stderr.
    child.stdin.on("error", () => {});
    child.stdin.end(options.input);
  });
}
