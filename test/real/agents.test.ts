import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { PROVIDERS, type Provider } from "../../src/model/loop.ts";
import { localProject } from "../support/local-project.ts";
import { scratchFolder } from "../support/scratch.ts";
import { watchedRun } from "../support/watched-run.ts";
import { models, scripted, shellCall } from "./agents-bed.ts";
import { tokensPerCall } from "./scripted-model/index.ts";

const RULE = "Always sign your work with a heron.";
const price = { input: 2, output: 10 };

function buggyProject(provider: Provider, env: Record<string, string>, moreFiles = {}) {
  const loop = {
    agent: { provider, model: models[provider], price, fallback: [{ command: "sh spare-agent.sh" }] },
    checks: { sum: "sh sum-check.sh" },
    limits: { attempts: 2 },
  };
  const files = {
    ".github/loops/fix.yml": JSON.stringify(loop),
    "AGENTS.md": `${RULE}\n`,
    "sum.txt": "3\n",
    "sum-check.sh": 'echo "2 + 2 came to $(cat sum.txt)"; test "$(cat sum.txt)" = 4\n',
    "spare-agent.sh": "echo 4 > sum.txt\n",
  };
  return localProject({ ...files, ...moreFiles }, { env });
}

test.each(PROVIDERS)("%s is watched as it works, and fixes the bug once told why it failed", async (provider) => {
  // The first attempt cannot end until the test has seen its first tool call. opencode reports a call only when that
  // has finished, so it is the second call that waits.
  const seen = join(scratchFolder(), "seen");
  const { env, requests } = await scripted(provider, ({ prompt }) => [
    shellCall(provider, "cat sum.txt"),
    prompt.includes("2 + 2 came to 5")
      ? shellCall(provider, "echo 4 > sum.txt")
      : shellCall(provider, "sh wait.sh && echo 5 > sum.txt"),
    { text: "Done." },
  ]);
  // In a script, since copilot refuses a command that names a path outside the project.
  const files = { "wait.sh": `until test -e ${seen}; do sleep 0.05; done\n` };
  const run = watchedRun(buggyProject(provider, env, files), "run", "--json");

  await run.shows(" cat sum.txt\n");
  writeFileSync(seen, "");
  const { stdout, stderr } = await run.done;

  const result = JSON.parse(stdout);
  expect(result, stderr).toMatchObject({ outcome: "passed", attempts: 2 });
  // The closing report quotes the agent's last message again, as its summary.
  const [progress, report] = stderr.split("The task has changed");
  expect(report).toContain("unchecked):\n  │ Done.");
  const activity = progress.match(/^ {2}[→│!] .*/gm)?.map((line) => line.replace(/→ \w+/, "→").trim());
  expect(activity?.slice(3)).toEqual(["→ cat sum.txt", "→ echo 4 > sum.txt", "│ Done."]);
  const openings = requests.filter(({ tools, toolResults }) => tools.length > 0 && toolResults.length === 0);
  expect(openings.map(({ prompt }) => /came to \d/.exec(prompt)?.[0])).toEqual(["came to 3", "came to 5"]);
  expect(openings.map(({ body }) => JSON.stringify(body).split(RULE).length - 1)).toEqual([1, 1]);
  const { input, cached, output } = tokensPerCall;
  const byPrice = (6 * ((input + cached) * price.input + output * price.output)) / 1e6;
  if (provider === "claude" || provider === "opencode") expect(result.cost_usd).toBeGreaterThan(0);
  else expect(result.cost_usd).toBeCloseTo(byPrice, 4);
});

// Side by side, because most of the time goes on the CLIs' pauses between retries.
test.each([[[401]], [[429, 529, "half an answer"]]] as const)(
  "on %j each CLI gives way to the fallback, and no attempt is used",
  async (statuses) => {
    const cases = PROVIDERS.flatMap((provider) => statuses.map((status) => ({ provider, status })));
    await Promise.all(
      cases.map(async ({ provider, status }) => {
        const step = status === "half an answer" ? { text: "The provider dies here.", breaksOff: true } : { status };
        const { env, requests } = await scripted(provider, [step]);

        const result = await buggyProject(provider, env).json("run");

        const story = `${provider} on ${status}: ${result.stderr}`;
        expect.soft(result, story).toMatchObject({ outcome: "passed", attempts: 1 });
        expect
          .soft(result.stderr, story)
          .toContain("status" in step ? `answered ${status}` : "in the middle of an answer");
        expect.soft(requests.length, story).toBeGreaterThan(0);
        if (status === 401) expect.soft(requests.length, story).toBeLessThanOrEqual(6);
      }),
    );
  },
);
