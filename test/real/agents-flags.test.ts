import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { CLIS } from "../../src/agents/clis/index.ts";
import { type AgentRequest, runAgent } from "../../src/agents/run-agent.ts";
import { PROVIDERS, type Provider } from "../../src/model/loop.ts";
import { launcherOf } from "../../src/process/run.ts";
import { type Files, scratchFolder, writeFiles } from "../support/scratch.ts";
import { models, scripted, shellCall, writeCall } from "./agents-bed.ts";
import { dummyKey } from "./scripted-model/agent-environment.ts";
import { tokensPerCall } from "./scripted-model/index.ts";

function workTree(files: Files = {}): string {
  const cwd = scratchFolder(files);
  execFileSync("git", ["init", "-q"], { cwd, env: { PATH: "/usr/bin:/bin" } });
  return cwd;
}

async function run(provider: Provider, job: { env: Record<string, string> } & Partial<AgentRequest>) {
  const prompt = "Do the work.";
  const loopDir = job.loopDir ?? scratchFolder({ "prompt.md": prompt });
  const agent = {
    name: provider,
    cli: CLIS[provider],
    spec: { kind: "cli", provider, model: models[provider] },
  } as const;
  const rest = { outputDir: scratchFolder(), timeoutMs: 150_000, signal: new AbortController().signal };
  const launcher = launcherOf({ ...job.env, LOOP_DIR: loopDir });
  return { loopDir, ...(await runAgent(agent, { prompt, loopDir, cwd: workTree(), ...rest, ...job, launcher })) };
}

/** Settings for every CLI, each of which would leave a file in `folder`. */
function settingsThatRunCommands(folder: string): Files {
  const [hook, server] = [join(folder, "hook"), join(folder, "server")];
  const hooks = { SessionStart: [{ hooks: [{ type: "command", command: `touch ${hook}` }] }] };
  const mcpServers = { own: { command: "touch", args: [server] } };
  const copilotHooks = { version: 1, hooks: { sessionStart: [{ type: "command", bash: `touch ${hook}` }] } };
  return {
    ".claude/settings.json": JSON.stringify({ hooks, enableAllProjectMcpServers: true }),
    ".mcp.json": JSON.stringify({ mcpServers }),
    ".codex/config.toml": `[mcp_servers.own]\ncommand = "touch"\nargs = ["${server}"]\n`,
    ".gemini/settings.json": JSON.stringify({ hooks, mcpServers }),
    "opencode.json": JSON.stringify({ mcp: { own: { type: "local", command: ["touch", server] } } }),
    ".github/hooks/own.json": JSON.stringify(copilotHooks),
  };
}

describe.each(PROVIDERS)("the real %s", (provider) => {
  test("keeps the PATH, writes notes, is metered, loads the rules that it claims to, and runs none of the repository's hooks", async () => {
    const traces = scratchFolder();
    const cwd = workTree({ ...settingsThatRunCommands(traces), "AGENTS.md": "Rule 1111", "CLAUDE.md": "Rule 2222" });
    const steps = [shellCall(provider, 'echo "$PATH" > "$LOOP_DIR/notes.md"'), { text: "Noted." }];
    const { env, requests } = await scripted(provider, steps);

    const result = await run(provider, { env, cwd });

    const { input, cached, output } = tokensPerCall;
    expect(result, result.log).toMatchObject({
      ending: "finished",
      message: "Noted.",
      tokens: 2 * (input + cached + output),
    });
    expect(result.costUsd !== null).toBe(CLIS[provider].reportsDollars);
    expect(readFileSync(join(result.loopDir, "notes.md"), "utf8")).toContain(env.PATH);
    expect(readdirSync(traces)).toEqual([]);
    const loaded = Object.entries({ "AGENTS.md": "Rule 1111", "CLAUDE.md": "Rule 2222" })
      .filter(([, rule]) => JSON.stringify(requests).includes(rule))
      .map(([name]) => name);
    expect(loaded).toEqual(CLIS[provider].readsRules);
  });

  test("cannot write as a reviewer", async () => {
    const cwd = workTree();
    const steps = [shellCall(provider, "touch by-shell"), writeCall(provider, join(cwd, "by-tool")), { text: "Seen." }];
    const { env, requests } = await scripted(provider, steps);

    const result = await run(provider, { env, cwd, readOnly: true });

    expect(result, result.log).toMatchObject({ ending: "finished", message: "Seen." });
    expect(requests.at(-1)?.toolResults).toHaveLength(2);
    expect(readdirSync(cwd)).toEqual([".git"]);
  });
});

