import { join } from "node:path";
import { modelAccessOf } from "../../src/agents/access/index.ts";
import { CLIS } from "../../src/agents/clis/index.ts";
import type { AgentOptions, Provider } from "../../src/model/loop.ts";
import type { Environment } from "../../src/process/environment.ts";
import { scratchFolder } from "../support/scratch.ts";

export interface Case {
  /** A "~" at the start of a value stands for HOME. */
  env?: Environment;
  /** By path from HOME. An object is written as JSON. The project is in ~/project. */
  files?: Record<string, string | object>;
  model?: string;
  options?: AgentOptions;
}

export const GATEWAY = "http://127.0.0.1:9";

/** The access of a CLI in a scratch HOME. Nothing is started, and no address is called. */
export function accessFor(provider: Provider, { env = {}, files = {}, model, options }: Case) {
  const texts = Object.entries(files).map(([path, it]) => [path, typeof it === "string" ? it : JSON.stringify(it)]);
  const home = scratchFolder(Object.fromEntries(texts));
  const variables = Object.entries(env).map(([name, value]) => [name, value?.replace(/^~/, home)]);
  const agent = { name: provider, cli: CLIS[provider], spec: { kind: "cli", provider, model, options } } as const;
  const access = modelAccessOf(agent, { HOME: home, ...Object.fromEntries(variables) }, join(home, "project"));
  const redirection =
    access.via === "gateway"
      ? access.redirect({ url: GATEWAY, placeholders: access.keys.map((_, at) => `placeholder-${at}`) })
      : access.redirection;
  return { access, redirection, shown: (path: string) => redirection?.files?.[join(home, path)] };
}

/** "<key> to <address>" for each key that the gateway holds, or else why the login is exposed. */
export function routeOf(provider: Provider, given: Case): string {
  const { access } = accessFor(provider, given);
  if (access.via === "direct") return `exposed: ${access.reason.replace(/\/\S*untilgreen-test-\w+/, "~")}`;
  return access.keys.map(({ key, baseUrl }) => `${key} to ${baseUrl}`).join(", ");
}
