import type { Environment } from "../process/environment.ts";
import type { Repository } from "./repository.ts";

export type Setting = [name: string, value: string];

/** The settings that say how to turn a commit into files, and back. */
export const FILE_SETTINGS =
  /^(core\.(filemode|symlinks|ignorecase|precomposeunicode|autocrlf|safecrlf|eol|excludesfile|attributesfile|sparsecheckout(cone)?)|filter\..+)$/;

/** All of git's settings for this work tree. Of two with the same name, the later one counts. */
export async function readSettings(repo: Repository): Promise<Setting[]> {
  const entries = (await repo.text(["config", "--list", "-z"])).split("\0").filter(Boolean);
  return entries.map((entry) => {
    const [name = "", ...lines] = entry.split("\n");
    return [name, lines.length > 0 ? lines.join("\n") : "true"];
  });
}

/** The overrides, each as "name=value", under which git goes on when a filter fails. */
export async function optionalFilters(repo: Repository): Promise<string[]> {
  const names = (await readSettings(repo)).map(([name]) => name);
  return names.filter((name) => /^filter\..+\.required$/.test(name)).map((name) => `${name}=false`);
}

/** The text of a config file with these settings. */
export function configText(settings: Setting[]): string {
  const quoted = (text: string) => `"${text.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"`;
  return settings
    .map(([key, value]) => {
      const [section, ...middle] = key.split(".");
      const name = middle.pop();
      return `[${section}${middle.length > 0 ? ` ${quoted(middle.join("."))}` : ""}]\n\t${name} = ${quoted(value)}\n`;
    })
    .join("");
}

/**
 * The environment in which git accepts these repositories whoever owns them. It needs git 2.38. This variable is how
 * git passes `-c` to its children. The numbered GIT_CONFIG_KEY variables would be lost to any program that sets its own.
 */
export function withSafeDirectories(env: Environment, folders: string[]): Environment {
  const added = folders.map((folder) => `'safe.directory=${folder.replaceAll("'", "'\\''")}'`);
  return { ...env, GIT_CONFIG_PARAMETERS: [env.GIT_CONFIG_PARAMETERS, ...added].filter(Boolean).join(" ") };
}
