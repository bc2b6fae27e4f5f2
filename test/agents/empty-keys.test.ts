import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { refuseEmptyKeys } from "../../src/agents/empty-keys.ts";
import type { AgentSpec, Provider } from "../../src/model/loop.ts";
import type { Environment } from "../../src/process/environment.ts";
import { hostedProject } from "../support/hosted-project.ts";
import { barePath, scratchFolder } from "../support/scratch.ts";
import { splitProject } from "../support/split-workflow.ts";

const cli = (provider?: Provider, model?: string): AgentSpec => ({ kind: "cli", provider, model });
const command: AgentSpec = { kind: "command", argv: ["own"], promptVia: "argument" };
const UNSET = { ANTHROPIC_API_KEY: "" };
const MESSAGE = /ANTHROPIC_API_KEY is empty; add the repository secret.*fork or Dependabot/;

function inJob(specs: AgentSpec[], env: Environment) {
  return () => refuseEmptyKeys(specs, { GITHUB_ACTIONS: "true", PATH: scratchFolder(), HOME: scratchFolder(), ...env });
}

test.each<[string, AgentSpec[], Environment, string]>([
  ["no provider is named", [cli()], UNSET, "ANTHROPIC_API_KEY is"],
  ["it is the named provider's", [cli("claude")], { ...UNSET, OPENAI_API_KEY: "set" }, "ANTHROPIC_API_KEY is"],
  ["it is the provider's second key", [cli("claude")], { CLAUDE_CODE_OAUTH_TOKEN: "" }, "CLAUDE_CODE_OAUTH_TOKEN is"],
  [
    "opencode's model needs it",
    [cli("opencode", "groq/x")],
    { GROQ_API_KEY: "", OPENAI_API_KEY: "set" },
    "GROQ_API_KEY is",
  ],
  [
    "the fallback's is empty too",
    [cli("claude"), cli("gemini")],
    { ...UNSET, GEMINI_API_KEY: "" },
    "ANTHROPIC_API_KEY and GEMINI_API_KEY are",
  ],
])("an empty key is named if %s", (_, specs, env, named) => {
  expect(inJob(specs, env)).toThrow(`because ${named} empty`);
});

test.each<[string, AgentSpec[], Environment]>([
  ["another provider can be chosen", [cli()], { ...UNSET, OPENAI_API_KEY: "set" }],
  ["the provider's other key is set", [cli("claude")], { ...UNSET, CLAUDE_CODE_OAUTH_TOKEN: "set" }],
  ["the provider logs in through a cloud", [cli("claude")], { ...UNSET, CLAUDE_CODE_USE_FOUNDRY: "1" }],
  ["it is not the provider's", [cli("codex")], UNSET],
  ["opencode's model does not need it", [cli("opencode", "ollama/x")], UNSET],
  ["a fallback has its key", [cli("claude"), cli("codex")], { ...UNSET, CODEX_API_KEY: "set" }],
  ["the agent is a command", [command], UNSET],
  ["this is not a job", [cli("claude")], { ...UNSET, GITHUB_ACTIONS: undefined }],
])("an empty key is no obstacle if %s", (_, specs, env) => {
  expect(inJob(specs, env)).not.toThrow();
});

test("an empty key is no obstacle if the CLI's own folder may hold a login", () => {
  const HOME = scratchFolder({ ".claude/settings.json": "{}" });
  expect(inJob([cli("claude")], { ...UNSET, HOME })).not.toThrow();
});

/** A job's environment with an unset secret, and an npm that only notes that it was run. */
function withoutSecret() {
  const bin = scratchFolder({ npm: '#!/bin/sh\ntouch "$0-ran"; exit 1\n' });
  return { env: { ...UNSET, PATH: barePath(bin) }, ranNpm: () => existsSync(join(bin, "npm-ran")) };
}

test.each([
  ["no agent is named", { inputs: { "agent-command": "" } }],
  ["claude is named", { inputs: { "agent-command": "", agent: "claude" } }],
  ["claude is the reviewer", { files: { ".github/loops/fix.yml": "review: { agent: { provider: claude } }" } }],
])("a job in which %s names the empty variable before it installs or runs anything", async (_, options) => {
  const { env, ranNpm } = withoutSecret();
  const { gh, issue, agent, label } = await hostedProject({}, options);

  const { exitCode, log } = await label({ env });

  expect(exitCode, log).not.toBe(0);
  expect(gh.comments(issue).at(-1)?.body.replaceAll("\\", "")).toMatch(MESSAGE);
  expect(ranNpm()).toBe(false);
  expect(agent.runs()).toEqual([]);
});

test("split jobs name the empty variable, and install and charge nothing", async () => {
  const { env, ranNpm } = withoutSecret();
  const project = await splitProject({}, { inputs: { "agent-command": "", agent: "claude" } });

  const { publish, log } = await project.label({ env });

  expect(publish?.outputs, log).toMatchObject({ outcome: "agent_error", "cost-usd": "" });
  expect(project.statusComments()[0].body.replaceAll("\\", "")).toMatch(MESSAGE);
  expect(ranNpm()).toBe(false);
});
