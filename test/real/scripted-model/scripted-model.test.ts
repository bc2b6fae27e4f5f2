import { readFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "../scratch-folder.ts";
import { pathWith, toolPath } from "../tools.ts";
import { type AgentName, agentEnvironment, dummyKey } from "./agent-environment.ts";
import { type Script, type Step, startScriptedModel, tokensPerCall } from "./index.ts";

const flags: Record<AgentName, string> = {
  claude: "-p --output-format json --permission-mode acceptEdits --allowedTools Bash --no-session-persistence",
  codex: "exec --json --ephemeral --skip-git-repo-check -s workspace-write -",
  gemini: "--skip-trust --approval-mode yolo -o json -m gemini-2.5-pro",
  opencode: "run --format json --title greeting -m anthropic/claude-sonnet-4-5",
  copilot: "--output-format json --allow-all-tools --model gpt-4.1",
};

async function ask(agent: AgentName, prompt: string, script: Script, extraEnv = {}) {
  const model = await startScriptedModel(script);
  onTestFinished(model.close);
  const cwd = scratchFolder();
  const env = { PATH: pathWith(), ...agentEnvironment(agent, model, scratchFolder()), ...extraEnv };
  const options = { cwd, env, extendEnv: false, input: prompt, reject: false, timeout: 120_000 };
  const { exitCode, stdout, stderr } = await execa(toolPath(agent), flags[agent].split(" "), options);
  return { exitCode, stdout, stderr, cwd, requests: model.requests };
}

const command = "echo hello | tee greeting.txt | tr a-z A-Z";
const shellCalls: [AgentName, string, Step][] = [
  ["claude", "anthropic-messages", { tool: "Bash", input: { command } }],
  ["codex", "openai-responses", { tool: "exec_command", input: { cmd: command } }],
  ["gemini", "gemini", { tool: "run_shell_command", input: { command } }],
  ["opencode", "anthropic-messages", { tool: "bash", input: { command, description: "Greet" } }],
  ["copilot", "openai-chat", { tool: "bash", input: { command, description: "Greet" } }],
];

test.each(shellCalls)("the real %s CLI follows a script over %s", async (agent, format, shellCall) => {
  const run = await ask(agent, "Leave a greeting.", [shellCall, { text: "The greeting is there." }]);

  expect(run.exitCode, run.stdout + run.stderr).toBe(0);
  expect(run.stdout).toContain("The greeting is there.");
  expect(run.requests.findLast((request) => request.tools.length > 0)).toMatchObject({
    format,
    apiKey: dummyKey,
    prompt: expect.stringContaining("Leave a greeting."),
    toolResults: [expect.stringContaining("HELLO")],
  });
  expect(readFileSync(join(run.cwd, "greeting.txt"), "utf8")).toBe("hello\n");
});

test("a script chooses its steps by the prompt, and claude accounts for the tokens", async () => {
  const run = await ask("claude", "This is the second try.", ({ prompt }) => [
    { text: prompt.includes("second try") ? "Once more, then." : "Never seen before." },
  ]);

  expect(JSON.parse(run.stdout)).toMatchObject({
    result: "Once more, then.",
    usage: { input_tokens: tokensPerCall.input, output_tokens: tokensPerCall.output },
  });
});

test("claude reports a scripted refusal as an API error", async () => {
  const run = await ask("claude", "Leave a greeting.", [{ status: 401 }], { CLAUDE_CODE_MAX_RETRIES: "0" });

  expect(run.exitCode).toBe(1);
  expect(JSON.parse(run.stdout)).toMatchObject({ is_error: true, api_error_status: 401 });
});
