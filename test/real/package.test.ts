import { generateKeyPairSync } from "node:crypto";
import { cpSync, existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { execa } from "execa";
import { expect, onTestFinished, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { freePort } from "../stand-in/app-process.ts";
import { localProject } from "../support/local-project.ts";
import { CART_CHECK, CART_PROJECT, EXPLAIN, HARD_CODE_TAX } from "../support/node-test-project.ts";
import { barePath, dist, scratchFolder } from "../support/scratch.ts";
import { scriptedAgent } from "../support/scripted-agent.ts";
import { toolPath } from "./tools.ts";

const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
const appSettings = {
  APP_ID: "1",
  PRIVATE_KEY: privateKey.export({ type: "pkcs1", format: "pem" }).toString(),
  WEBHOOK_SECRET: "a secret for this test only",
};

/** What npm reads of this repository, with today's bundles. */
function publishedRepository() {
  const repository = localProject({}, { commit: false });
  const files = ["package.json", "package-lock.json", ".npmrc", ".gitignore", "README.md", "LICENSE", "scripts"];
  for (const path of [...files, ...manifest.files]) {
    cpSync(path === "dist" ? dist : path, join(repository.dir, path), { recursive: true });
  }
  repository.commitAll();
  return repository.dir;
}

const cases = ["npm pack", "a git URL"].flatMap((source) => ["this Node", "Node 24"].map((on) => ({ source, on })));

test.each(cases)(
  "installed from $source on $on, it runs a loop, finds its grammars and starts the app",
  async ({ source, on }) => {
    const node = on === "Node 24" ? toolPath("node") : process.execPath;
    const prefix = scratchFolder();
    const project = localProject({
      ".github/loops/fix.yml": "agent: { command: ./agent }\nchecks: grep -q fixed answer.txt\n",
      agent: "#!/bin/sh\necho fixed > answer.txt\n",
      "answer.txt": "broken\n",
    });
    const env = { ...project.env, PATH: barePath(`${dirname(node)}:${dirname(toolPath("npm"))}`) };
    const run = (cwd: string, program: string, ...args: string[]) =>
      execa(program, args, { cwd, env, extendEnv: false });

    const repository = publishedRepository();
    const pack = async () => join(repository, (await run(repository, "npm", "pack", "--silent")).stdout);
    const spec = source === "npm pack" ? await pack() : `git+file://${repository}`;
    await run(prefix, "npm", "install", "--global", "--offline", "--prefix", prefix, spec);

    const { stdout } = await run(project.dir, join(prefix, "bin/untilgreen"), "run", "--json");
    expect(JSON.parse(stdout)).toMatchObject({ outcome: "passed", attempts: 1 });
    expect(project.git("show", "HEAD:answer.txt")).toBe("fixed");

    const agent = scriptedAgent({ "*": `${HARD_CODE_TAX}; ${EXPLAIN}` });
    const args = ["run", "--json", "--agent-command", agent.command, "--check", CART_CHECK];
    const cwd = localProject(CART_PROJECT).dir;
    const held = await execa(join(prefix, "bin/untilgreen"), args, { cwd, env, extendEnv: false, reject: false });
    expect(held.stdout, held.stderr).toContain("looks like a shortcut at cart.js:1");

    const installed = join(prefix, "lib/node_modules/untilgreen");
    expect(manifest.files.filter((path) => !existsSync(join(installed, path)))).toEqual([]);
    const PORT = String(await freePort());
    const app = execa(join(prefix, "bin/untilgreen"), ["app"], {
      cwd: prefix,
      env: { ...env, ...appSettings, HOST: "127.0.0.1", PORT, GHE_HOST: `127.0.0.1:${await freePort()}` },
      extendEnv: false,
      reject: false,
    });
    onTestFinished(async () => {
      app.kill();
      await app;
    });
    await expect
      .poll(async () => (await fetch(`http://127.0.0.1:${PORT}/healthz`)).status, { timeout: 60_000 })
      .toBe(200);
  },
);
