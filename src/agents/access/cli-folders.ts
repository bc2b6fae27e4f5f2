import { homedir } from "node:os";
import { basename, dirname, join } from "node:path";
import type { Provider } from "../../model/loop.ts";
import type { Environment } from "../../process/environment.ts";

/** A folder in which a CLI keeps files that may hold a key. */
export interface CliFolder {
  path: string;
  /** The files that hold its settings and logins. Their backups begin with the same names. */
  files: string[];
  /** What the CLI writes as it runs. It must be able to make these anew, and old sessions may quote a key. */
  state?: RegExp;
  /** Set if the folder is not the CLI's own, such as HOME. */
  isShared?: boolean;
}

const stateNamed = (names: string) =>
  new RegExp(`^(${names.replaceAll(" ", "|")}|history.*|logs?|cache|\\.?tmp|.*\\.(db|sqlite)(-\\w+)?|.*[.-]locks?)$`);

export const homeOf = (env: Environment) => env.HOME || homedir();
export const claudeFolder = (env: Environment) => env.CLAUDE_CONFIG_DIR || join(homeOf(env), ".claude");
export const claudeStateFile = (env: Environment) => join(env.CLAUDE_CONFIG_DIR || homeOf(env), ".claude.json");
export const codexFolder = (env: Environment) => env.CODEX_HOME || join(homeOf(env), ".codex");
export const geminiFolder = (env: Environment) => join(env.GEMINI_CLI_HOME || homeOf(env), ".gemini");
export const copilotFolder = (env: Environment) => env.COPILOT_HOME || join(homeOf(env), ".copilot");
export const opencodeDataFolder = (env: Environment) =>
  join(env.XDG_DATA_HOME || join(homeOf(env), ".local/share"), "opencode");

/** The places of opencode's settings. A later file overrides an earlier one. */
export function opencodeSettingsFolders(env: Environment): CliFolder[] {
  const files = ["opencode.json", "opencode.jsonc"];
  const { XDG_CONFIG_HOME, OPENCODE_CONFIG: file, OPENCODE_CONFIG_DIR: folder } = env;
  return [
    { path: join(XDG_CONFIG_HOME || join(homeOf(env), ".config"), "opencode"), files: ["config.json", ...files] },
    ...(file ? [{ path: dirname(file), files: [basename(file)], isShared: true }] : []),
    { path: join(homeOf(env), ".opencode"), files },
    ...(folder ? [{ path: folder, files }] : []),
  ];
}

const FOLDERS: Record<Provider, (env: Environment) => CliFolder[]> = {
  claude: (env) => [
    {
      path: claudeFolder(env),
      files: ["settings.json", "settings.local.json", ".credentials.json", ".config.json"],
      state: stateNamed(
        "backups projects sessions session-env shell-snapshots file-history debug todos tasks plans ide",
      ),
    },
    { path: dirname(claudeStateFile(env)), files: [".claude.json"], isShared: true },
  ],
  codex: (env) => [
    {
      path: codexFolder(env),
      files: ["config.toml", "auth.json", ".env"],
      state: stateNamed("sessions archived_sessions shell_snapshots auth.* .*\\.config\\.toml"),
    },
  ],
  gemini: (env) => [
    {
      path: geminiFolder(env),
      files: ["settings.json", ".env", "oauth_creds.json", "gemini-credentials.json"],
      state: stateNamed("projects\\.json"),
    },
  ],
  opencode: (env) => [
    ...opencodeSettingsFolders(env),
    { path: opencodeDataFolder(env), files: ["auth.json"], state: stateNamed("storage snapshot repos tool-output") },
  ],
  copilot: (env) => [{ path: copilotFolder(env), files: ["config.json"], state: stateNamed("session-state") }],
};

/** The folders that the CLI uses in this environment. */
export function cliFolders(provider: Provider, env: Environment): CliFolder[] {
  return FOLDERS[provider](env);
}

export function filesOf(folders: CliFolder[]): string[] {
  return folders.flatMap(({ path, files }) => files.map((name) => join(path, name)));
}

/** The files in which a CLI can be told to take its key from any variable. */
export function settingsThatNameKeys(env: Environment): string[] {
  return [
    join(claudeFolder(env), "settings.json"),
    join(codexFolder(env), "config.toml"),
    ...filesOf(opencodeSettingsFolders(env)),
  ];
}
