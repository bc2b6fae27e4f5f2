import { capture } from "../../process/capture.ts";
import { checkEnvironment, type Environment } from "../../process/environment.ts";
import { findProgram } from "../../process/find-program.ts";
import { oneLine } from "../../text/format.ts";
import { realPath } from "./mounts.ts";

const ENV = "/usr/bin/env";
const WALLS = "--unshare-pid --unshare-ipc --die-with-parent --cap-drop ALL --ro-bind / / --dev /dev --proc /proc";

/** Gives a command a network of its own, which has only a loopback. */
export const OWN_NETWORK = "--unshare-net";

/**
 * Bubblewrap dies of SIGTERM and takes the command with it, which would leave an agent no time to report its spend.
 * So only the command hears that signal, where `env` can arrange it. `env` also exits 127 for a missing program.
 */
export function confined(bwrap: string, flags: string[], argv: string[], wrapper: string[] = []): string[] {
  const graceful = !realPath(ENV)?.endsWith("busybox");
  return [
    ...(graceful ? [ENV, "--ignore-signal=TERM"] : []),
    ...[bwrap, ...WALLS.split(" "), ...flags, "--", ...wrapper, ENV],
    ...(graceful ? ["--default-signal=TERM"] : []),
    // `env` would take such a program's path for a variable.
    ...(argv[0]?.includes("=") ? ["/bin/sh", "-c", 'exec "$@"', "sh"] : []),
    ...argv,
  ];
}

/** Tries it for real, since a kernel, AppArmor or a container may forbid what it needs. */
export async function whyUnusable(env: Environment, flags: string[] = []): Promise<string | undefined> {
  if (process.platform !== "linux") return "bubblewrap runs only on Linux";
  const bwrap = findProgram("bwrap", env);
  if (!bwrap) return "bubblewrap is not installed";
  const probe = confined(bwrap, flags, ["/bin/sh", "-c", ":"]);
  const { exitCode, stderr } = await capture(probe, { cwd: "/", env: {}, timeoutMs: 30_000 });
  return exitCode === 0 ? undefined : `bubblewrap cannot start here (${oneLine(stderr, 200)})`;
}

/** Only for a machine that is thrown away after the job. Returns why it is still unusable, if it is. */
export async function enableOnHostedRunner(env: Environment, flags: string[] = []): Promise<string | undefined> {
  let failure = "";
  const sudo = async (command: string) => {
    const options = { cwd: "/", env: checkEnvironment(env), timeoutMs: 5 * 60_000 };
    const { exitCode, stderr } = await capture(["sudo", "-n", ...command.split(" ")], options);
    if (exitCode !== 0) failure ||= `, and "sudo ${command}" failed (${oneLine(stderr, 200)})`;
    return exitCode === 0;
  };
  const install = "apt-get install -y -q --no-install-recommends -o DPkg::Lock::Timeout=60 bubblewrap";
  // The image's package lists are mostly fresh enough, and updating them is the slow part.
  if (!findProgram("bwrap", env) && !(await sudo(install))) {
    failure = "";
    await sudo("apt-get update -q");
    await sudo(install);
  }
  if (findProgram("bwrap", env) && (await whyUnusable(env, flags))) {
    await sudo("sysctl -w kernel.apparmor_restrict_unprivileged_userns=0");
  }
  const cause = await whyUnusable(env, flags);
  return cause && cause + failure;
}
