import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { PROVIDERS, type Provider } from "../../src/model/loop.ts";
import { costOf, loadPriceList } from "../../src/workspace/gateway/prices.ts";
import { anthropicMessages } from "../../src/workspace/gateway/wire-formats.ts";
import { localProject } from "../support/local-project.ts";
import { writeFiles } from "../support/scratch.ts";
import { ANSWER_PROJECT, FIX } from "../support/scripted-agent.ts";
import { models, SEARCH, scripted, shellCall } from "./agents-bed.ts";
import { agentEnvironment, dummyKey } from "./scripted-model/agent-environment.ts";
import { pathWith } from "./tools.ts";

const APPROVAL = { text: '{"approved": true, "issues": []}' };

/** Logins that a person has left in the folder of every CLI. The variables outrank them, so none is used. */
const STORED_LOGINS = {
  ".claude.json": JSON.stringify({ primaryApiKey: "dummy-stored-1" }),
  ".claude.json.backup": JSON.stringify({ primaryApiKey: "dummy-stored-2" }),
  ".claude/.credentials.json": JSON.stringify({ claudeAiOauth: { accessToken: "dummy-stored-3" } }),
  ".codex/auth.json": JSON.stringify({ OPENAI_API_KEY: "dummy-stored-4" }),
  ".gemini/oauth_creds.json": JSON.stringify({ access_token: "dummy-stored-5" }),
  ".env": "GEMINI_API_KEY=dummy-stored-6\n",
  ".local/share/opencode/auth.json": JSON.stringify({ groq: { type: "api", key: "dummy-stored-7" } }),
  ".copilot/config.json": JSON.stringify({ copilotTokens: { octocat: "dummy-stored-8" } }),
};

function projectFor(loop: object, env: Record<string, string>) {
  const whole = { checks: { answer: "./test.sh" }, limits: { attempts: 1 }, sandbox: "required", ...loop };
  // The search is a script, because copilot refuses a command that names a path outside the project.
  return localProject(
    {
      ...ANSWER_PROJECT,
      "search.sh": SEARCH,
      "fetch.sh": "curl -s https://unlisted.test",
      ".github/loops/fix.yml": JSON.stringify(whole),
    },
    { env },
  );
}

const agentOf = (provider: Provider) => ({ provider, model: models[provider] });

// The cases of each test run side by side, because much of the time goes on waiting for a CLI.
test("each CLI fixes a bug and reviews another's fix through the gateway, and its shell finds no key", async () => {
  await Promise.all(
    PROVIDERS.map(async (provider, index) => {
      const reviewer = PROVIDERS[(index + 1) % PROVIDERS.length] ?? provider;
      const isReview = ({ prompt }: { prompt: string }) => prompt.includes('"approved"');
      const { env, requests, model } = await scripted(provider, (request) =>
        isReview(request) ? [APPROVAL] : [shellCall(provider, `${FIX}; sh search.sh`), { text: "Done." }],
      );
      const home = env.HOME ?? "";
      writeFiles(home, STORED_LOGINS);
      const both = {
        ...env,
        ...agentEnvironment(reviewer, model, home),
        PATH: pathWith(provider, reviewer),
        // A CLI that called the gateway through the runner's proxy would show its placeholder to the scripted model.
        HTTP_PROXY: model.url,
        HTTPS_PROXY: model.url,
      };
      const loop = { agent: agentOf(provider), review: { agent: agentOf(reviewer) } };

      const result = await projectFor(loop, both).json("run");

      const story = `${provider}, reviewed by ${reviewer}: ${result.stderr}`;
      const search = requests.findLast((request) => !isReview(request))?.toolResults[0];
      expect.soft(result, story).toMatchObject({ outcome: "passed", attempts: 1 });
      expect.soft(search, story).toContain("searched");
      expect.soft(search?.match(/found in [/e.]\S+/g), story).toBeNull();
      expect.soft(requests.filter(isReview), story).not.toEqual([]);
      expect.soft(new Set(requests.map(({ apiKey }) => apiKey)), story).toEqual(new Set([dummyKey]));
      // No agent has a `price`, so for three of them only the gateway can know the cost.
      expect.soft(result.cost_usd, story).toBeGreaterThan(0);
    }),
  );
});

