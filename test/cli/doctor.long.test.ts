import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { startStandIn } from "../stand-in/index.ts";
import { localProject } from "../support/local-project.ts";

const ROOT = join(import.meta.dirname, "../..");
const WORKFLOW = ".github/workflows/untilgreen.yml";
const KEY = "dummy-key-that-is-never-shown";
const example = (name: string) => readFileSync(join(ROOT, "examples", name), "utf8").replaceAll("OWNER/", "acme/");

function soundProject(env: Record<string, string> = {}) {
  const project = localProject(
    { ".github/loops/fix.yml": "checks: CI=1 node check.js", [WORKFLOW]: example("with-app.yml") },
    { env: { ANTHROPIC_API_KEY: KEY, ...env } },
  );
  writeFileSync(join(project.bin, "claude"), "#!/bin/sh\ntouch agent-ran\n", { mode: 0o755 });
  project.write({ "check.js": 'require("fs").writeFileSync("check-ran", "")' });
  return project;
}

async function problemsOf(project: ReturnType<typeof localProject>): Promise<string[]> {
  const { findings, exitCode, ok } = await project.json("doctor");
  const problems = findings.filter(({ status }: { status: string }) => status === "problem");
  expect({ ok, exitCode }).toEqual(problems.length > 0 ? { ok: false, exitCode: 1 } : { ok: true, exitCode: 0 });
  return problems.map(({ text, fix }: { text: string; fix: string }) => `${text}; ${fix}`);
}

const containing = (...texts: string[]) => texts.map((text) => expect.stringContaining(text));

test("passes a sound project, runs nothing, shows no key, and says what it did not look at", async () => {
  const project = soundProject();
  const { exitCode, stdout } = await project.cli("doctor");
  expect(stdout).toContain("no problems");
  expect(exitCode).toBe(0);
  expect(stdout).toContain("the key of claude was not tried");
  expect(stdout).toContain("set GITHUB_TOKEN or GH_TOKEN");
  expect(stdout).not.toContain(KEY);
  expect(project.git("status", "--porcelain")).toBe("?? check.js");
  project.write({ [WORKFLOW]: example("split-jobs.yml") });
  expect(await problemsOf(project)).toEqual([]);
});

test("gives the fix for each problem of a project that was set up by hand", async () => {
  const project = localProject({
    ".github/loops/fix.yml": "agent: { provider: codex }\nchecks: node -v && no-such-linter .",
    ".github/loops/typo.yml": "checks: make\nskills: [implemnt]",
    ".github/workflows/agent.yml":
      "on: issues\njobs:\n  go:\n    permissions: { contents: write }\n    steps: [{ uses: actions/checkout@v7 }, { uses: OWNER/untilgreen@v1 }]",
  });
  writeFileSync(join(project.bin, "codex"), "#!/bin/sh\n", { mode: 0o755 });
  project.git("config", "user.name", "");
  expect(await problemsOf(project)).toEqual(
    containing(
      "set user.name",
      "set CODEX_API_KEY",
      'unknown skill "implemnt"',
      "no-such-linter was not found",
      "rename it to untilgreen.yml",
      "workflow_dispatch",
      "add run-name",
      "replace OWNER",
      "give it issues: write",
      "persist-credentials: false",
      "secrets.CODEX_API_KEY",
    ),
  );
  project.write({ "../home/.codex/auth.json": KEY, [WORKFLOW]: `env: { KEY: ${KEY}\njobs: [` });
  const { stdout } = await project.cli("doctor");
  expect(stdout).toMatch(/codex has a login in .*auth\.json/);
  expect(stdout).toContain("untilgreen.yml cannot be read");
  expect(stdout).not.toContain(KEY);
});

test("asks for a first commit", async () => {
  expect(await problemsOf(localProject({}, { commit: false }))).toEqual(containing("no commit yet"));
});

test("reads the stand-in's settings with a token, but never on the remote's word alone", async () => {
  const gh = await startStandIn({ files: { "a.txt": "a" } });
  onTestFinished(() => gh.close());
  gh.settings.actionsMayCreatePulls = false;
  gh.settings.rulesets.push({ rule: "creation", branches: "loop/*" }, { rule: "required_signatures", branches: "*" });
  const project = soundProject({ GH_TOKEN: gh.appToken({ administration: "read", issues: "read", metadata: "read" }) });
  project.git("remote", "add", "origin", gh.cloneUrl);
  expect((await project.cli("doctor")).stdout).toContain("set GITHUB_API_URL");
  expect(gh.requests).toEqual([]);

  Object.assign(project.env, { GITHUB_API_URL: gh.apiUrl });
  expect(await problemsOf(project)).toEqual(
    containing("may not open pull requests", "gh label create loop", "refuse a loop/ branch", "sign-commits: true"),
  );
  Object.assign(project.env, { GH_TOKEN: gh.actionsToken() });
  expect((await project.cli("doctor")).stdout).toMatch(/unchecked github: whether Actions may open .*HTTP 403/);
  Object.assign(project.env, { GH_TOKEN: "expired" });
  expect(await problemsOf(project)).toEqual(containing("acme/demo cannot be read (HTTP 401)"));
});

test("every message that the troubleshooting page quotes is in the source", () => {
  const source = readdirSync(join(ROOT, "src"), { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".ts") && !path.includes("doctor"))
    .map((path) => readFileSync(join(ROOT, "src", path), "utf8"))
    .join("\n");
  const quoted = readFileSync(join(ROOT, "docs/troubleshooting.md"), "utf8").match(/(?<=^\|`)[^`]+/gm) ?? [];
  expect(quoted.length).toBeGreaterThan(20);
  expect(quoted.filter((fragment) => !source.includes(fragment))).toEqual([]);
});

test("in the real sandbox, says that the gateway holds the key, and what the closed network allows", async () => {
  const project = soundProject({ NPM_TOKEN: "npm-dummy-value" });
  project.write({
    ".github/loops/fix.yml": "checks: node -v\nnetwork: { allow: [npm], ports: [5432] }",
    "../home/.npmrc": "//registry.npmjs.org/:_authToken=dummy",
  });
  const { exitCode, stdout } = await project.cli("doctor");
  expect(stdout).toContain("it meters claude, and holds its key (ANTHROPIC_API_KEY, for api.anthropic.com)");
  expect(stdout).toContain("closed, except for the model, npm, localhost's port 5432");
  expect(stdout).toMatch(/reach the agent: NPM_TOKEN\n.*credentials in ~\/\.npmrc\n/s);
  expect(exitCode).toBe(0);
});
