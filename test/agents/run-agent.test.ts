import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { readUsage } from "../../src/agents/agent-output.ts";
import { agentFor } from "../../src/agents/find-agent.ts";
import { type AgentRequest, runAgent } from "../../src/agents/run-agent.ts";
import { type AgentSpec, PROVIDERS, type Provider } from "../../src/model/loop.ts";
import { launcherOf } from "../../src/process/run.ts";
import { barePath, scratchFolder, until } from "../support/scratch.ts";

const recorded = (name: string) => fileURLToPath(new URL(`recorded/${name}.jsonl`, import.meta.url));
const price = { input: 2, output: 10 };
const cli = (provider: Provider, more = {}): AgentSpec => ({ kind: "cli", provider, ...more });
const command = (more = {}): AgentSpec => ({ kind: "command", argv: ["own"], promptVia: "argument", ...more });

/** Runs a shell script that stands in for the agent's program. */
async function run(
  spec: AgentSpec,
  script: string,
  more: Partial<AgentRequest> & { wrap?: (argv: string[]) => string[]; env?: Record<string, string> } = {},
) {
  const agent = agentFor(spec, {});
  const cwd = scratchFolder({ [agent.name]: `#!/bin/sh\n${script}\n` });
  const loopDir = scratchFolder({ "prompt.md": "Fix it.", "usage.json": '{"cost_usd": 99}' });
  const outputDir = more.outputDir ?? scratchFolder();
  const env = { PATH: barePath(cwd), LOOP_DIR: loopDir, ...more.env };
  const job = { prompt: "Fix it.", cwd, launcher: launcherOf(env, more.wrap), loopDir, outputDir, timeoutMs: 60_000 };
  const result = await runAgent(agent, { ...job, signal: new AbortController().signal, ...more });
  return { ...result, loopDir, recovered: readUsage(agent, outputDir, loopDir) };
}

describe.each(PROVIDERS)("recorded output of %s", (provider) => {
  const usage = `cp ${recorded("copilot-usage")} "$LOOP_DIR/.copilot-usage.json"`;
  const replay = `cat ${recorded(`${provider}-fixed`)}; ${usage}`;
  const reported = { claude: 0.01008, opencode: 0.00762, codex: null, gemini: null, copilot: null }[provider];

  test("gives the message and the tokens, and a cost only if it reports one", async () => {
    const result = await run(cli(provider), replay);
    expect(result).toMatchObject({ ending: "finished", message: "Fixed it.", tokens: 2500, costUsd: reported });
    expect(result.recovered).toEqual({ tokens: 2500, costUsd: reported });
  });

  test("is priced where it reports no cost, even after a 20 MB line and broken events", async () => {
    const noise = `printf '{"a":"'; head -c 20000000 /dev/zero | tr '\\0' x; printf '\\n{\\nnull\\n{"type":"result"\\n'`;
    expect((await run(cli(provider, { price }), `${noise}; ${replay}`)).costUsd).toBe(reported ?? 0.0058);
  });

  test("shows a refused key, and which variable to set", async () => {
    const result = await run(
      cli(provider),
      `cat ${recorded(`${provider}-401`)}; exit ${provider === "gemini" ? 145 : 1}`,
    );
    expect(result.unavailable).toEqual({ kind: "key", detail: expect.stringMatching(/401.*set \w+_(KEY|TOKEN)/) });
    expect(result).toMatchObject({ costUsd: 0, tokens: 0 });
  });

  test("is an ordinary failure if it only talks about a 429", async () => {
    const talk = `sed 's/Fixed it./unexpected status 429 rate limit/' ${recorded(`${provider}-fixed`)}; exit 1`;
    const result = await run(cli(provider), talk);
    expect(result).toMatchObject({ ending: "failed", unavailable: undefined });
    expect(result.complaint).toBe("exited 1: unexpected status 429 rate limit");
  });
});

test("ends a CLI that keeps retrying a refused key", async () => {
  const result = await run(cli("codex"), `head -n 5 ${recorded("codex-401")}; sleep 600`);
  expect(result).toMatchObject({ ending: "failed", timedOut: false, unavailable: { kind: "key" } });
});

test("in a job, a refused CLI names the key that is empty", async () => {
  const env = { GITHUB_ACTIONS: "true", ANTHROPIC_API_KEY: "" };
  const { unavailable } = await run(cli("claude"), `cat ${recorded("claude-401")}; exit 1`, { env });
  expect(unavailable?.detail).toContain("ANTHROPIC_API_KEY is empty");
});

test("forgets refusals once the model has answered", async () => {
  const script = `head -n 2 ${recorded("claude-401")}; head -n 1 ${recorded("claude-fixed")}; exit 1`;
  expect((await run(cli("claude"), script)).unavailable).toBeUndefined();
});

