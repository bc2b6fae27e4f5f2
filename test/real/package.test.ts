import { generateKeyPairSync } from "node:crypto";
import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { execa } from "execa";
import { describe, expect, onTestFinished, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { ownRepository } from "../../src/cli/init/own-address.ts";
import { freePort } from "../stand-in/app-process.ts";
import { localProject } from "../support/local-project.ts";
import { CART_CHECK, CART_PROJECT, EXPLAIN, HARD_CODE_TAX } from "../support/node-test-project.ts";
import { barePath, dist, scratchFolder } from "../support/scratch.ts";
import { scriptedAgent } from "../support/scripted-agent.ts";
import { serveAsGitHub } from "./github-for-npm.ts";
import { toolPath } from "./tools.ts";

const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
const appSettings = {
  APP_ID: "1",
  PRIVATE_KEY: privateKey.export({ type: "pkcs1", format: "pem" }).toString(),
  WEBHOOK_SECRET: "a secret for this test only",
};

/** What npm reads of this repository, with today's bundles, as the tag v1. `field` is its `repository` field. */
function publishedRepository(field?: string) {
  const repository = localProject({}, { commit: false });
  const files = ["package.json", "package-lock.json", ".npmrc", ".gitignore", "README.md", "LICENSE", "scripts"];
  for (const path of [...files, ...manifest.files]) {
    cpSync(path === "dist" ? dist : path, join(repository.dir, path), { recursive: true });
  }
  repository.write({ "package.json": JSON.stringify({ ...manifest, repository: field }) });
  repository.commitAll();
  repository.git("tag", "v1");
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

/** The command with which a page installs untilgreen, with acme as the account that hosts it. */
function installCommandIn(path: string): string {
  const command = /\bnpm install .*github:OWNER\/untilgreen[^\s`]*/.exec(readFileSync(path, "utf8"))?.[0];
  if (!command) throw new Error(`${path} has no "npm install" of github:OWNER/untilgreen`);
  return command.replace("OWNER", "acme");
}

test("the weekly report installs untilgreen with the README's command", () => {
  const workflow = "examples/weekly-report/.github/workflows/weekly-report.yml";
  expect(installCommandIn(workflow)).toBe(installCommandIn("README.md"));
});

describe.each([
  { npm: "npm10", major: 10 },
  { npm: "npm", major: 11 },
  { npm: "npm12", major: 12 },
] as const)("with npm $major", ({ npm, major }) => {
  /** A user's shell in their own project, whose origin must never be taken for untilgreen's. */
  async function userShell(field?: string) {
    const project = localProject({ "package.json": '{ "name": "shop", "scripts": { "test": "node --test" } }' });
    project.git("remote", "add", "origin", "https://github.com/someone/shop.git");
    const prefix = scratchFolder();
    const env = {
      ...project.env,
      ...(await serveAsGitHub(publishedRepository(field))),
      // npm 12 needs Node 22 or later.
      PATH: barePath([join(prefix, "bin"), dirname(toolPath("node")), dirname(toolPath(npm))].join(":")),
      npm_config_prefix: prefix,
      npm_config_audit: "false",
      npm_config_update_notifier: "false",
    };
    const shell = execa({ cwd: project.dir, env, extendEnv: false, shell: true });
    const run = async (command: string) => (await shell(command)).stdout;
    return { project, run, globalFolder: join(prefix, "lib/node_modules/untilgreen") };
  }

  test("the README's command installs a release, which knows its address from the repository field", async () => {
    const { project, run } = await userShell("github:acme/untilgreen");
    expect(await run("npm --version")).toMatch(new RegExp(`^${major}\\.`));
    await run(installCommandIn("README.md"));
    expect(await run("untilgreen --version")).toBe(manifest.version);
    await run("untilgreen init");
    expect(project.read(".github/workflows/untilgreen.yml")).toContain("uses: acme/untilgreen@v1");
    expect(project.read(".github/loops/fix.yml")).toContain("raw.githubusercontent.com/acme/untilgreen/v1/");
  });

  test("without the field, npx and an install into a project know the git URL, and a global install does not", async () => {
    const { project, run, globalFolder } = await userShell();
    await run(installCommandIn("README.md"));
    expect(await ownRepository(globalFolder)).toBeUndefined();

    await run("npx --yes --allow-git=all github:acme/untilgreen#v1 --version");
    const npxCache = join(project.env.HOME, ".npm/_npx");
    const [npxFolder = ""] = readdirSync(npxCache);
    expect(await ownRepository(join(npxCache, npxFolder, "node_modules/untilgreen"))).toBe("acme/untilgreen");

    await run("npm install --save-dev --allow-git=all github:acme/untilgreen#v1");
    expect(await ownRepository(join(project.dir, "node_modules/untilgreen"))).toBe("acme/untilgreen");
  });
});
