import { join } from "node:path";
import type { AgentOptions } from "../model/loop.ts";
import type { Environment } from "../process/capture.ts";
import type { CliRequest } from "./clis/cli.ts";
import type { Agent } from "./find-agent.ts";

export interface CommandLine {
  argv: string[];
  env: Environment;
  /** The file to read its standard input from. */
  stdin?: string;
  /** By path, to be written before it starts. */
  files?: Record<string, string>;
}

export function commandLine(
  { name, spec, cli }: Agent,
  request: Omit<CliRequest, "model"> & { prompt: string },
): CommandLine {
  const promptFile = join(request.loopDir, "prompt.md");
  const options = Object.fromEntries(
    Object.entries(spec.options ?? {}).map(([key, value]) => [key.replace(/^-+/, "").replaceAll("_", "-"), value]),
  );
  if (spec.kind === "command") {
    const last = { argument: [request.prompt], file: [promptFile], stdin: [] }[spec.promptVia];
    const stdin = spec.promptVia === "stdin" ? promptFile : undefined;
    return { argv: [...spec.argv, ...asFlags(options), ...last], env: request.env, stdin };
  }
  const launch = cli?.launch({ ...request, model: spec.model });
  const flags = asFlags({ ...launch?.flags, ...options, ...launch?.fixedFlags });
  return {
    argv: [name, launch?.subcommand ?? [], flags].flat(),
    env: { ...request.env, ...launch?.env },
    stdin: promptFile,
    files: launch?.files,
  };
}

function asFlags(options: Partial<AgentOptions>): string[] {
  return Object.entries(options).flatMap(([name, value = false]) => {
    const flag = name.length === 1 ? `-${name}` : `--${name}`;
    if (typeof value === "boolean") return value ? [flag] : [];
    return [value].flat().flatMap((each) => [flag, each]);
  });
}
