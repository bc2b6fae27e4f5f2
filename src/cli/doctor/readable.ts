import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import type { Redirection } from "../../agents/access/access.ts";
import { homeOf } from "../../agents/access/cli-folders.ts";
import type { Agent } from "../../agents/find-agent.ts";
import { findLogin, loginVariables } from "../../agents/find-login.ts";
import { PROVIDERS } from "../../model/loop.ts";
import { agentEnvironment, checkEnvironment, type Environment, MODEL_KEYS } from "../../process/environment.ts";
import { listOf, oneLine } from "../../text/format.ts";
import { Secrets } from "../../text/secrets.ts";
import { withoutKeys } from "../../workspace/gateway/agent-route.ts";
import { CLOUD_LOGINS } from "../../workspace/sandbox/places.ts";
import { FileReader } from "../init/file-reader.ts";
import { type Finding, ok, warning } from "./finding.ts";
import type { LoopHere } from "./loop-here.ts";

/** Files under HOME that the sandbox shows, and that exist only to hold a credential. */
const CREDENTIALS = [
  ...[".pgpass", ".vault-token", ".terraform.d/credentials.tfrc.json", ".cache/huggingface/token"],
  ...[".config/pypoetry/auth.toml", ".config/composer/auth.json", ".composer/auth.json", ...CLOUD_LOGINS],
];

/** Settings under HOME that the sandbox shows, and that may hold one. */
const SETTINGS = [
  ...[".npmrc", ".yarnrc", ".yarnrc.yml", ".bunfig.toml", ".config/pnpm/rc", ".bundle/config", ".my.cnf"],
  ...[".config/pip/pip.conf", ".pip/pip.conf", ".config/uv/uv.toml"],
  ...[".m2/settings.xml", ".gradle/gradle.properties", ".nuget/NuGet/NuGet.Config"],
];
const PROJECT_SETTINGS = [".env", ".env.local", ".npmrc"];

/** A secret's name with a value, a password in a URL, or Bundler's login for a host. A variable as the value is none. */
const CREDENTIAL_LINE =
  /(token|password|secret|_auth|authident|api_?key)("? +value)?["']? *[=:>] *["']?[^\s"'$<]|:\/\/[^\s/:@]+:[^\s/@$]+@|^BUNDLE_\w+__\w+: "[^\s":/]+:[^/]/i;

const MOST_NAMES = 10;

/** The secrets that a loop's agents and checks could read on this machine. It gives only names and paths. */
export function examineReadable({ loop, agents, noSandbox }: LoopHere, env: Environment, folder: string): Finding[] {
  const names = (list: string[]) => oneLine(listOf([...new Set(list)].sort(), MOST_NAMES), 1000);
  const variables = agents.flatMap((agent) => secretVariablesOf(agent, env));
  const copies = copiesOfKeys(agents, env);
  const files = noSandbox ? [] : credentialFiles(agents, env, folder);
  const findings = [
    noSandbox &&
      warning(
        "without a sandbox, the agent and the checks can read every file that you can",
        "run only tasks that you trust here, or use the sandbox",
      ),
    variables.length > 0 &&
      warning(`variables that look secret reach the agent: ${names(variables)}`, "unset those that it does not need"),
    copies.length > 0 &&
      warning(`a model key also reaches the checks, as ${names(copies)}`, "unset that, unless the tests need the key"),
    files.length > 0 &&
      warning(
        `the sandbox does not hide the credentials in ${names(files)}`,
        `move away those that the agent does not need${loop.network ? "" : ', or close the network with the loop key "network"'}`,
      ),
  ].filter((finding) => typeof finding === "object");
  return findings.length > 0 ? findings : [ok("no other secret variable or known credential file reaches the agent")];
}

/** What the gateway, or the lack of it, changes for an agent. */
function redirectionOf({ access }: Agent, env: Environment): Partial<Redirection> {
  if (access?.via !== "gateway") return access?.redirection ?? {};
  const placeholders = access.keys.map(() => "placeholder");
  const { env: changed, files } = access.redirect({ url: "http://127.0.0.1", placeholders });
  // A variable that now holds a placeholder is as good as removed.
  const replaced = Object.fromEntries(Object.keys(changed).map((name) => [name, undefined]));
  return { env: { ...withoutKeys(env, access.keys), ...replaced }, files };
}

/** An agent's own login is left out, since the findings on the gateway name it. */
function secretVariablesOf(agent: Agent, env: Environment): string[] {
  const own = agent.cli ? loginVariables(agent.cli.provider) : [];
  const seen = Object.entries({ ...agentEnvironment(env), ...redirectionOf(agent, env).env });
  const wouldBeMasked = (name: string, value: string) =>
    new Secrets({ [name]: value }, MODEL_KEYS).mask(value) !== value;
  return seen
    .filter(([name, value]) => value && !own.includes(name) && wouldBeMasked(name, value))
    .map(([name]) => name);
}

/** The variables that the checks get, and that hold a model key. */
function copiesOfKeys(agents: Agent[], env: Environment): string[] {
  const held = agents.flatMap(({ access }) => (access?.via === "gateway" ? access.keys : []));
  const ofChecks = checkEnvironment(env);
  return Object.keys(withoutKeys(env, held)).filter((name) => name in ofChecks);
}

function credentialFiles(agents: Agent[], env: Environment, folder: string): string[] {
  const home = homeOf(env);
  const otherLogins = agents.flatMap((agent) => {
    const replaced = Object.keys(redirectionOf(agent, env).files ?? {});
    return PROVIDERS.filter((provider) => provider !== agent.cli?.provider)
      .flatMap((provider) => findLogin(provider, { HOME: home }) ?? [])
      .filter((path) => !replaced.some((place) => `${path}/`.startsWith(`${place}/`)));
  });
  return [
    ...CREDENTIALS.filter((path) => existsSync(join(home, path))).map((path) => `~/${path}`),
    ...SETTINGS.filter((path) => holdsCredential(home, path)).map((path) => `~/${path}`),
    ...otherLogins.map((path) => `~/${relative(home, path)}`),
    ...PROJECT_SETTINGS.filter((path) => holdsCredential(folder, path)),
  ];
}

function holdsCredential(folder: string, path: string): boolean {
  const lines = new FileReader(folder).read(path, (text) => text.split("\n"));
  return lines.some((line) => !/^\s*[#;]/.test(line) && CREDENTIAL_LINE.test(line));
}
