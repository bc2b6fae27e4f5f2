import { createHash } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { settingsThatNameKeys } from "../../agents/access/cli-folders.ts";
import type { Environment } from "../../process/environment.ts";
import { type HomePolicy, homeMounts } from "./home.ts";
import { makeFoldersWithoutLinks } from "./make-folders.ts";
import { isInside, isWithin, type Mount, realPath, resolvedMounts, symlinkFreeMounts } from "./mounts.ts";
import { agentFolders, loginsFromEnv } from "./places.ts";

/** What a command sees in place of some files, by path. An empty text hides a file or a folder. */
export type ShownFiles = Record<string, string>;
type ShownFile = [path: string, text: string];

interface Surroundings {
  env: Environment;
  root: string;
  temp: string[];
  /** HOME, if it has a stand-in. */
  home: string | undefined;
  /** The folder for this round's stand-ins. */
  homes: string;
  agentHome: string[];
  /** What the sandbox hides in any case. */
  hidden: Mount[];
  /** Returns the folder if it may have a stand-in. */
  ownFolder(folder: string | undefined): string | undefined;
}

const READ_ONLY = { open: [], writable: [], leftOut: [], notFromSetup: [], guarded: [], writesToSetupFolders: false };

/**
 * Shows an agent these files in place of the real ones. A CLI's folder that holds one of them becomes a stand-in, so
 * the agent cannot leave settings there that would choose where a later round sends the key.
 */
export function agentView(given: ShownFiles, around: Surroundings) {
  const { env, root, temp, home, hidden } = around;
  const files = Object.entries(given).map(([path, text]): ShownFile => [withRealFolder(path), text]);
  const paths = files.map(([path]) => path);
  // A file may be a link, as into a repository of dot-files.
  const linkTargets = resolvedMounts("hidden", paths).filter(({ path }) => !paths.includes(path));

  // The checkout, /tmp and hidden folders may be in HOME too, but have mounts of their own.
  const covering = [root, ...temp, ...hidden.map(({ path }) => path)].filter((it) => home && isWithin(it, home));
  const isInHome = (path: string) => !!home && isWithin(path, home) && !isInside(path, covering);
  // The agent could make a missing folder under /tmp, and leave settings there.
  makeFoldersWithoutLinks(agentFolders(env).filter((it) => isInside(it, temp) && !isInHome(it) && !isWithin(it, root)));
  const folders = agentFolders(env).flatMap((folder) => around.ownFolder(realPath(folder)) ?? []);
  // A CLI replaces the small files beside its settings as it runs, which it cannot do to a mount.
  const isCopied = (path: string) =>
    folders.includes(dirname(path)) && ![...hidden, ...linkTargets].some((mount) => mount.path === path);

  // In a hidden folder there is nothing more to hide, unless the sandbox shows a login there.
  const isSeen = ([path, text]: ShownFile) =>
    !!text || isInside(path, loginsFromEnv(env)) || !hidden.some((mount) => isWithin(path, mount.path));
  const outside = files.filter(([path]) => !isInHome(path) && !isWithin(path, root)).filter(isSeen);
  const mounts = [
    ...guardedSettings(paths, around),
    ...folders.flatMap((folder) => standInFor(folder, { shown: below(folder, outside), isCopied }, around.homes)),
    ...linkTargets,
    ...outside.filter(([path]) => !isInside(path, folders)).flatMap((file) => replacementFor(file, around.homes)),
  ];
  return {
    /** For the policy of HOME's stand-in. */
    inHome: {
      shown: below(
        home ?? "/",
        files.filter(([path]) => isInHome(path)),
      ),
      isCopied,
    },
    /** For all that HOME's stand-in does not cover. They must follow the mounts of the real logins. */
    mounts: mounts.filter(({ path }) => !isWithin(path, root) && !isWithin(root, path)),
  };
}

/** A CLI that refreshes its own login keeps its real folder. It must not choose which key a later round gives it. */
function guardedSettings(replaced: string[], { env, home, agentHome }: Surroundings): Mount[] {
  const writable = [...(home ? agentHome.map((path) => join(home, path)) : []), ...loginsFromEnv(env)];
  const settings = settingsThatNameKeys(env).map(withRealFolder);
  return symlinkFreeMounts(
    "read",
    settings.filter((path) => isInside(path, writable) && !replaced.includes(path)),
  );
}

function standInFor(folder: string, view: Required<Pick<HomePolicy, "shown" | "isCopied">>, homes: string): Mount[] {
  if (Object.keys(view.shown).length === 0) return [];
  const standIn = placeFor(folder, homes);
  // Setup has no stand-in for such a folder.
  return homeMounts({ home: folder, standIn, setupHome: `${standIn}.none` }, { ...READ_ONLY, ...view });
}

/** For a file in no CLI's folder, such as the one that OPENCODE_CONFIG names. */
function replacementFor([given, text]: ShownFile, homes: string): Mount[] {
  const path = realPath(given);
  if (!text || !path) return resolvedMounts("hidden", [path]);
  const source = placeFor(path, homes);
  mkdirSync(dirname(source), { recursive: true });
  writeFileSync(source, text, { mode: 0o600 });
  return [{ path, access: "read", source }];
}

const placeFor = (path: string, homes: string) =>
  join(homes, "agent-files", createHash("sha256").update(path).digest("hex"));

/** Resolves the links in a path's folders, of which some may be missing. A file that is itself a link stays one. */
function withRealFolder(path: string): string {
  const folder = dirname(resolve(path));
  return join(realPath(folder) ?? withRealFolder(folder), basename(path));
}

/** The files that are below `folder`, by their paths from there. */
function below(folder: string, files: ShownFile[]): ShownFiles {
  const inside = files.filter(([path]) => isWithin(dirname(path), folder));
  return Object.fromEntries(inside.map(([path, text]) => [relative(folder, path), text]));
}
