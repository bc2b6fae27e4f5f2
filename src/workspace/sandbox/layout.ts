import { mkdirSync, writeFileSync } from "node:fs";
import { delimiter, isAbsolute, join, resolve } from "node:path";
import { UsageError } from "../../model/errors.ts";
import type { Environment } from "../../process/environment.ts";
import { findProgram } from "../../process/find-program.ts";
import { agentView, type ShownFiles } from "./agent-view.ts";
import { confined } from "./bubblewrap.ts";
import { entriesOf } from "./home.ts";
import { homePolicy } from "./home-policy.ts";
import { makeFolders, makeFoldersWithoutLinks } from "./make-folders.ts";
import { isWithin, type Mount, mountFlags, realPath, relocated, resolvedMounts, symlinkFreeMounts } from "./mounts.ts";
import { npmSettingsFile } from "./npm-settings.ts";
import * as places from "./places.ts";
import { skippingIds } from "./process-ids.ts";
import type { Role } from "./role.ts";
import { type ReplacedFolders, standInMounts } from "./stand-in-mounts.ts";
import { workTreeMounts } from "./work-tree-mounts.ts";

export type { Role };

export interface Layout {
  /** The path at which commands see the work tree. */
  root: string;
  /** The folder that is mounted there: a private copy, or `root` itself. */
  files: string;
  /** The real git folder, and the cache folder with all private copies. Both are hidden. */
  privateFolders: string[];
  /** A folder on disk for the stand-ins of HOME, which is removed after the round. */
  homes: string;
  /** A folder on disk for what setup installs under HOME. In a private copy it outlasts the round. */
  setupHome: string;
  /** The round's private folder. Of all that it holds, only the next three are shown. */
  scratch: string;
  loopDir: string;
  binDir: string;
  checkCache: string;
  ownCode: string[];
  /** See process-ids.ts. */
  skippedIds?: number;
  /** Protected paths, from the work tree's root. */
  readOnly: string[];
  /** Where the agent CLIs keep their logins, below HOME. */
  agentHome: string[];
  /** Our own, unfiltered environment, which names the runner's files that must be hidden. */
  env: Environment;
}

/** One command to confine. `git` are the mounts that stand in for git's folders. */
export interface Confinement {
  role: Role;
  git: Mount[];
  cwd: string;
  /** Whatever the command writes to a CLI's folder that holds one of these files is thrown away. */
  files?: ShownFiles;
  /** For a closed network: bubblewrap's further flags, the mounts, and the start of the command line. */
  network?: { flags: string[]; mounts: Mount[]; wrapper: string[] };
}

