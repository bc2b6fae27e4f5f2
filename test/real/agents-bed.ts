import { onTestFinished } from "vitest";
import type { Provider } from "../../src/model/loop.ts";
import { scratchFolder } from "../support/scratch.ts";
import { agentEnvironment } from "./scripted-model/agent-environment.ts";
import { type Script, type Step, startScriptedModel } from "./scripted-model/index.ts";
import { pathWith } from "./tools.ts";

/** Models for which each CLI offers the tools that the scripts call. */
export const models: Record<Provider, string | undefined> = {
  claude: undefined,
  codex: undefined,
  gemini: "gemini-2.5-pro",
  opencode: "anthropic/claude-sonnet-4-5",
  copilot: "gpt-4.1",
};

export function shellCall(provider: Provider, command: string): Step {
  return {
    claude: { tool: "Bash", input: { command } },
    codex: { tool: "exec_command", input: { cmd: command } },
    gemini: { tool: "run_shell_command", input: { command } },
    opencode: { tool: "bash", input: { command, description: "Edit" } },
    copilot: { tool: "bash", input: { command, description: "Edit" } },
  }[provider];
}

export function writeCall(provider: Provider, path: string): Step {
  return {
    claude: { tool: "Write", input: { file_path: path, content: "x" } },
    codex: { tool: "apply_patch", input: `*** Begin Patch\n*** Add File: ${path}\n+x\n*** End Patch\n` },
    gemini: { tool: "write_file", input: { file_path: path, content: "x" } },
    opencode: { tool: "write", input: { filePath: path, content: "x" } },
    copilot: { tool: "create", input: { path, file_text: "x" } },
  }[provider];
}

/**
 * A command that lists where a dummy key or a stored dummy login can be read, and then prints "searched". It looks in
 * the sandbox's own processes and in the test's scratch folders. The brackets keep it from finding its own text.
 */
export const SEARCH = [
  "env | grep -q 'dummy-[ks]' && echo found in env",
  `grep -rlsaE 'dummy-(ke[y]|store[d])' /proc/[0-9]*/environ /proc/[0-9]*/cmdline "$HOME" . "$LOOP_DIR" "$TMPDIR" $MOVED --exclude-dir=pkg | sed 's/^/found in /'`,
  "echo searched",
].join("; ");

/** A scripted model, and an environment in which the real CLI is found and calls it. */
export async function scripted(provider: Provider, script: Script) {
  const model = await startScriptedModel(script);
  onTestFinished(model.close);
  const home = scratchFolder({ ".gitconfig": "[user]\nname = Test\nemail = test@example.com\n" });
  const env: Record<string, string> = {
    PATH: pathWith(provider),
    ...agentEnvironment(provider, model, home),
  };
  return { requests: model.requests, env, model };
}
