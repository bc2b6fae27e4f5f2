import { mkdirSync, writeFileSync } from "node:fs";
import { delimiter, isAbsolute, join, resolve } from "node:path";
import { UsageError } from "../../model/errors.ts";
import type { SandboxMode } from "../../model/loop.ts";
import type { Environment } from "../../process/capture.ts";
import { findProgram } from "../../process/find-program.ts";
import { confined, enableOnHostedRunner, whyUnusable } from "./bubblewrap.ts";
import { gitMounts } from "./git-mounts.ts";
import { homeMounts } from "./home.ts";
import { direct, following, isWithin, type Mount, mountFlags, realPath } from "./mounts.ts";
import * as places from "./places.ts";

export type Role = "agent" | "reviewer" | "setup" | "check";

export interface Layout {
  root: string;
  gitDir: string;
  commonDir: string;
  /** The round's private folder. Of all that it holds, only the next three are shown. */
  scratch: string;
  loopDir: string;
  binDir: string;
  checkCache: string;
  ownCode: string[];
  /** Protected paths in the work tree. */
  readOnly: string[];
  /** Where the agent CLIs keep their logins, below HOME. */
  agentHome: string[];
  /** The runner's own, since it names the runner's files. */
  env: Environment;
}

export interface Sandbox {
  wrapFor(role: Role, decoyGitDir: string): (argv: string[]) => string[];
}

/** Decides, before any money is spent, whether there is a sandbox and whether the round may go on without one. */
export async function ensureSandbox(
  mode: SandboxMode,
  holdsWriteToken: boolean,
  env: Environment,
): Promise<{ usable: boolean; notice?: string }> {
  const without = (cause: string) => ({ usable: false, notice: `running without a sandbox: ${cause}` });
  if (mode === "off") return without("it is switched off");
  let cause = await whyUnusable(env);
  if (cause && process.platform === "linux" && env.RUNNER_ENVIRONMENT === "github-hosted") {
    cause = await enableOnHostedRunner(env);
  }
  if (!cause) return { usable: true };
  if (holdsWriteToken) {
    throw new UsageError(
      `this job holds a write token, so the agent needs a sandbox, but ${cause}; make bubblewrap work on this runner, ` +
        'use split jobs ("untilgreen init --split"), or accept the risk with "sandbox: off"',
    );
  }
  if (mode === "required") {
    throw new UsageError(`a sandbox is required, but ${cause}; make bubblewrap work here, or set "sandbox: off"`);
  }
  return without(cause);
}

