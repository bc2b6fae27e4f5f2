import { UsageError } from "../model/errors.ts";

/** Agents and checks are run with a POSIX shell and stopped by process group. Windows has neither. */
export function refuseWindows(fix: string): void {
  if (process.platform === "win32") throw new UsageError(`Windows is not supported; ${fix}`);
}