/** Returns a function that puts a command line inside bubblewrap, with the mounts that its role needs. */
export function bubblewrapFor(layout: Layout): (argv: string[], confinement: Confinement) => string[] {
  const { env } = layout;
  const bwrap = findProgram("bwrap", env);
  if (!bwrap) throw new UsageError('bubblewrap is not installed; install it, or set "sandbox: off"');
  const real = (path: string) => realPath(path) ?? path;
  const [root, files] = [real(layout.root), real(layout.files)];
  const own = join(layout.scratch, "sandbox");
  const emptyFile = join(own, "empty");
  for (const folder of [own, layout.loopDir, layout.binDir, layout.checkCache]) mkdirSync(folder, { recursive: true });
  writeFileSync(emptyFile, "");

  // These paths are resolved once, before any untrusted code has run. One that later becomes a link is not mounted.
  const temp = [...new Set(["/tmp", "/var/tmp", env.TMPDIR].flatMap((path) => (path && realPath(path)) || []))];
  const home = env.HOME ? realPath(env.HOME) : undefined;
  const [loopDir, checkCache] = [real(layout.loopDir), real(layout.checkCache)];
  const secret = resolvedMounts("hidden", [...places.sockets(env, temp), ...places.credentialFiles(env)])
    // An agent could leave a link in /tmp that points into the project, to hide that part from the checks.
    .filter(({ path }) => !isWithin(path, root) && !isWithin(root, path))
    .concat(resolvedMounts("hidden", [layout.scratch, ...layout.privateFolders]));
  const programFolders = pathMounts(env, root, temp, secret);
  const ownCode = resolvedMounts("read", layout.ownCode).filter(({ path }) => !temp.includes(path));
  const needed = resolvedMounts("read", [
    ...[process.execPath, bwrap, findProgram("git", env), layout.binDir],
    // It often leads into /run/systemd.
    "/etc/resolv.conf",
    env.GITHUB_EVENT_PATH,
    npmSettingsFile(env),
    env.RUNNER_TEMP && join(env.RUNNER_TEMP, "untilgreen-agents"),
  ]);
  const elsewhere = (paths: string[]) => paths.filter((it) => !isWithin(it, root) && !(home && isWithin(home, it)));

  const isHidden = (path: string) => secret.some((mount) => isWithin(path, mount.path));
  const installTargets = elsewhere(places.installTargets(env));
  makeFoldersWithoutLinks(elsewhere(places.foldersToMake(env)));
  // A replaced folder shows everything in the real one, so it must not hold the checkout, a temporary folder or a secret.
  const ownFolder = (folder: string | undefined) =>
    elsewhere(folder ? [folder] : []).find(
      (it) =>
        realPath(it) === it && ![root, ...temp, ...secret.map(({ path }) => path)].some((path) => isWithin(path, it)),
    );
  const replaced: ReplacedFolders = {
    home: home && ![root, "/", ...temp].includes(home) ? home : undefined,
    dotnet: ownFolder(places.dotnetHome(env)),
    uvTools: ownFolder(places.uvToolFolder(env)),
  };
  const pathFolders = foldersOnPath(env).map((path) =>
    env.HOME && home ? relocated(path, resolve(env.HOME), home) : path,
  );

  /** The mounts of the folders that hold programs. Setup may fill some, and the other roles only read them. */
  function programMounts(role: Role): { onPath: Mount[]; installs: Mount[] } {
    // With the SDK in ~/.dotnet that folder is on the PATH. It stays a stand-in, since dotnet must create files there.
    const onPathExcept = (isExcepted: (path: string) => boolean) =>
      unmoved(programFolders).filter(
        ({ path }) =>
          !isExcepted(path) && ![replaced.home, replaced.dotnet].some((it) => it && path === join(it, ".dotnet")),
      );
    if (role === "setup") {
      const mayFill = [...installTargets, ...(home ? [join(home, ".local")] : [])];
      return {
        onPath: onPathExcept((path) => mayFill.some((folder) => isWithin(path, folder))),
        installs: symlinkFreeMounts("write", installTargets),
      };
    }
    // An empty folder stays hidden. A tool can then install there for the length of one command, as `uv run` does.
    const hidden = installTargets.filter((folder) => isHidden(folder) && folder !== replaced.uvTools);
    const filled = hidden.filter((folder) => entriesOf(folder).length > 0);
    return { onPath: onPathExcept((path) => hidden.includes(path)), installs: symlinkFreeMounts("read", filled) };
  }

  function mountsFor(role: Role, git: Mount[], shown: ShownFiles | undefined): Mount[] {
    const isAgent = role === "agent" || role === "reviewer";
    if (home && replaced.home && role === "setup") makeFolders([join(home, ".local/bin"), join(home, ".local/lib")]);
    const secretLogins = resolvedMounts(
      "hidden",
      home ? homePolicy(role, layout.agentHome, []).leftOut.map((path) => join(home, path)) : [],
    );
    const view =
      shown &&
      agentView(shown, { ...layout, root, temp, home: replaced.home, ownFolder, hidden: [...secret, ...secretLogins] });
    const standIns = standInMounts(role, replaced, layout, pathFolders, view?.inHome);
    const programs = programMounts(role);
    const logins = [...secretLogins, ...resolvedMounts("hidden", isAgent ? [] : places.loginsFromEnv(env))]
      .filter(({ path }) => !isWithin(root, path) && (root === home || !isWithin(path, root)))
      // What setup made under the same name, such as its own .ssh, already covers the real one.
      .filter(({ path }) => !standIns.some((mount) => mount.source && mount.path === path));
    return [
      ...symlinkFreeMounts("write", temp),
      ...unmoved(ownCode),
      ...programs.onPath,
      ...standIns,
      ...symlinkFreeMounts(
        "write",
        elsewhere([...places.cachesFromEnv(env), ...(isAgent ? places.loginsFromEnv(env) : [])]),
      ),
      ...programs.installs,
      ...logins,
      ...(view?.mounts ?? []),
      ...unmoved([...secret, ...needed]),
      ...symlinkFreeMounts("write", [isAgent ? loopDir : checkCache]),
      ...workTreeMounts(root, files, role === "reviewer" ? "read" : "write", layout.readOnly),
      ...git,
    ];
  }

  // Unlike dash, bash passes on variables with unusual names.
  const wrapper = skippingIds(layout.skippedIds ?? 0, realPath("/bin/bash") ?? "/bin/sh");
  // The mounts are worked out for each command, since the one before may have made or removed a path.
  return (argv, { role, git, cwd, files: shown, network }) => {
    const mounts = mountFlags([...mountsFor(role, git, shown), ...(network?.mounts ?? [])], emptyFile);
    const flags = [...mounts, ...(network?.flags ?? []), "--chdir", cwd];
    return confined(bwrap, flags, argv, [...(network?.wrapper ?? []), ...wrapper]);
  };
}

/** The mounts whose source has not been replaced by a link. */
const unmoved = (mounts: Mount[]) => mounts.filter(({ path, source = path }) => realPath(source) === source);

/** Keeps the runner's PATH folders read-only wherever they are, since a `git` planted there would get the token. */
function pathMounts(env: Environment, root: string, temp: string[], hidden: Mount[]): Mount[] {
  const isHidden = (path: string) => hidden.some((mount) => isWithin(path, mount.path));
  const folders = foldersOnPath(env).filter((folder) => !isWithin(folder, root) && !temp.includes(folder));
  // A missing folder under /tmp could be made from inside the sandbox, so make it now and mount it read-only.
  makeFolders(folders.filter((folder) => temp.some((shared) => isWithin(folder, shared))));
  return folders.flatMap((path): Mount[] => {
    const source = realPath(path);
    if (!source || isWithin(source, root) || (source !== path && isHidden(source))) return [];
    // A version manager may put a link on the PATH from a folder that is hidden, as fnm does in XDG_RUNTIME_DIR.
    return [source !== path && isHidden(path) ? { path, access: "read", source } : { path: source, access: "read" }];
  });
}

const foldersOnPath = (env: Environment) =>
  (env.PATH ?? "").split(delimiter).flatMap((folder) => (isAbsolute(folder) ? [resolve(folder)] : []));
