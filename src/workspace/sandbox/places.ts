import { delimiter, dirname, isAbsolute, join, resolve } from "node:path";
import { cliFolders } from "../../agents/access/cli-folders.ts";
import { PROVIDERS } from "../../model/loop.ts";
import type { Environment } from "../../process/environment.ts";
import { entriesOf } from "./home.ts";

const under = (folder: string | undefined, names: string) =>
  folder ? names.split(" ").map((name) => join(folder, name)) : [];
const absolute = (paths: (string | undefined)[]) =>
  paths.flatMap((path) => (path && isAbsolute(path) ? [resolve(path)] : []));
const valuesOf = (env: Environment, names: string) => absolute(names.split(" ").map((name) => env[name]));

// Cypress counts as a cache, because its first run writes binary_state.json beside the program.
const IN_CACHE_FOLDER =
  "pip uv pypoetry pipenv pdm yarn pnpm node node-gyp deno go-build golangci-lint composer ccache sccache Cypress";
const BROWSERS = "ms-playwright ms-playwright-go puppeteer";
const IN_CARGO_HOME = "registry git .package-cache .package-cache-mutate .global-cache";
const IN_GRADLE_HOME = "caches wrapper native notifications .tmp";

/** Package caches under HOME. None of them holds programs that are on the PATH. */
export const HOME_CACHES = [
  ...under(".", ".npm .pnpm-store .yarn/berry .bun/install/cache .node-gyp go/pkg .m2/repository .m2/wrapper .ivy2"),
  ...under(".", ".gem/specs .bundle/cache .cache/gem .nuget/packages .local/share/pnpm/store .local/state/pnpm"),
  ...under(".local/share", "NuGet"),
  ...under(".cache", IN_CACHE_FOLDER),
  ...under(".cargo", IN_CARGO_HOME),
  ...under(".gradle", IN_GRADLE_HOME),
];

/** Where tools install programs under HOME. Only setup may write there. */
export const HOME_INSTALLS = [
  ...under(".cache", BROWSERS),
  ...under(".local/share", "uv pnpm/.tools"),
  ...under(".dotnet", "tools toolResolverCache"),
];

/** What a tool writes under HOME on every run. It holds nothing installed, so no role gets setup's. */
export const HOME_STATE = [
  ...under(".", ".local/state .gradle/daemon .gradle/workers"),
  ...under(".dotnet", "corefx TelemetryStorageService"),
];

/** Git's settings, stored credentials, and files that let a tool reach a daemon outside the sandbox. */
export const HOME_SECRETS = [
  ...under(".", ".gitconfig .git-credentials .git-credential-cache .netrc .ssh .gnupg .password-store .docker .kube"),
  ...under(".", ".cache/git .local/share/keyrings .cargo/credentials .cargo/credentials.toml .gem/credentials"),
  ...under(".", ".pypirc .gradle/daemon .Xauthority"),
  ...under(".config", "git/config git/credentials gh hub glab-cli containers"),
];

/** Cloud credentials. An agent may need them to reach its model, but a check does not. */
export const CLOUD_LOGINS = [".aws", ".azure", ".config/gcloud"];

/** Caches that a variable names. */
function namedCaches(env: Environment): string[] {
  return absolute([
    ...valuesOf(env, "npm_config_cache NPM_CONFIG_CACHE YARN_CACHE_FOLDER BUN_INSTALL_CACHE_DIR CYPRESS_CACHE_FOLDER"),
    ...valuesOf(env, "npm_config_store_dir NPM_CONFIG_STORE_DIR pnpm_config_store_dir PNPM_CONFIG_STORE_DIR"),
    ...valuesOf(env, "PIP_CACHE_DIR UV_CACHE_DIR POETRY_CACHE_DIR GOCACHE GOMODCACHE CARGO_TARGET_DIR CCACHE_DIR"),
    ...valuesOf(env, "NUGET_PACKAGES NUGET_HTTP_CACHE_PATH NUGET_PLUGINS_CACHE_PATH NUGET_SCRATCH"),
    ...under(env.PNPM_HOME, "store"),
    ...under(env.GOPATH?.split(delimiter)[0], "pkg"),
  ]);
}

export function cachesFromEnv(env: Environment): string[] {
  return absolute([
    ...namedCaches(env),
    ...under(env.XDG_CACHE_HOME, IN_CACHE_FOLDER),
    ...under(env.CARGO_HOME, IN_CARGO_HOME),
    ...under(env.GRADLE_USER_HOME, IN_GRADLE_HOME),
  ]);
}