test("in a closed network each CLI reaches its model through the gateway, and none of its own calls is reported", async () => {
  await Promise.all(
    PROVIDERS.map(async (provider) => {
      const script = [shellCall(provider, `${FIX}; sh fetch.sh`), { text: "Done." }];
      const { env } = await scripted(provider, script);
      // As a person has them, with telemetry on. The tests' network namespace leads nowhere.
      const usual = Object.entries(env).filter(([name]) => !/DISABLE|OFFLINE/.test(name));
      if (provider === "gemini") rmSync(join(env.HOME, ".gemini"), { recursive: true });
      const project = projectFor({ agent: agentOf(provider), network: {} }, Object.fromEntries(usual));

      const { outcome, stderr } = await project.json("run");

      expect.soft(outcome, stderr).toBe("passed");
      expect.soft(stderr.match(/(?<=the network refused ")[^"]+/g), stderr).toEqual(["unlisted.test"]);
    }),
  );
});

test("with the gateway off, the same search finds the key and the stored logins", async () => {
  const { env, requests } = await scripted("claude", [shellCall("claude", `${FIX}; sh search.sh`), { text: "Done." }]);
  writeFiles(env.HOME ?? "", STORED_LOGINS);

  const result = await projectFor({ agent: agentOf("claude"), gateway: "off" }, env).json("run");

  expect(result, result.stderr).toMatchObject({ outcome: "passed" });
  const search = requests.at(-1)?.toolResults[0];
  expect(search).toContain("found in env");
  expect(search).toMatch(/found in \/proc\/\d+\/environ/);
  expect(search).toContain(`found in ${env.HOME}/.codex/auth.json`);
});

test("each CLI that calls the model without end is stopped within one call of a $1 cap, and its work is kept", async () => {
  // Between $0.10 and $1 at each model's price, and too little for a CLI to compact its session.
  const usage = { input: 1000, cached: 0, output: 30_000 };
  await Promise.all(
    PROVIDERS.map(async (provider) => {
      const { env, requests } = await scripted(provider, ({ toolResults }) => [
        { ...shellCall(provider, `echo call ${toolResults.length} > answer.txt`), usage },
      ]);
      // The default model of codex is newer than the price list.
      const agent = { provider, model: provider === "codex" ? "gpt-5.5" : models[provider] };
      const project = projectFor({ agent, limits: { attempts: 3, task_usd: 1 } }, env);

      const result = await project.json("run");

      const story = `${provider} after ${requests.length} calls: ${result.stderr}`;
      const beforeLastCall = (result.cost_usd * (requests.length - 1)) / requests.length;
      expect.soft(result, story).toMatchObject({ outcome: "over_budget", attempts: 1 });
      expect.soft(result.cost_usd, story).toBeGreaterThanOrEqual(1);
      expect.soft(beforeLastCall, story).toBeLessThan(1);
      expect.soft(project.git("show", `${result.branch}:answer.txt`), story).toMatch(/^call \d+$/);
    }),
  );
});

test("the gateway prices claude's default model as claude itself does", async () => {
  const usage = { input: 70_000, cached: 50_000, output: 3000 };
  const { env, requests } = await scripted("claude", [{ text: "Done.", usage }]);

  const { cost_usd } = await projectFor({ agent: "claude", gateway: "off" }, env).json("run");

  const call = { format: anthropicMessages, baseUrl: env.ANTHROPIC_BASE_URL, askedFor: () => requests[0].model };
  const counts = { input_tokens: usage.input, cache_read_input_tokens: usage.cached, output_tokens: usage.output };
  expect(costOf(await loadPriceList(), call, { usage: counts })).toMatchObject({ usd: expect.closeTo(cost_usd, 6) });
});
