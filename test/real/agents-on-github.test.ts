import { readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import { hostedProject } from "../support/hosted-project.ts";
import { scratchFolder } from "../support/scratch.ts";
import { FIX } from "../support/scripted-agent.ts";
import { models, scripted, shellCall, writeCall } from "./agents-bed.ts";
import { toolPath } from "./tools.ts";

/** The Node that the project's setup-node put first on the PATH. It is too old to run any script. */
const OLD_NODE = '#!/bin/sh\ntest "$1" = --version && echo v10.0.0\n';
const DATABASE_URL = "postgres://localhost/test";
const CHECK = 'echo "check saw $(node --version) $CI $DATABASE_URL $GITHUB_SHA $SURFACE."; ./test.sh';

test.each([
  ["opencode", "required", ["by-shell", "by-tool"]],
  // gemini's own tool refuses a path outside the project, and tells the model so.
  ["gemini", "required", ["by-shell"]],
  ["gemini", "off", ["by-shell"]],
] as const)(
  "in a job, %s writes outside the project, runs untilgreen check, and goes on (sandbox: %s)",
  async (provider, sandbox, written) => {
    const outside = scratchFolder();
    const { env, requests } = await scripted(provider, [
      writeCall(provider, join(outside, "by-tool")),
      shellCall(provider, `touch ${outside}/by-shell; untilgreen check`),
      shellCall(provider, `env; node --version; ${FIX}`),
      { text: "Done." },
    ]);
    const inputs = { "agent-command": "", agent: provider, model: models[provider] ?? "", check: CHECK, sandbox };
    const { gh, alice, issue, start } = await hostedProject({}, { inputs: { ...inputs, "max-attempts": "1" } });
    const PATH = [scratchFolder({ node: OLD_NODE }), env.PATH].join(delimiter);

    const job = start(await alice.label(issue, "loop"), {
      node: toolPath("node"),
      env: { ...env, PATH, DATABASE_URL, SURFACE: "Github", GH_TOKEN: "a-token-for-the-runner-only" },
    });
    const { outputs, log } = await job.done;

    expect(outputs, log).toMatchObject({ outcome: "passed", attempts: "1" });
    expect(readdirSync(outside)).toEqual(written);
    const [, report, shell] = requests.at(-1)?.toolResults ?? [];
    expect(report).toContain(`check saw v10.0.0 true ${DATABASE_URL} ${gh.git("rev-parse", "main")} Github.`);
    expect(shell).toContain("LOOP_DIR=");
    expect(shell).toContain("v10.0.0");
    expect(shell).not.toContain(job.token);
    expect(shell).not.toContain("GH_TOKEN");
  },
);
