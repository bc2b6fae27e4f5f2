import { spawn } from "node:child_process";
import type { Socket } from "node:net";

const live = new Set<number>();
let watchdog: Socket | undefined;

/**
 * We cannot catch SIGKILL, and an agent in its own process group would outlive us and go on spending money. So a
 * watchdog shell holds the list of live groups, and kills them when our end of its input closes.
 */
function tellWatchdog(): void {
  if (!watchdog) {
    const script = 'while read -r now; do groups=$now; done; for group in $groups; do kill -9 "-$group"; done';
    const child = spawn("/bin/sh", ["-c", script], { detached: true, env: {}, stdio: ["pipe", "ignore", "ignore"] });
    child.on("error", () => {}).unref();
    watchdog = (child.stdin as Socket).on("error", () => {}).unref();
  }
  watchdog.write(`${[...live].join(" ")}\n`);
}

export function watchGroup(leader: number): void {
  live.add(leader);
  tellWatchdog();
}

export function signalGroup(leader: number, signal: NodeJS.Signals): void {
  try {
    process.kill(-leader, signal);
  } catch {
    // The group is empty already.
  }
}

export function endGroup(leader: number): void {
  signalGroup(leader, "SIGKILL");
  live.delete(leader);
  tellWatchdog();
}
