import { join } from "node:path";
import type { Ecosystem } from "../../model/network.ts";
import type { Environment } from "../../process/environment.ts";
import type { Mirrors } from "./policy.ts";

/** Where an ecosystem's tools are told of a mirror. */
interface Settings {
  variables: RegExp;
  /** The user's and the system's files. A project's own never count, since an agent can write them. */
  files: (string | undefined)[];
  /** Matches each setting in those files, with its value as the last group. */
  setting: RegExp;
}

const URLS = /https?:\/\/[^\s"',;|<>]+/g;

function settingsOf(env: Environment): Partial<Record<Ecosystem, Settings>> {
  const under = (folder: string | undefined, path: string) => folder && join(folder, path);
  const config = env.XDG_CONFIG_HOME || under(env.HOME, ".config");
  const cargo = env.CARGO_HOME || under(env.HOME, ".cargo");
  return {
    npm: {
      variables: /^(p?npm_config_(@.+:)?registry|yarn_(npm_)?registry(_server)?|(corepack_npm|bun_config)_registry)$/i,
      files: [
        env.npm_config_userconfig || env.NPM_CONFIG_USERCONFIG || under(env.HOME, ".npmrc"),
        ...[".yarnrc", ".yarnrc.yml"].map((name) => under(env.HOME, name)),
      ],
      setting: /^[ \t]*(?:(?:@\S+:)?registry|npmRegistryServer)[ \t=:]+(\S+)/gm,
    },
    pypi: {
      variables: /^((PIP|UV)_(EXTRA_)?INDEX_URL|UV_(DEFAULT_)?INDEX)$/,
      files: [
        ...[env.PIP_CONFIG_FILE, under(config, "pip/pip.conf"), under(env.HOME, ".pip/pip.conf"), "/etc/pip.conf"],
        ...[env.UV_CONFIG_FILE, under(config, "uv/uv.toml"), "/etc/uv/uv.toml"],
      ],
      // pip lists further URLs on indented lines.
      setting: /^[ \t]*(?:(?:extra[-_])?index[-_]url|url)[ \t]*[=:](.*(?:\r?\n[ \t]+"?http.*)*)/gm,
    },
    go: { variables: /^GOPROXY$/, files: [env.GOENV || under(config, "go/env")], setting: /^GOPROXY=(.*)/gm },
    crates: {
      variables: /^(CARGO_REGISTRIES_\w+_INDEX|RUSTUP_DIST_SERVER)$/,
      files: [under(cargo, "config.toml"), under(cargo, "config")],
      setting: /^[^#\n]*\b(?:registry|index)[ \t]*=[ \t]*("[^"]*"|'[^']*')/gm,
    },
    maven: {
      variables: /^MVNW_REPOURL$/,
      files: [under(env.HOME, ".m2/settings.xml")],
      // The first alternative skips comments, which hold examples in the file that Maven ships.
      setting: /<!--[\s\S]*?-->|<url>([^<]*)/g,
    },
    rubygems: {
      variables: /^BUNDLE_MIRROR__/,
      files: [under(env.HOME, ".bundle/config")],
      setting: /^BUNDLE_MIRROR__\S+: (.*)/gm,
    },
    nuget: {
      variables: /^RestoreSources$/,
      files: [under(env.DOTNET_CLI_HOME || env.HOME, ".nuget/NuGet/NuGet.Config")],
      setting: /<!--[\s\S]*?-->|<add\s+key="(?!https?_proxy)[^"]*"\s+value="([^"]*)"/g,
    },
  };
}

/** The registries that the runner's own variables and settings files name. `read` skips a file that is not trusted. */
export function findMirrors(env: Environment, read: (path: string) => string | undefined): Mirrors {
  const urlsOf = ({ variables, files, setting }: Settings) => {
    const inVariables = Object.keys(env).flatMap((name) => (variables.test(name) ? [env[name]] : []));
    const texts = files.flatMap((path) => (path && read(path)) || []);
    const inFiles = texts.flatMap((text) => [...text.matchAll(setting)].map(([, value]) => value));
    return [...inVariables, ...inFiles].flatMap((value) => value?.match(URLS) ?? []);
  };
  return Object.fromEntries(Object.entries(settingsOf(env)).map(([name, settings]) => [name, urlsOf(settings)]));
}
