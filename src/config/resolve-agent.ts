import { UsageError } from "../model/errors.ts";
import { type AgentSpec, type Loop, PROVIDERS, type Provider, type Settings } from "../model/loop.ts";
import type { FoundLoop } from "./find-loop-file.ts";
import type { Locate, Path } from "./read-yaml.ts";
import type { AgentEntry } from "./schema.ts";
import { splitCommand } from "./split-command.ts";
import { quoted } from "./suggest.ts";

const MODEL_WITH_COMMAND =
  "model cannot be set for an agent command; pass it in the command, as in: aider --model sonnet";

type Agents = Pick<Loop, "agent" | "fallbacks" | "escalations" | "onError">;

export function resolveAgents(found: FoundLoop, settings: Settings): Agents {
  const { agent: entry = {} } = found.file;
  const { fallback = [], escalate = [], on_error: onError = "continue" } = typeof entry === "string" ? {} : entry;
  const fallbacks = fallback.map((other, at) => agentOf(other, ["agent", "fallback", at], found.locate));
  const fromFile = agentOf(entry, ["agent"], found.locate);
  const agent = withModel(chosenAgent(fromFile, settings), settings.model);
  // An entry inherits from the file's agent. If the file names none, it inherits from the agent that a flag names.
  const inherited = fromFile.kind === "cli" && !fromFile.provider ? agent : fromFile;
  const escalations = escalate.map(({ after, ...own }, at) => {
    const path = ["agent", "escalate", at];
    const before = escalate[at - 1]?.after ?? 0;
    if (after <= before) {
      throw new UsageError(
        `${found.locate([...path, "after"])}: "after" counts all failed attempts, so it must rise; write ${before + 1} or more`,
      );
    }
    return { after, agent: escalatedAgent(inherited, own, path, found.locate) };
  });
  return { agent, fallbacks, escalations, onError };
}

function withModel(agent: AgentSpec, model: string | undefined): AgentSpec {
  if (model === undefined) return agent;
  if (agent.kind === "command") throw new UsageError(MODEL_WITH_COMMAND);
  return { ...agent, model: model.trim() };
}

/** Fills in an entry of `escalate` from `base`. Another program inherits no model, options or price, and another model no price. */
function escalatedAgent(base: AgentSpec, own: Exclude<AgentEntry, string>, path: Path, locate: Locate): AgentSpec {
  if (Object.keys(own).length === 0)
    throw new UsageError(`${locate(path)}: this entry names no other agent; add a model, a provider or a command`);
  const namesProgram = own.provider !== undefined || own.command !== undefined;
  const options = base.options || own.options ? { ...base.options, ...own.options } : undefined;
  if (base.kind === "command") {
    if (namesProgram) return agentOf(own.command ? { prompt_via: base.promptVia, ...own } : own, path, locate);
    // This refuses the keys that a command cannot have, such as `model`.
    const { price = base.price } = agentOf({ ...own, command: "inherited" }, path, locate);
    return { ...base, promptVia: own.prompt_via ?? base.promptVia, options, price };
  }
  const named = agentOf(own, path, locate);
  if (named.kind === "command" || (namesProgram && named.provider !== base.provider)) return named;
  if (named.version && named.version !== base.version)
    throw new UsageError(
      `${locate([...path, "version"])}: only one version of an agent CLI is installed; set it on "agent"`,
    );
  const { model = base.model } = named;
  return { ...base, model, options, price: named.price ?? (model === base.model ? base.price : undefined) };
}

function chosenAgent(fromFile: AgentSpec, { agent, agentCommand }: Settings): AgentSpec {
  if (agentCommand !== undefined) {
    const promptVia = fromFile.kind === "command" ? fromFile.promptVia : "argument";
    return { kind: "command", argv: splitCommand(agentCommand, "agent-command"), promptVia };
  }
  if (agent === undefined) return fromFile;
  const provider = providerNamed(agent, "", "agent-command");
  // The file's model, version and options mean nothing to another provider.
  const isSame = fromFile.kind === "cli" && (fromFile.provider ?? provider) === provider;
  return isSame ? { ...fromFile, provider } : { kind: "cli", provider };
}

function agentOf(entry: AgentEntry, path: Path, locate: Locate): AgentSpec {
  const agent = typeof entry === "string" ? { provider: entry } : entry;
  const at = (key: string) => locate([...path, key]);
  const { command, model, version, options, price } = agent;
  if (command === undefined) {
    if (agent.prompt_via)
      throw new UsageError(`${at("prompt_via")}: prompt_via applies to a command, not to a provider; remove it`);
    const provider = agent.provider ? providerNamed(agent.provider, `${at("provider")}: `, "agent.command") : undefined;
    return { kind: "cli", provider, model, version, options, price };
  }
  if (agent.provider) throw new UsageError(`${at("command")}: the agent has both a provider and a command; keep one`);
  if (model) throw new UsageError(`${at("model")}: ${MODEL_WITH_COMMAND}`);
  if (version) throw new UsageError(`${at("version")}: version applies to a provider, not to a command; remove it`);
  const argv = splitCommand(command, `${at("command")}: agent.command`);
  return { kind: "command", argv, promptVia: agent.prompt_via ?? "argument", options, price };
}

function providerNamed(name: string, prefix: string, commandKey: string): Provider {
  const provider = PROVIDERS.find((known) => known === name.trim().toLowerCase());
  if (provider) return provider;
  throw new UsageError(
    `${prefix}unknown agent ${quoted(name)}; expected ${PROVIDERS.join(", ")}, or set ${commandKey} to run any program`,
  );
}

export function resolveReview({ file: { review }, locate }: FoundLoop, own: AgentSpec): Loop["review"] {
  if (review === undefined) return undefined;
  const { agent, prompt } = typeof review === "string" ? { agent: review, prompt: undefined } : review;
  return { agent: agent ? agentOf(agent, ["review", "agent"], locate) : own, prompt };
}