test("counts what was streamed before a run was cut off", async () => {
  const [stop, outputDir] = [new AbortController(), scratchFolder()];
  const script = `head -n 1 ${recorded("claude-fixed")}; sleep 600`;
  const running = run(cli("claude", { price }), script, { signal: stop.signal, outputDir });
  await until(() => readFileSync(join(outputDir, "agent.out"), "utf8").includes("\n"));
  stop.abort();
  expect(await running).toMatchObject({ ending: "cut-off", timedOut: false, tokens: 1250, costUsd: 0.0029 });
});

test("a run that timed out with nothing reported has an unknown cost", async () => {
  const result = await run(cli("codex", { price }), "sleep 600", { timeoutMs: 50 });
  expect(result).toMatchObject({ ending: "cut-off", timedOut: true, tokens: null, costUsd: null });
});

test("options become flags and replace our defaults", async () => {
  const options = { allowed_tools: ["Read", "Edit"], bare: true, strict_mcp_config: false };
  const { log } = await run(cli("claude", { options }), 'echo "$@"', { budgetUsd: 1.5 });
  expect(log).toContain("--allowed-tools Read --allowed-tools Edit");
  expect(log).toContain("--max-budget-usd 1.5 --bare");
  expect(log).not.toMatch(/Bash|strict-mcp-config/);
});

test("codex starts no sandbox inside ours, and no option lets it write as a reviewer", async () => {
  expect((await run(cli("codex"), 'echo "$@"', { wrap: (argv) => argv })).log).toContain(
    "--sandbox danger-full-access",
  );
  const reviewer = cli("codex", { options: { sandbox: "workspace-write" } });
  expect((await run(reviewer, 'echo "$@"', { readOnly: true })).log).toContain("--sandbox read-only");
});

test("codex's features are switched off in the form that older versions accept, beside the user's own config", async () => {
  const spec = cli("codex", { options: { config: "model_verbosity=low" } });
  const { log } = await run(spec, 'echo "$@"', { readOnly: true, wrap: (argv) => argv });
  expect(log).toContain("--config model_verbosity=low");
  expect(log).toContain("--config features.unbounded_connection_retries=false");
  expect(log).toContain("--config features.shell_tool=false");
  expect(log).not.toContain("--disable");
});

describe("the settings that a user gives opencode in a variable", () => {
  const passedOn = async (OPENCODE_CONFIG_CONTENT: string) =>
    (await run(cli("opencode"), 'printf %s "$OPENCODE_CONFIG_CONTENT"', { env: { OPENCODE_CONFIG_CONTENT } })).log;

  test("are kept beside ours, and win over them", async () => {
    const settings = await passedOn('{"model": "own/model", "tools": {"external_directory": false}}');
    expect(JSON.parse(settings)).toMatchObject({
      model: "own/model",
      tools: { external_directory: false, doom_loop: true },
    });
  });

  test("are left as they are if they have comments", async () => {
    const settings = '{"model": "own/model" /* chosen by us */}';
    expect(await passedOn(settings)).toBe(settings);
  });
});

describe("a custom command", () => {
  test.each([
    ["argument", 'echo "$1"'],
    ["stdin", "test $# = 0 && cat"],
    ["file", 'cat "$1"'],
  ])("gets the prompt by %s", async (promptVia, script) => {
    expect((await run(command({ promptVia }), script, { readOnly: true })).message).toBe("Fix it.");
  });

  test.each([
    ['{"cost_usd": 0.12}', { costUsd: 0.12, tokens: null }],
    ['{"input_tokens": 1000, "output_tokens": 100}', { costUsd: 0.003, tokens: 1100 }],
    ['{"cost_usd": -1}', { costUsd: null, tokens: null }],
    ['{"cost_usd": ', { costUsd: null, tokens: null }],
  ])("is metered by a usage.json of %s", async (text, usage) => {
    expect(await run(command({ price }), `echo '${text}' > "$LOOP_DIR/usage.json"`)).toMatchObject(usage);
  });

  test("is not charged for an earlier agent's usage.json", async () => {
    expect(await run(command(), "echo hello")).toMatchObject({ costUsd: null, message: "" });
  });

  test("runs under a wrapper, and is reported as missing under one too", async () => {
    const wrap = (argv: string[]) => ["env", "WRAPPED=yes", ...argv];
    expect((await run(command(), "echo $WRAPPED", { wrap })).log).toBe("yes\n");
    expect((await run(command({ argv: ["gone/own"] }), "", { wrap })).unavailable?.kind).toBe("missing");
  });
});