export const loginsFromEnv = (env: Environment) => valuesOf(env, "CLAUDE_CONFIG_DIR CODEX_HOME COPILOT_HOME");

/** The folders of all the agent CLIs, wherever variables have moved them. */
export function agentFolders(env: Environment): string[] {
  const folders = PROVIDERS.flatMap((provider) => cliFolders(provider, env));
  return absolute(folders.filter(({ isShared }) => !isShared).map(({ path }) => path));
}

/** Folders for programs that a variable names. */
function namedInstalls(env: Environment): string[] {
  return absolute([
    ...valuesOf(env, "UV_PYTHON_INSTALL_DIR UV_PYTHON_BIN_DIR UV_TOOL_DIR UV_TOOL_BIN_DIR"),
    ...valuesOf(env, "PLAYWRIGHT_BROWSERS_PATH PUPPETEER_CACHE_DIR"),
    // Here pnpm installs the version of itself that `packageManager` asks for.
    ...under(env.RUNNER_TEMP && env.PNPM_HOME, ".tools"),
  ]);
}

/** Folders outside the project that setup may fill. */
export function installTargets(env: Environment): string[] {
  return absolute([
    ...namedInstalls(env),
    ...valuesOf(env, "RUNNER_TOOL_CACHE VIRTUAL_ENV CONDA_PREFIX GEM_HOME"),
    ...under(env.XDG_CACHE_HOME, BROWSERS),
    ...under(env.XDG_DATA_HOME, "uv"),
    ...under(env.PNPM_HOME, ".tools"),
  ]);
}

/** The folder that dotnet and NuGet use in place of HOME. */
export const dotnetHome = (env: Environment): string | undefined => valuesOf(env, "DOTNET_CLI_HOME")[0];

export const uvToolFolder = (env: Environment): string | undefined => valuesOf(env, "UV_TOOL_DIR")[0];

/** A tool would make these folders when it first needs them. In the sandbox it cannot, so we make them in advance. */
export const foldersToMake = (env: Environment) =>
  absolute([...namedCaches(env), ...namedInstalls(env), dotnetHome(env)]);

/** Sockets to hide, since each can run commands outside the sandbox. A read-only mount still allows connections. */
export function sockets(env: Environment, tempFolders: string[]): string[] {
  // The Actions runner is a .NET program, and its diagnostic socket can dump its memory.
  const inTemp = /^(tmux-\d+|ssh-\w+|dbus-\w+|podman-run-\d+|\.X11-unix|dotnet-diagnostic-.*|clr-debug-pipe-.*)$/;
  return absolute([
    ...under("/run", "docker.sock docker containerd podman crio dbus systemd user screen snapd.socket libvirt"),
    ...under("/var", "run/docker.sock snap/lxd/common/lxd/unix.socket lib/lxd/unix.socket lib/incus/unix.socket"),
    ...valuesOf(env, "SSH_AUTH_SOCK XDG_RUNTIME_DIR"),
    ...[env.DOCKER_HOST, env.CONTAINER_HOST].map((address) => address?.replace("unix://", "")),
    env.TMUX?.split(",")[0],
    /unix:path=([^,;]+)/.exec(env.DBUS_SESSION_BUS_ADDRESS ?? "")?.[1],
    ...tempFolders.flatMap((folder) =>
      entriesOf(folder).flatMap(({ name }) => (inTemp.test(name) ? [join(folder, name)] : [])),
    ),
  ]);
}

export function credentialFiles(env: Environment): string[] {
  // A runner keeps its Node in externals/<version>/bin, and by default its temporary folder in _work.
  const runnerFolders = env.RUNNER_TEMP
    ? [join(env.RUNNER_TEMP, "../.."), join(dirname(process.execPath), "../../..")]
    : [];
  return absolute([
    ...valuesOf(env, "RUNNER_TEMP GITHUB_ENV GITHUB_PATH GITHUB_OUTPUT GITHUB_STATE GITHUB_STEP_SUMMARY"),
    ...runnerFolders.flatMap((folder) => under(folder, ".credentials .credentials_rsaparams .runner _diag")),
    ...valuesOf(env, "GIT_CONFIG_GLOBAL GH_CONFIG_DIR").filter((path) => path !== "/dev/null"),
    ...under(env.XDG_CONFIG_HOME, "git/config git/credentials gh"),
  ]);
}
