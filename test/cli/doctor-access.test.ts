import { expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { exposedToken } from "../../src/agents/exposed-token.ts";
import { examineLocalToken, examineWorkflowToken } from "../../src/cli/doctor/exposed-token.ts";
import type { Finding } from "../../src/cli/doctor/finding.ts";
import { examineGateway } from "../../src/cli/doctor/gateway.ts";
import { forEachLoop, loopHere } from "../../src/cli/doctor/loop-here.ts";
import { examineAgents } from "../../src/cli/doctor/machine.ts";
import { examineNetwork } from "../../src/cli/doctor/network.ts";
import { readWorkflow } from "../../src/cli/doctor/read-workflow.ts";
import { examineReadable } from "../../src/cli/doctor/readable.ts";
import { filesOnDisk } from "../../src/cli/files-on-disk.ts";
import { workflowText } from "../../src/cli/init/workflow-text.ts";
import { loadLoop } from "../../src/config/load-loop.ts";
import type { Environment } from "../../src/process/environment.ts";
import { type Files, scratchFolder } from "../support/scratch.ts";

const KEY = "dummy-key-that-is-never-shown";
const NO_SANDBOX = "bubblewrap is not installed";

const loopOf = (text: string) =>
  loadLoop(filesOnDisk(scratchFolder({ ".github/loops/fix.yml": `checks: make\n${text}` })), {});

async function machine(text: string, variables: Environment, { unusable = "", home = {} as Files } = {}) {
  const bin = scratchFolder({ claude: "#!/bin/sh\n", codex: "#!/bin/sh\n" });
  const env = { HOME: scratchFolder(home), PATH: bin, ...variables };
  return { env, here: loopHere(await loopOf(text), unusable || undefined, env, scratchFolder()) };
}

const lines = (findings: Finding[]) =>
  findings.map(({ status, text, fix }) => `${status}: ${text}${fix ? `; ${fix}` : ""}`);

test("names the variable and the host of a key that the gateway holds, and nothing else of either", async () => {
  const variables = { ANTHROPIC_API_KEY: KEY, ANTHROPIC_BASE_URL: `https://llm.example.com:8443/${KEY}/v1` };
  const { here, env } = await machine("agent: claude", variables);
  expect(lines(await examineGateway(here, env))).toEqual([
    "ok: it meters claude, and holds its key (ANTHROPIC_API_KEY, for llm.example.com:8443)",
  ]);
});

test.each([
  ["agent: claude", NO_SANDBOX, /because bubblewrap is not installed; its cost is what it reports; run on Linux/],
  ["agent: claude\nsandbox: off", "", /because the sandbox is switched off.*remove "sandbox: off"$/],
  ["agent: claude\ngateway: off", "", /because the gateway is switched off.*remove "gateway: off"$/],
  ["agent: codex\ngateway: off", "", /codex can read its login \(CODEX_API_KEY\).*its cost is unknown/],
  ["agent: { command: aider }", "", /aider is a command of your own/],
])("warns that the key is exposed under %j", async (text, unusable, wanted) => {
  const { here, env } = await machine(text, { ANTHROPIC_API_KEY: KEY, CODEX_API_KEY: KEY }, { unusable });
  expect(await examineGateway(here, env)).toMatchObject([{ status: "warning" }]);
  expect(lines(await examineGateway(here, env))[0]).toMatch(wanted);
});

test("says why an agent with no login would run without the gateway", async () => {
  const { here, env } = await machine("agent: claude", {});
  expect(lines(await examineGateway(here, env))).toEqual([
    "unchecked: claude would run without the gateway, because it has no API key",
  ]);
});

test("examines the fallbacks and the reviewer too", async () => {
  const text = "agent: { provider: claude, fallback: [{ command: aider }] }\nreview: { agent: gemini }";
  const { here, env } = await machine(text, { ANTHROPIC_API_KEY: KEY });
  expect(lines(await examineGateway(here, env)).join("\n")).toMatch(
    /meters claude.*\n.*aider.*\n.*gemini would run without/,
  );
});

test.each([
  ["model: claude-sonnet-4-5", false],
  ["model: sonnet", false],
  ["model: house-blend", true],
  ["model: house-blend, price: { input: 1, output: 2 }", false],
])("with %s, a missing price is warned of: %s", async (keys, isWarned) => {
  const { here, env } = await machine(`agent: { provider: claude, ${keys} }`, { ANTHROPIC_API_KEY: KEY });
  expect(/no price is known/.test(lines(await examineGateway(here, env)).join())).toBe(isWarned);
});

test("a cap in dollars is a problem only for an agent that the gateway will not meter", async () => {
  const { here, env } = await machine(
    "agent: codex\nlimits: { task_usd: 5 }",
    { CODEX_API_KEY: KEY },
    { unusable: NO_SANDBOX },
  );
  expect(lines(examineAgents([here], env, "/")).join()).toContain("cannot be metered");
  const access = { via: "gateway" as const, keys: [], redirect: () => ({ env: {} }) };
  const metered = { ...here, agents: here.agents.map((agent) => ({ ...agent, access })) };
  expect(lines(examineAgents([metered], env, "/")).join()).not.toContain("cannot be metered");
});

test.each([
  ["", "", /^ok: open/],
  ["network: {}", "", /^ok: closed, except for the model$/],
  ["network: { allow: [npm], ports: [5432] }", "", /^ok: closed, except for the model, npm, localhost's port 5432$/],
  ["network: { allow: [npm] }", NO_SANDBOX, /^problem: .*needs the sandbox, but bubblewrap is not installed/],
])("describes the network of %j", async (text, unusable, wanted) => {
  const { here } = await machine(text, {}, { unusable });
  expect(lines(examineNetwork(here, [here.loop]))).toEqual([expect.stringMatching(wanted)]);
});

test("names the loop whose network is open beside one that is closed", async () => {
  const loops = [await loopOf("network: {}"), { ...(await loopOf("")), name: "docs" }];
  const here = loops.map((loop) =>
    loopHere(loop, undefined, { HOME: scratchFolder(), PATH: scratchFolder() }, scratchFolder()),
  );
  expect(lines(await forEachLoop(here, (it) => examineNetwork(it, loops)))).toEqual([
    "ok: closed, except for the model (loop fix)",
    expect.stringMatching(/^warning: open.* \(loop docs\); /),
  ]);
});

test("names the secret variables, the copies of a key and the credential files, but no value", async () => {
  const variables = { ANTHROPIC_API_KEY: KEY, OPENAI_API_KEY: `2${KEY}2`, TEST_LLM: KEY, NPM_TOKEN: "npm-dummy-value" };
  const home = {
    ".npmrc": "//registry.npmjs.org/:_authToken=npm-dummy-value",
    ".aws/credentials": "",
    ".ssh/id_ed25519": "",
    ".yarnrc.yml": `npmAuthToken: "\${NPM_TOKEN}"\n# password: old`,
  };
  const { here, env } = await machine("agent: claude", { ...variables, GH_TOKEN: "github-dummy-value" }, { home });
  const findings = examineReadable(here, env, scratchFolder({ ".env": "STRIPE_SECRET=dummy" }));
  expect(findings.map(({ text }) => text)).toEqual([
    "variables that look secret reach the agent: NPM_TOKEN",
    "a model key also reaches the checks, as TEST_LLM",
    "the sandbox does not hide the credentials in .env, ~/.aws, ~/.npmrc",
  ]);
});

test.each([
  ["", "", /^ok: no other secret/],
  ["gateway: off", "", /^warning: variables that look secret reach the agent: OPENAI_API_KEY;/],
  ["", NO_SANDBOX, /^warning: without a sandbox.* every file/],
])("says what is readable under %j %s", async (text, unusable, wanted) => {
  const home = { ".npmrc": "fund=false" };
  const variables = { ANTHROPIC_API_KEY: KEY, OPENAI_API_KEY: `2${KEY}` };
  const { here, env } = await machine(`agent: claude\n${text}`, variables, { unusable, home });
  expect(lines(examineReadable(here, env, scratchFolder()))[0]).toMatch(wanted);
});

test.each<[string, Environment, boolean]>([
  ["agent: copilot\ngateway: off", { COPILOT_GITHUB_TOKEN: KEY, GH_TOKEN: KEY }, true],
  ["agent: { command: aider }", { OPENAI_API_KEY: KEY, GITHUB_TOKEN: `${KEY}\n` }, true],
  ["agent: copilot\ngateway: off", { COPILOT_GITHUB_TOKEN: KEY, GH_TOKEN: "another-dummy-token" }, false],
  ["agent: copilot\ngateway: off", { COPILOT_GITHUB_TOKEN: "", GH_TOKEN: "" }, false],
  ["agent: claude", { ANTHROPIC_API_KEY: KEY, GH_TOKEN: KEY }, false],
])("under %j with %j, a GitHub token is exposed: %s", async (text, variables, isExposed) => {
  const { here, env } = await machine(text, variables);
  const found = lines(examineLocalToken(here, env));
  expect(found).toEqual(isExposed ? [expect.stringMatching(/^warning: .*GitHub token.*init --split/)] : []);
  expect(found.join()).not.toContain(KEY);
});

test("a key that is taken from an agent with a login of its own exposes no token", async () => {
  const { here } = await machine("agent: claude", {});
  const redirection = { env: { COPILOT_GITHUB_TOKEN: undefined } };
  const access = { via: "direct" as const, reason: "it has a subscription", addresses: [], redirection };
  const agents = here.agents.map((agent) => ({ ...agent, access }));
  expect(exposedToken(agents, { COPILOT_GITHUB_TOKEN: KEY }, [KEY])).toBeUndefined();
});

const expression = (text: string) => `\${{ ${text} }}`;

test.each<{ key: string; split?: true; token?: string; permissions?: unknown; warned?: string }>([
  { key: "secrets.COPILOT_GITHUB_TOKEN" },
  { key: "github.token", warned: "loop" },
  { key: "secrets['GITHUB_TOKEN']", warned: "loop" },
  { key: "env.SHARED", warned: "loop" },
  { key: "secrets.pat", token: "secrets.PAT", warned: "loop" },
  { key: "secrets.PAT_2", token: "secrets.PAT" },
  { key: "github.token", token: "secrets.PAT", warned: "loop" },
  { key: "github.token", token: "secrets.PAT", permissions: { contents: "read", "copilot-requests": "write" } },
  { key: "github.token", split: true },
  { key: "secrets.PAT", token: "secrets.PAT", split: true, warned: "work" },
])("init's workflow for copilot, with %j", async ({ key, split = false, token, permissions, warned }) => {
  const written = workflowText({
    split,
    secret: "COPILOT_GITHUB_TOKEN",
    home: "acme/untilgreen",
    ci: [],
    tools: [],
    services: [],
    directory: "",
  });
  const workflow = parse(written.replace("secrets.COPILOT_GITHUB_TOKEN", key));
  workflow.env = { SHARED: expression("github.token") };
  const writer = workflow.jobs.loop ?? workflow.jobs.publish;
  if (token) writer.steps.at(-1).with = { ...writer.steps.at(-1).with, token: expression(token) };
  if (permissions) writer.permissions = permissions;
  const read = readWorkflow(scratchFolder({ "w.yml": stringify(workflow) }), "w.yml");

  const found = lines(examineWorkflowToken(read, [await loopOf("agent: copilot")]));

  expect(found).toEqual(warned ? [expect.stringContaining(`in the job ${warned}, copilot can read a GitHub`)] : []);
});

test.each([
  ["agent: gemini", true],
  ["agent: { command: claude }\nreview: { agent: gemini }", false],
])("under %j, whether the fix for a missing agent offers --agent-command: %j", async (text, isOffered) => {
  const { here, env } = await machine(text, {});
  const missing = examineAgents([here], env, scratchFolder()).find(({ text }) => text.includes("gemini was not found"));
  expect(missing?.fix?.includes("--agent-command")).toBe(isOffered);
});
