import { dirname, isAbsolute, join, resolve } from "node:path";
import type { Environment } from "../../process/environment.ts";
import { entriesOf } from "./home.ts";

const under = (folder: string | undefined, names: string) =>
  folder ? names.split(" ").map((name) => join(folder, name)) : [];
const absolute = (paths: (string | undefined)[]) =>
  paths.flatMap((path) => (path && isAbsolute(path) ? [resolve(path)] : []));
const valuesOf = (env: Environment, names: string) => absolute(names.split(" ").map((name) => env[name]));

const IN_CACHE_FOLDER =
  "pip uv pypoetry pipenv pdm yarn pnpm node node-gyp deno go-build golangci-lint composer ccache sccache";
const IN_CARGO_HOME = "registry git .package-cache .package-cache-mutate .global-cache";
const IN_GRADLE_HOME = "caches wrapper native notifications .tmp";

/** Package caches under HOME. None of them holds programs that are on the PATH. */
export const HOME_CACHES = [
  ...under(".", ".npm .pnpm-store .yarn/berry .bun/install/cache .node-gyp go/pkg .m2/repository .m2/wrapper .ivy2"),
  ...under(".", ".gem/specs .bundle/cache .cache/gem .nuget/packages .local/share/pnpm/store .local/state/pnpm"),
  ...under(".cache", IN_CACHE_FOLDER),
  ...under(".cargo", IN_CARGO_HOME),
  ...under(".gradle", IN_GRADLE_HOME),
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

export function cachesFromEnv(env: Environment): string[] {
  return absolute([
    ...valuesOf(env, "npm_config_cache NPM_CONFIG_CACHE npm_config_store_dir YARN_CACHE_FOLDER BUN_INSTALL_CACHE_DIR"),
    ...valuesOf(env, "PIP_CACHE_DIR UV_CACHE_DIR POETRY_CACHE_DIR GOCACHE GOMODCACHE CARGO_TARGET_DIR CCACHE_DIR"),
    ...under(env.XDG_CACHE_HOME, IN_CACHE_FOLDER),
    ...under(env.CARGO_HOME, IN_CARGO_HOME),
    ...under(env.GRADLE_USER_HOME, IN_GRADLE_HOME),
    ...under(env.GOPATH, "pkg"),
    ...under(env.PNPM_HOME, "store"),
  ]);
}

export const loginsFromEnv = (env: Environment) => valuesOf(env, "CLAUDE_CONFIG_DIR CODEX_HOME COPILOT_HOME");

export const installTargets = (env: Environment) =>
  valuesOf(env, "RUNNER_TOOL_CACHE VIRTUAL_ENV CONDA_PREFIX GEM_HOME");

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
