import { execa } from "execa";
import { type Captured, capturedFrom, HELPER_OPTIONS } from "./capture.ts";
import type { Environment } from "./environment.ts";

/** Whether a person can see a prompt and answer it. */
export const isAtTerminal = (): boolean => [process.stdin, process.stdout, process.stderr].every(({ isTTY }) => isTTY);

/** As `capture`, but the program keeps our terminal. So it can prompt on /dev/tty, and Ctrl-C ends it. */
export async function captureAtTerminal(
  [file = "", ...args]: string[],
  options: { cwd: string; env: Environment },
): Promise<Captured> {
  const ended = await execa(file, args, { ...HELPER_OPTIONS, ...options, detached: false, stdin: "ignore" });
  return capturedFrom(ended);
}
