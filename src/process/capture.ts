import type { Readable } from "node:stream";
import { execa } from "execa";
import type { Environment } from "./environment.ts";
import { signalGroup } from "./groups.ts";

export interface Captured {
  /** Null if the program could not start or was killed. */
  exitCode: number | null;
  stdout: Buffer;
  stderr: string;
}

export interface CaptureOptions {
  cwd?: string;
  env: Environment;
  input?: string | Buffer | Readable;
  /** Files in place of `input` and of `stdout`, for data that may not fit in memory. */
  inputFile?: string;
  outputFile?: string;
  timeoutMs?: number;
  /** The program is killed once it has printed about this much. */
  mostBytes?: number;
}

/** The options with which execa starts every helper program. */
export const HELPER_OPTIONS = {
  // In a process group of its own, or Ctrl-C would also end the git that is saving the work.
  detached: true,
  extendEnv: false,
  reject: false,
  encoding: "buffer",
  stripFinalNewline: false,
  maxBuffer: Number.POSITIVE_INFINITY,
} as const;

/** Runs a helper program, such as git, and holds its output in memory. A failure is returned, not thrown. */
export async function capture([file = "", ...args]: string[], options: CaptureOptions): Promise<Captured> {
  const { cwd, env, input = "", inputFile, outputFile, timeoutMs, mostBytes = Number.POSITIVE_INFINITY } = options;
  const from = inputFile ? { inputFile } : { input };
  const to = outputFile ? { stdout: { file: outputFile }, buffer: { stdout: false } } : {};
  const subprocess = execa(file, args, { ...HELPER_OPTIONS, cwd, env, ...from, ...to });
  // execa's own limits end only the program itself, and then wait for any child that still holds its pipes.
  const killGroup = () => subprocess.pid && signalGroup(subprocess.pid, "SIGKILL");
  const timer = timeoutMs ? setTimeout(killGroup, timeoutMs) : undefined;
  let printed = 0;
  subprocess.stdout.on("data", (chunk) => {
    printed += chunk.length;
    if (printed > mostBytes) killGroup();
  });
  const ended = await subprocess;
  clearTimeout(timer);
  return capturedFrom(ended);
}

interface Ended {
  exitCode?: number;
  stdout?: Uint8Array;
  stderr?: Uint8Array;
  originalMessage?: string;
}

/** From the result of an execa that had `HELPER_OPTIONS`. */
export function capturedFrom({ exitCode, stdout, stderr, originalMessage }: Ended): Captured {
  return {
    exitCode: exitCode ?? null,
    stdout: Buffer.from(stdout ?? []),
    stderr: originalMessage || Buffer.from(stderr ?? []).toString(),
  };
}
