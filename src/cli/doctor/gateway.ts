import type { ModelKey } from "../../agents/access/access.ts";
import type { Agent } from "../../agents/find-agent.ts";
import { findLogin } from "../../agents/find-login.ts";
import type { Provider } from "../../model/loop.ts";
import type { Environment } from "../../process/environment.ts";
import { oneLine } from "../../text/format.ts";
import { isPriced } from "../../workspace/gateway/prices.ts";
import { type Finding, ok, unchecked, warning } from "./finding.ts";
import type { LoopHere } from "./loop-here.ts";

/** Names that a CLI replaces with a model's own before it calls the provider. */
const MODEL_ALIASES: Partial<Record<Provider, RegExp>> = {
  claude: /^(default|best|sonnet|opus|opusplan|haiku)(\[1m\])?$/i,
  gemini: /^(auto(-.*)?|pro|flash|flash-lite)$/i,
};

const ADD_PRICE = 'give the agent a "price", as in "price: { input: 1.25, output: 10 }"';

/** For each agent of a loop: whether the gateway holds its key, and how its spend is known. */
export async function examineGateway(here: LoopHere, env: Environment): Promise<Finding[]> {
  const findings = here.agents.map((agent) =>
    agent.access?.via === "gateway" ? examineHeld(agent, agent.access.keys) : examineExposed(agent, here, env),
  );
  return (await Promise.all(findings)).flat();
}

async function examineHeld({ name, spec, cli }: Agent, keys: ModelKey[]): Promise<Finding[]> {
  const held = [...new Set(keys.map(({ source, baseUrl }) => `${source}, for ${hostOf(baseUrl)}`))].join("; ");
  const metered = ok(`it meters ${name}, and holds its ${keys.length > 1 ? "keys" : "key"} (${held})`);
  const model = spec.kind === "cli" ? spec.model : undefined;
  if (!model && !spec.price && cli?.provider === "codex") {
    const text = "codex chooses its own model, which may be newer than the price list, so its cost may be unknown";
    return [metered, warning(text, `name a "model", or ${ADD_PRICE}`)];
  }
  if (!model || spec.price || (cli && MODEL_ALIASES[cli.provider]?.test(model))) return [metered];
  if (await isPriced(model, keys[0])) return [metered];
  const text = `no price is known for ${name}'s model ${oneLine(model, 100)}, so its cost may be unknown${cli?.reportsDollars ? "" : ", and a cap in dollars may stop it at once"}`;
  return [metered, warning(text, `check the model's name, or ${ADD_PRICE}`)];
}

/** Leaves out the rest of the address, which may hold a password. */
function hostOf(url: string): string {
  return (URL.canParse(url) && new URL(url).host) || "an address that is no URL";
}

function examineExposed(agent: Agent, { loop, noSandbox }: LoopHere, env: Environment): Finding[] {
  const { name, cli, spec, access } = agent;
  if (!cli) {
    const text = `${name} is a command of your own, so it can read any key that it uses, and only its usage.json tells its cost`;
    return [warning(text, "to have the key held and the spend metered, use one of the agent CLIs")];
  }
  const login = findLogin(cli.provider, env);
  const reason = access?.via === "direct" ? access.reason : noSandbox;
  if (!login) return [unchecked(`${name} would run without the gateway, because ${reason}`)];
  const cost = cli.reportsDollars ? "is what it reports" : spec.price ? 'is its tokens times "price"' : "is unknown";
  const text = `${name} can read its login (${login}) and is not metered, because ${reason}; its cost ${cost}`;
  const fixes = [
    loop.sandbox === "off" && 'remove "sandbox: off"',
    loop.sandbox !== "off" && noSandbox && "run on Linux with bubblewrap, as the workflow does",
    loop.gateway === "off" && 'remove "gateway: off"',
  ].filter(Boolean);
  return [warning(text, fixes.join(", and ") || "give it a login that the gateway can hold; see docs/gateway.md")];
}
