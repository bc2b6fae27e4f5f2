import { UsageError } from "../model/errors.ts";
import { type AgentSpec, PROVIDERS, type Provider, type Settings } from "../model/loop.ts";
import type { FoundLoop } from "./find-loop-file.ts";
import { splitCommand } from "./split-command.ts";
import { quoted } from "./suggest.ts";

const MODEL_WITH_COMMAND =
  "model cannot be set for an agent command; pass it in the command, as in: aider --model sonnet";

export function resolveAgent(found: FoundLoop, settings: Settings): AgentSpec {
  const agent = chosenAgent(fileAgent(found), settings);
  if (settings.model === undefined) return agent;
  if (agent.kind === "command") throw new UsageError(MODEL_WITH_COMMAND);
  return { ...agent, model: settings.model.trim() };
}

function chosenAgent(fromFile: AgentSpec, { agent, agentCommand }: Settings): AgentSpec {
  if (agentCommand !== undefined) return { kind: "command", argv: splitCommand(agentCommand, "agent-command") };
  if (agent === undefined) return fromFile;
  const provider = providerNamed(agent, "", "agent-command");
  // The file's model and version mean nothing to another provider.
  const isSame = fromFile.kind === "cli" && (fromFile.provider ?? provider) === provider;
  return isSame ? { ...fromFile, provider } : { kind: "cli", provider };
}

function fileAgent({ file, locate }: FoundLoop): AgentSpec {
  const agent = typeof file.agent === "string" ? { provider: file.agent } : (file.agent ?? {});
  const at = (key: string) => locate(["agent", key]);
  const { command, model, version } = agent;
  if (command === undefined) {
    const provider = agent.provider ? providerNamed(agent.provider, `${at("provider")}: `, "agent.command") : undefined;
    return { kind: "cli", provider, model, version };
  }
  if (agent.provider) throw new UsageError(`${at("command")}: the agent has both a provider and a command; keep one`);
  if (model) throw new UsageError(`${at("model")}: ${MODEL_WITH_COMMAND}`);
  if (version) throw new UsageError(`${at("version")}: version applies to a provider, not to a command; remove it`);
  return { kind: "command", argv: splitCommand(command, `${at("command")}: agent.command`) };
}

function providerNamed(name: string, prefix: string, commandKey: string): Provider {
  const provider = PROVIDERS.find((known) => known === name.trim().toLowerCase());
  if (provider) return provider;
  throw new UsageError(
    `${prefix}unknown agent ${quoted(name)}; expected ${PROVIDERS.join(", ")}, or set ${commandKey} to run any program`,
  );
}