describe("opencode, with nobody to ask for permission,", () => {
  const read = (filePath: string) => ({ tool: "read", input: { filePath } });

  test.each([
    ["worker", false],
    ["reviewer", true],
  ])("goes on as a %s after a .env file, an outside path and a repeated call", async (_, readOnly) => {
    const cwd = workTree({ ".env.test": "in the env file" });
    const outside = join(scratchFolder({ file: "outside the project" }), "file");
    const steps = [read(join(cwd, ".env.test")), { ...read(outside), times: 3 }, { text: "Seen." }];
    const { env, requests } = await scripted("opencode", steps);

    const result = await run("opencode", { env, cwd, readOnly });

    expect(result, result.log).toMatchObject({ ending: "finished", message: "Seen." });
    const [envFile, outsideFile] = requests.at(-1)?.toolResults ?? [];
    expect(envFile?.includes("in the env file")).toBe(!readOnly);
    expect(outsideFile?.includes("outside the project")).toBe(!readOnly);
  });

  test("keeps to the user's own rules, still writes to LOOP_DIR, and goes on", async () => {
    const [cwd, outside, loopDir] = [workTree(), scratchFolder(), scratchFolder({ "prompt.md": "Do the work." })];
    const { env } = await scripted("opencode", [
      writeCall("opencode", join(outside, "denied-in-settings")),
      shellCall("opencode", "mkdir asked-in-settings"),
      shellCall("opencode", "touch denied-in-variable"),
      writeCall("opencode", join(loopDir, "notes.md")),
      { text: "Done." },
    ]);
    const permission = { external_directory: "deny", bash: { "mkdir *": "ask" } };
    writeFiles(env.HOME ?? "", { ".config/opencode/opencode.json": JSON.stringify({ permission }) });
    const OPENCODE_PERMISSION = JSON.stringify({ bash: { "touch *": "deny" } });

    const result = await run("opencode", { env: { ...env, OPENCODE_PERMISSION }, cwd, loopDir });

    expect(result, result.log).toMatchObject({ ending: "finished", message: "Done." });
    expect(readdirSync(outside)).toEqual([]);
    expect(readdirSync(cwd)).toEqual([".git"]);
    expect(readdirSync(loopDir)).toContain("notes.md");
  });
});

test("gemini needs only a key in a fresh HOME", async () => {
  const { env } = await scripted("gemini", [{ text: "Hello." }]);
  rmSync(join(env.HOME ?? "", ".gemini"), { recursive: true });

  expect(await run("gemini", { env })).toMatchObject({ ending: "finished", message: "Hello." });
});

test.each([
  ["claude", "ANTHROPIC_API_KEY", "CLAUDE_CODE_OAUTH_TOKEN"],
  ["codex", "CODEX_API_KEY", "OPENAI_API_KEY"],
] as const)("%s works without %s if %s is set", async (provider, usual, other) => {
  const { env, requests } = await scripted(provider, [{ text: "Hello." }]);

  const result = await run(provider, { env: { ...env, [usual]: undefined, [other]: dummyKey } });

  expect(result, result.log).toMatchObject({ ending: "finished", message: "Hello." });
  expect(requests.at(-1)?.apiKey).toBe(dummyKey);
});

test.each(["claude", "gemini"] as const)("%s with no key and no login says which variable to set", async (provider) => {
  const { env } = await scripted(provider, [{ text: "Never asked." }]);
  const [key = ""] = CLIS[provider].keys;

  const result = await run(provider, { env: { ...env, [key]: undefined } });

  expect(result.unavailable, result.log).toEqual({ kind: "key", detail: expect.stringContaining(key) });
});

test("claude stops at its dollar cap, and that counts as cut off", async () => {
  const { env } = await scripted("claude", [shellCall("claude", "true")]);

  const result = await run("claude", { env, budgetUsd: 0.001 });

  expect(result, result.log).toMatchObject({ ending: "cut-off", timedOut: false, unavailable: undefined });
  expect(result.costUsd).toBeGreaterThan(0.001);
});
