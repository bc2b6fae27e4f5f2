import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import type { Provider } from "../../src/model/loop.ts";
import { localProject } from "../support/local-project.ts";
import { type Files, writeFiles } from "../support/scratch.ts";
import { ANSWER_PROJECT, FIX } from "../support/scripted-agent.ts";
import { models, scripted, shellCall } from "./agents-bed.ts";

const key = "dummy-stored-login";

/** Copilot is absent, because its login is with GitHub, and the scripted model takes a provider's key. */
const LOGINS: [Provider, Files][] = [
  ["claude", { ".claude.json": JSON.stringify({ primaryApiKey: key }) }],
  ["codex", { ".codex/auth.json": JSON.stringify({ OPENAI_API_KEY: key }) }],
  ["gemini", { ".gemini/.env": `GEMINI_API_KEY=${key}\n` }],
  ["opencode", { ".local/share/opencode/auth.json": JSON.stringify({ anthropic: { type: "api", key } }) }],
];

test.each(LOGINS)(
  "the real %s uses its stored dummy login in the sandbox, and no check can",
  async (provider, login) => {
    const { env, requests } = await scripted(provider, [shellCall(provider, FIX), { text: "Done." }]);
    const home = env.HOME ?? "";
    writeFiles(home, login);
    if (provider === "codex") {
      const path = join(home, ".codex/config.toml");
      writeFileSync(
        path,
        readFileSync(path, "utf8").replace('env_key = "CODEX_API_KEY"', "requires_openai_auth = true"),
      );
    }
    const loop = {
      agent: { provider, model: models[provider] },
      checks: { answer: "./test.sh", blind: `! grep -rq ${key} ~` },
      limits: { attempts: 1 },
      sandbox: "required",
    };
    const keyless = Object.fromEntries(Object.entries(env).filter(([name]) => !name.endsWith("_API_KEY")));
    const project = localProject(
      { ...ANSWER_PROJECT, ".github/loops/fix.yml": JSON.stringify(loop) },
      { env: keyless },
    );

    const result = await project.json("run");

    expect(result, result.stderr).toMatchObject({ outcome: "passed", attempts: 1 });
    expect(new Set(requests.map(({ apiKey }) => apiKey))).toEqual(new Set([key]));
  },
);
