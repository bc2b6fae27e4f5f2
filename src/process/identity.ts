import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

/** A process's id and the time at which it started. The system reuses an id, but never the pair. */
export function identityOf(pid: number): string {
  return `${pid} ${startOf(pid)}`;
}

export function isRunning(identity: string): boolean {
  const pid = Number.parseInt(identity, 10);
  if (!(pid > 0) || !startOf(pid)) return false;
  if (identity.trim().includes(" ")) return identity === identityOf(pid);
  // The first release wrote only the id. All that we can ask then is whether that process is an untilgreen.
  const command = process.platform === "linux" ? readProc(`${pid}/cmdline`) : ps(pid, "command");
  return pid !== process.pid && /(untilgreen|cli\.js)[\0 ]/.test(command);
}

/** Empty if there is no such process, or it has ended and only waits for its parent to notice. */
function startOf(pid: number): string {
  if (process.platform !== "linux") return ps(pid, "lstart");
  // The state is the first field after the program's name, and the start, in clock ticks since boot, is the twentieth.
  const fields = readProc(`${pid}/stat`).split(") ").at(-1)?.split(" ") ?? [];
  return fields[19] && fields[0] !== "Z" ? `${fields[19]} ${readProc("sys/kernel/random/boot_id").trim()}` : "";
}

function readProc(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, "utf8");
  } catch {
    return "";
  }
}

function ps(pid: number, field: string): string {
  const options = { env: { TZ: "UTC" }, encoding: "utf8" } as const;
  return spawnSync("/bin/ps", ["-o", `${field}=`, "-p", String(pid)], options).stdout?.trim() ?? "";
}
