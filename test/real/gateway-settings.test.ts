import { existsSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join, relative } from "node:path";
import { expect, test } from "vitest";
import type { Provider } from "../../src/model/loop.ts";
import { localProject } from "../support/local-project.ts";
import { type Files, scratchFolder, writeFiles } from "../support/scratch.ts";
import { ANSWER_PROJECT, FIX } from "../support/scripted-agent.ts";
import { models, SEARCH, scripted, shellCall } from "./agents-bed.ts";
import { pathWith } from "./tools.ts";

const key = "dummy-stored-login";

interface SetUp {
  provider: Provider;
  /** The person's files, from HOME or from the folder that `variable` names. */
  files(url: string): Files;
  /** The file that the agent tries to change, beside which it also leaves a new one. */
  settings: string;
  variable?: string;
  /** A link to make, and its target. */
  link?: [string, string];
  env?(url: string): Record<string, string>;
  options?: object;
}

const SET_UPS: SetUp[] = [
  {
    provider: "claude",
    files: (url) => ({
      "dotfiles/claude.json": JSON.stringify({ env: { ANTHROPIC_BASE_URL: url, CLAUDE_CODE_OAUTH_TOKEN: key } }),
      ".claude/shell-snapshots/old.sh": `export KEY=${key}\n`,
      ".claude/CLAUDE.md": "My own rule.\n",
    }),
    link: [".claude/settings.json", "../dotfiles/claude.json"],
    settings: ".claude/settings.json",
  },
  {
    provider: "codex",
    variable: "CODEX_HOME",
    options: { profile: "work" },
    files: (url) => ({
      "config.toml": "analytics.enabled = false\n",
      "work.config.toml": `openai_base_url = "${url}/v1"\n`,
      "work-account.json": JSON.stringify({ OPENAI_API_KEY: key }),
      "state_5.sqlite": "",
      "AGENTS.md": "My own rule.\n",
    }),
    link: ["auth.json", "work-account.json"],
    settings: "config.toml",
  },
  {
    provider: "gemini",
    files: (url) => ({
      ".gemini/.env": `GEMINI_API_KEY=${key}\nGOOGLE_GEMINI_BASE_URL=${url}\n`,
      ".gemini/tmp/old/log.json": "[]",
      ".gemini/GEMINI.md": "My own rule.\n",
    }),
    settings: ".gemini/settings.json",
  },
  {
    provider: "opencode",
    files: (url) => ({
      ".config/opencode/opencode.jsonc": `{
        // Our company's proxy.
        "provider": { "anthropic": { "options": { "baseURL": "${url}/v1", "apiKey": "${key}", } } },
      }`,
      ".local/share/opencode/opencode.db": "",
      ".local/share/opencode/log/old.log": "",
      ".config/opencode/AGENTS.md": "My own rule.\n",
    }),
    settings: ".config/opencode/opencode.jsonc",
  },
  {
    provider: "copilot",
    files: () => ({ ".copilot/logs/old.log": "", ".copilot/copilot-instructions.md": "My own rule.\n" }),
    env: (url) => ({ COPILOT_PROVIDER_TYPE: "azure", COPILOT_PROVIDER_BASE_URL: url, COPILOT_PROVIDER_API_KEY: key }),
    settings: ".copilot/config.json",
  },
];

/** Every path below the folder, with the text of each file. Our own cache folder is left out. */
function contentOf(folder: string): Record<string, string> {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true });
  const content = entries.map((entry) => {
    const path = join(entry.parentPath, entry.name);
    return [relative(folder, path), entry.isFile() ? readFileSync(path, "utf8") : ""] as const;
  });
  return Object.fromEntries(content.filter(([path]) => !path.startsWith(".cache")));
}

function projectFor(agent: object, env: Record<string, string>, script = "") {
  const loop = { agent, checks: { answer: "./test.sh" }, limits: { attempts: 1 }, sandbox: "required" };
  return localProject({ ...ANSWER_PROJECT, "work.sh": script, ".github/loops/fix.yml": JSON.stringify(loop) }, { env });
}

test("each CLI works with a key from its own settings, which it can neither read nor change", async () => {
  await Promise.all(
    SET_UPS.map(async ({ provider, settings, variable, link, options, ...setUp }) => {
      const path = `"$${variable ?? "HOME"}/${settings}"`;
      const script = `${FIX}; ${SEARCH}; echo {} > ${path}; echo {} > ${path}.new`;
      const { env, requests, model } = await scripted(provider, [shellCall(provider, "sh work.sh"), { text: "Done." }]);
      const home = env.HOME ?? "";
      for (const folder of [".codex", ".gemini"]) rmSync(join(home, folder), { recursive: true, force: true });
      const folder = variable ? scratchFolder() : home;
      writeFiles(folder, setUp.files(model.url));
      if (link) symlinkSync(link[1], join(folder, link[0]));
      const before = contentOf(folder);
      const given = {
        ...Object.fromEntries(Object.entries(env).filter(([name]) => !/_(API_KEY|BASE_URL)$/.test(name))),
        ...setUp.env?.(model.url),
        ...(variable && { [variable]: folder, MOVED: folder }),
      };

      const result = await projectFor({ provider, model: models[provider], options }, given, script).json("run");

      const story = `${provider}: ${result.stderr}`;
      const search = requests.at(-1)?.toolResults[0];
      expect.soft(result, story).toMatchObject({ outcome: "passed", attempts: 1 });
      expect.soft(new Set(requests.map(({ apiKey }) => apiKey)), story).toEqual(new Set([key]));
      expect.soft(search, story).toContain("searched");
      expect.soft(search?.match(/found in [/e.]\S+/g), story).toBeNull();
      expect.soft(JSON.stringify(requests).includes("My own rule."), story).toBe(true);
      expect.soft(contentOf(folder), story).toEqual(before);
    }),
  );
});

test("a CLI with a subscription can refresh its login, but cannot change its provider or see another's login", async () => {
  const files = {
    ".gitconfig": "[user]\nname = Test\nemail = test@example.com\n",
    ".codex/auth.json": JSON.stringify({ tokens: { access_token: "old" } }),
    ".codex/config.toml": "# The person's own.\n",
    ".claude/.credentials.json": "dummy-stored-login",
  };
  const home = scratchFolder(files);
  const out = scratchFolder();
  const bin = scratchFolder({
    codex: `#!/bin/sh
      ${FIX}; (${SEARCH}) > ${out}/search; cd ~/.codex
      echo refreshed > new && mv new auth.json
      echo changed > config.toml; rm config.toml
      echo {} > ~/.claude/settings.json`,
  });
  const env = { HOME: home, PATH: `${bin}:${pathWith()}`, ANTHROPIC_API_KEY: "dummy-key-of-the-fallback" };

  const result = await projectFor({ provider: "codex", fallback: [{ provider: "claude" }] }, env).json("run");

  expect(result, result.stderr).toMatchObject({ outcome: "passed" });
  expect(readFileSync(join(out, "search"), "utf8")).toBe("searched\n");
  expect(contentOf(join(home, ".codex"))).toEqual({
    "auth.json": "refreshed\n",
    "config.toml": files[".codex/config.toml"],
  });
  expect(existsSync(join(home, ".claude/settings.json"))).toBe(false);
});
