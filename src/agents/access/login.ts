import type { AgentOptions } from "../../model/loop.ts";
import type { Environment } from "../../process/environment.ts";
import type { GatewayAddress, ModelKey, Redirection } from "./access.ts";

/** All that decides which login a CLI uses, apart from its own files. */
export interface SetUp {
  /** The environment that an agent may have, which lacks the GitHub token. */
  env: Environment;
  /** The project's folder. */
  cwd: string;
  model?: string;
  /** `agent.options`, by the flag's name. */
  options: Partial<AgentOptions>;
}

/** A login that the gateway can hold. */
export interface HeldLogin {
  kind: "held";
  keys: ModelKey[];
  /** The text of the further headers that the user has the CLI send. */
  headers?: string;
  /** Its `files` are the CLI's settings without their keys. All its other settings and logins are hidden. */
  redirect(gateway: GatewayAddress): Redirection;
}

/** A login that the CLI must use by itself. */
export interface ExposedLogin {
  kind: "exposed";
  reason: string;
  addresses: string[];
  /** The variables that it needs besides the CLI's usual ones. */
  variables: string[];
}

export type Login = HeldLogin | ExposedLogin;

/** How to find one CLI's login. */
export interface LoginFinder {
  /** The variables in which this CLI looks for a key by itself. */
  variables: string[];
  /** The addresses that it calls, as far as can be told without its settings. */
  usualAddresses(env: Environment): string[];
  /** Throws `UnreadableSettings`. */
  find(setUp: SetUp): Login;
}

export function exposed(reason: string, addresses: (string | undefined)[], variables: string[] = []): ExposedLogin {
  return { kind: "exposed", reason, addresses: addresses.flatMap((address) => address || []), variables };
}

/** The values of an option, under its long name and its short one. */
export function optionValues({ options }: Pick<SetUp, "options">, ...names: string[]): string[] {
  return names.flatMap((name) => options[name] ?? []).filter((value) => typeof value === "string");
}

/** The first of these settings that would change how the CLI connects. The gateway knows only the runner's own. */
export function connectionSetting(variables: Environment, env: Environment): string | undefined {
  const isForConnections = /^((https?|all|no)_proxy|NODE_EXTRA_CA_CERTS|SSL_CERT_FILE)$/i;
  return Object.keys(variables).find((name) => isForConnections.test(name) && variables[name] !== env[name]);
}
