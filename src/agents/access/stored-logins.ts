import { readdirSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { PROVIDERS, type Provider } from "../../model/loop.ts";
import type { Environment } from "../../process/environment.ts";
import { type CliFolder, cliFolders, homeOf } from "./cli-folders.ts";
import { readCodexSettings } from "./codex-settings.ts";
import { readOpencodeSettings, variablesNamedIn } from "./opencode-settings.ts";
import { readSettings, UnreadableSettings, withoutVariables } from "./settings-files.ts";

/** Hides the settings, logins and old sessions of every CLI but `spared`. The result is for `Redirection.files`. */
export function hiddenLogins(env: Environment, spared?: Provider): Record<string, string> {
  // A variable may move a CLI's folder, and leave an older login in the usual place.
  const foldersOf = (provider: Provider) => [env, { HOME: env.HOME }].flatMap((it) => cliFolders(provider, it));
  const sparedFolders = spared ? foldersOf(spared).filter(({ isShared }) => !isShared) : [];
  const paths = PROVIDERS.filter((provider) => provider !== spared)
    .flatMap(foldersOf)
    .filter(({ path }) => isAbsolute(path) && !sparedFolders.some((folder) => folder.path === path))
    .flatMap(privatePaths);
  return Object.fromEntries(paths.map((path) => [path, ""]));
}

/** The files are listed even if they are missing, so that an agent cannot create them. */
function privatePaths({ path, files, state }: CliFolder): string[] {
  const isPrivate = (name: string) => files.some((file) => name.startsWith(file)) || state?.test(name);
  return [...files, ...namesIn(path).filter(isPrivate)].map((name) => join(path, name));
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

/** Shows ~/.env without these variables. gemini takes its key from that file, but other programs read it too. */
export function homeVariablesWithout(names: string[], env: Environment): Record<string, string> {
  const paths = [homeOf(env), env.GEMINI_CLI_HOME || []].flat().map((folder) => join(folder, ".env"));
  const changed = paths.flatMap((path) =>
    unlessUnreadable(() => {
      const text = readSettings(path);
      const shown = withoutVariables(text, names);
      return shown === text ? [] : [[path, shown]];
    }),
  );
  return Object.fromEntries(changed);
}

/** The variables from which the user has told codex or opencode to take a key, for any provider. */
export function keyVariablesInSettings(env: Environment): string[] {
  const ofCodex = () => {
    const { settings } = readCodexSettings({ env, options: {} });
    return Object.values(settings.model_providers ?? {}).flatMap(({ env_key }) => env_key ?? []);
  };
  const ofOpencode = () =>
    Object.values(readOpencodeSettings(env).all.provider ?? {}).flatMap(({ options }) =>
      variablesNamedIn(options?.apiKey),
    );
  return [ofCodex, ofOpencode].flatMap(unlessUnreadable);
}

/** One CLI's damaged settings must not stop another from running. */
function unlessUnreadable<T>(read: () => T[]): T[] {
  try {
    return read();
  } catch (error) {
    if (error instanceof UnreadableSettings) return [];
    throw error;
  }
}
