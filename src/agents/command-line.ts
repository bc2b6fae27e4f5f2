import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { AgentOptions } from "../model/loop.ts";
import type { CliRequest } from "./clis/cli.ts";
import type { Agent } from "./find-agent.ts";

interface CommandRequest extends Omit<CliRequest, "model"> {
  prompt: string;
  /** The words that start a CLI, before its subcommand and flags. */
  start: string[];
  /** The arguments that lead a CLI to the gateway. */
  lastArguments?: string[];
}

/** Writes the files that the agent needs. Returns how to start it; `stdin` is the file to read its input from. */
export function prepareCommand({ spec, cli }: Agent, request: CommandRequest) {
  const promptFile = join(request.loopDir, "prompt.md");
  const options = optionsByFlag(spec.options);
  if (spec.kind === "command") {
    const last = { argument: [request.prompt], file: [promptFile], stdin: [] }[spec.promptVia];
    const stdin = spec.promptVia === "stdin" ? promptFile : undefined;
    return { argv: [...spec.argv, ...asFlags(options), ...last], env: request.env, stdin };
  }
  const launch = cli?.launch({ ...request, model: spec.model });
  const flags = asFlags({ ...launch?.flags, ...options, ...launch?.fixedFlags });
  for (const [path, text] of Object.entries(launch?.files ?? {})) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
  const argv = [
    request.start,
    launch?.subcommand ?? [],
    flags,
    launch?.extraArguments ?? [],
    request.lastArguments ?? [],
  ].flat();
  return { argv, env: { ...request.env, ...launch?.env }, stdin: promptFile };
}

/** `agent.options`, keyed by the name of the flag that each becomes. */
export function optionsByFlag(options: AgentOptions = {}): AgentOptions {
  return Object.fromEntries(
    Object.entries(options).map(([key, value]) => [key.replace(/^-+/, "").replaceAll("_", "-"), value]),
  );
}

function asFlags(options: Partial<AgentOptions>): string[] {
  return Object.entries(options).flatMap(([name, value = false]) => {
    const flag = name.length === 1 ? `-${name}` : `--${name}`;
    if (typeof value === "boolean") return value ? [flag] : [];
    return [value].flat().flatMap((each) => [flag, each]);
  });
}