export function openSandbox(layout: Layout): Sandbox {
  const { env } = layout;
  const bwrap = findProgram("bwrap", env);
  if (!bwrap) throw new UsageError('bubblewrap is not installed; install it, or set "sandbox: off"');
  const real = (path: string) => realPath(path) ?? path;
  const [root, gitDir] = [real(layout.root), real(layout.gitDir)];
  const own = join(layout.scratch, "sandbox");
  const emptyFile = join(own, "empty");
  for (const folder of [own, layout.loopDir, layout.binDir, layout.checkCache]) mkdirSync(folder, { recursive: true });
  writeFileSync(emptyFile, "");

  // Resolved once, before foreign code has run. From then on a link in one of them means that it is not mounted.
  const temp = [...new Set(["/tmp", "/var/tmp", env.TMPDIR].flatMap((path) => (path && realPath(path)) || []))];
  const home = env.HOME ? realPath(env.HOME) : undefined;
  const [loopDir, checkCache] = [real(layout.loopDir), real(layout.checkCache)];
  const secret = following("hidden", [...places.sockets(env, temp), ...places.credentialFiles(env)])
    // A link left in /tmp must not take a part of the project from the checks.
    .filter(({ path }) => !isWithin(path, root) && !isWithin(root, path))
    .concat(following("hidden", [layout.scratch]));
  const programFolders = pathMounts(env, root, temp, [...secret, ...following("hidden", [layout.commonDir])]);
  const ownCode = following("read", layout.ownCode).filter(({ path }) => !temp.includes(path));
  const needed = following("read", [
    ...[process.execPath, bwrap, findProgram("git", env), layout.binDir],
    // It often leads into /run/systemd.
    "/etc/resolv.conf",
    env.GITHUB_EVENT_PATH,
    env.RUNNER_TEMP && join(env.RUNNER_TEMP, "untilgreen-agents"),
  ]);
  const elsewhere = (paths: string[]) => paths.filter((it) => !isWithin(it, root) && !(home && isWithin(home, it)));

  function mountsFor(role: Role, decoy: string): Mount[] {
    const isAgent = role === "agent" || role === "reviewer";
    const leftOut = [...places.HOME_SECRETS, ...(isAgent ? [] : [...layout.agentHome, ...places.CLOUD_LOGINS])];
    const writable = [
      ...places.HOME_CACHES,
      ...(isAgent ? layout.agentHome : []),
      ...(role === "setup" ? [".local"] : []),
    ];
    const targets = role === "setup" ? elsewhere(places.installTargets(env)) : [];
    const mayFill = [...targets, ...(role === "setup" && home ? [join(home, ".local")] : [])];
    const logins = following("hidden", [
      ...(home ? leftOut.map((path) => join(home, path)) : []),
      ...(isAgent ? [] : places.movedLogins(env)),
    ]).filter(({ path }) => !isWithin(root, path) && (root === home || !isWithin(path, root)));
    const hasOwnHome = home && ![root, "/", ...temp].includes(home);
    if (hasOwnHome && role === "setup") makeFolders([join(home, ".local/bin"), join(home, ".local/lib")]);
    return [
      ...direct("write", temp),
      ...unmoved(ownCode),
      ...unmoved(programFolders).filter(({ path }) => !mayFill.some((folder) => isWithin(path, folder))),
      ...(hasOwnHome ? homeMounts(home, join(own, isAgent ? "agent-home" : "check-home"), { writable, leftOut }) : []),
      ...direct("write", [
        ...elsewhere([...places.movedCaches(env), ...(isAgent ? places.movedLogins(env) : [])]),
        ...targets,
      ]),
      ...logins,
      ...unmoved([...secret, ...needed]),
      ...direct("write", [isAgent ? loopDir : checkCache]),
      { path: root, access: role === "reviewer" ? "read" : "write" },
      ...direct("read", layout.readOnly),
      ...gitMounts(root, gitDir, layout.commonDir, decoy, emptyFile),
    ];
  }

  return {
    // Worked out for each command, since the one before may have made or removed a path.
    wrapFor: (role, decoy) => (argv) => confined(bwrap, mountFlags(mountsFor(role, decoy), emptyFile), argv),
  };
}

const unmoved = (mounts: Mount[]) => mounts.filter(({ path, source = path }) => realPath(source) === source);

/** Keeps the runner's PATH folders read-only wherever they are, since a `git` planted there would get the token. */
function pathMounts(env: Environment, root: string, temp: string[], hidden: Mount[]): Mount[] {
  const isHidden = (path: string) => hidden.some((mount) => isWithin(path, mount.path));
  const folders = (env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => (isAbsolute(folder) ? [resolve(folder)] : []))
    .filter((folder) => !isWithin(folder, root) && !temp.includes(folder));
  // One that does not exist yet could be made from inside.
  makeFolders(folders.filter((folder) => temp.some((shared) => isWithin(folder, shared))));
  return folders.flatMap((path): Mount[] => {
    const source = realPath(path);
    if (!source || isWithin(source, root) || (source !== path && isHidden(source))) return [];
    // A version manager may put a link on the PATH from a folder that is hidden, as fnm does in XDG_RUNTIME_DIR.
    return [source !== path && isHidden(path) ? { path, access: "read", source } : { path: source, access: "read" }];
  });
}

function makeFolders(paths: string[]): void {
  for (const path of paths) {
    try {
      mkdirSync(path, { recursive: true });
    } catch {
      // What we may not make, the sandbox may not make either.
    }
  }
}
