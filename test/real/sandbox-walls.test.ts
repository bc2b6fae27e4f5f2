import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { CLIS } from "../../src/agents/clis/index.ts";
import { DecoyGit } from "../../src/git/decoy.ts";
import { Repository } from "../../src/git/repository.ts";
import { agentEnvironment, checkEnvironment } from "../../src/process/environment.ts";
import { findProgram } from "../../src/process/find-program.ts";
import { launcherOf } from "../../src/process/run.ts";
import { REAL_GIT } from "../../src/workspace/checkout.ts";
import { gitMounts } from "../../src/workspace/sandbox/git-mounts.ts";
import { bubblewrapFor, type Role } from "../../src/workspace/sandbox/layout.ts";
import { ensureSandbox } from "../../src/workspace/sandbox/sandbox.ts";
import { type Files, scratchFolder, until, writeFiles } from "../support/scratch.ts";

/** A repository, a HOME and a runner's folders side by side, and a shell to run in the sandbox over them. */
async function machine(files: Files = {}, { format = "sha1", linked = false, env: more = {} } = {}) {
  const base = scratchFolder({ "home/.profile": "", "main/a.txt": "a\n", "main/ci/flows/ci.yml": "", ...files });
  const at = (path: string) => join(base, path);
  const env = { PATH: `${at("bin")}:/usr/bin:/bin`, HOME: at("home"), RUNNER_TOOL_CACHE: at("home/tools"), ...more };
  const git = (...args: string[]) =>
    execFileSync("git", ["-c", "user.name=T", "-c", "user.email=t@example.com", ...args], {
      cwd: at("main"),
      env,
      encoding: "utf8",
    }).trim();
  git("init", "-qb", "main", `--object-format=${format}`);
  git("add", "-A");
  git("commit", "-qm", "Start");
  git("tag", "v1");
  git("update-ref", "refs/untilgreen/tasks/one", "HEAD");
  git(...(linked ? ["worktree", "add", "-q", "-b", "loop/x", at("linked")] : ["switch", "-qc", "loop/x"]));
  const repo = await Repository.open(at(linked ? "linked" : "main"), env);
  onTestFinished(() => repo.close());
  const decoy = await DecoyGit.create(repo);
  const confine = bubblewrapFor({
    ...{ root: repo.root, files: repo.root, privateFolders: [repo.commonDir], env, agentHome: [".claude"] },
    ...{ scratch: at("round"), loopDir: at("round/loop"), binDir: at("round/bin"), checkCache: at("round/cache") },
    ...{ homes: at("round/homes"), setupHome: at("round/setup-home"), ownCode: [at("action")], readOnly: ["ci/flows"] },
  });
  const objects = join(repo.gitDir, REAL_GIT, "objects");
  await decoy.writeTo(at("round/git"), { branch: "loop/x", head: git("rev-parse", "loop/x"), objects });
  const mounts = gitMounts({ folder: at("round/git"), shownAt: repo.gitDir, original: repo, isInCopy: false });
  const wrap = (role: Role, argv: string[]) => confine(argv, { role, git: mounts, cwd: repo.root });
  const run = (role: Role, argv: string[]) => {
    const [file = "", ...args] = wrap(role, argv);
    return spawnSync(file, args, { cwd: repo.root, env: { ...env, BASE: base }, encoding: "utf8" });
  };
  const sh = (role: Role, script: string) => run(role, ["sh", "-ec", script]);
  return { at, env, git, repo, wrap, run, sh, read: (path: string) => readFileSync(at(path), "utf8") };
}

test.each([
  { format: "sha1", linked: false },
  { format: "sha256", linked: false },
  { format: "sha1", linked: true },
])("an agent commits, stashes and switches branch, and the real repository stays as it was (%j)", async (kind) => {
  const { sh, git } = await machine({}, kind);
  const before = git("for-each-ref");

  const { stdout, stderr } = sh(
    "agent",
    `git status --short; git branch --show-current; git for-each-ref refs/untilgreen
     echo b > a.txt; git stash -q; cat a.txt; git stash pop -q; git switch -qc other; git commit -qam Mine
     git log --format=%s; git describe --tags main`,
  );

  expect(stdout, stderr).toBe("loop/x\na\nMine\nStart\nv1\n");
  expect(git("for-each-ref")).toBe(before);
});

test("each role writes where its work needs, and nowhere else", async () => {
  const folders = [
    ...["main", "main/ci/flows", "action", "bin", "round", "round/loop", "round/bin", "round/cache", "home/tools"],
    ...["home/.npm", "home/.cargo/registry", "home/.cargo/bin", "home/.local/bin", "home/.claude", "home"],
  ];
  const { sh, at } = await machine(Object.fromEntries(folders.map((folder) => [`${folder}/kept`, ""])));
  const written = (role: Role) => {
    const { status, stderr } = sh(role, `for it in ${folders.join(" ")}; do touch "$BASE/$it/${role}" || :; done`);
    expect(status, stderr).toBe(0);
    return folders.filter((folder) => existsSync(at(`${folder}/${role}`)));
  };

  const caches = ["home/.npm", "home/.cargo/registry"];
  expect(written("agent")).toEqual(["main", "round/loop", ...caches, "home/.claude"]);
  expect(written("reviewer")).toEqual(["round/loop", ...caches, "home/.claude"]);
  expect(written("check")).toEqual(["main", "round/cache", ...caches]);
  expect(written("setup")).toEqual(["main", "round/cache", "home/tools", ...caches, "home/.local/bin"]);
});

test("a tool's new dot-file lasts for the round, and a check sees neither it nor the agent's login", async () => {
  const { sh, at } = await machine({ "home/.claude/login": "dummy\n", "home/.config/tool/rc": "" });

  expect(sh("agent", "echo new > ~/.toolrc; mkdir ~/.config/other").status).toBe(0);

  expect(sh("agent", "cat ~/.toolrc ~/.claude/login").stdout).toBe("new\ndummy\n");
  expect(sh("check", "cat ~/.toolrc ~/.claude/login").stdout).toBe("");
  expect(readdirSync(at("home/.config"))).toEqual(["tool"]);
  expect(sh("agent", "echo x >> ~/.profile").stderr).toContain("Read-only");
});

test("a folder above a protected path or the repository cannot be moved aside", async () => {
  const { sh } = await machine();

  expect(sh("agent", "mv ci elsewhere").stderr).toContain("busy");
  expect(sh("agent", 'mv "$BASE" "$BASE-moved"').stderr).toContain("busy");
});

test("a cache that was swapped for a link does not make the link's target writable", async () => {
  const { sh, at } = await machine({ "home/private/kept": "" });
  symlinkSync(at("home/private"), at("home/.npm"));

  expect(sh("check", "touch ~/.npm/new").stderr).toContain("Read-only");
  expect(readdirSync(at("home/private"))).toEqual(["kept"]);
});

test("the sockets that the environment names cannot be reached, while a project's own can", async () => {
  const folder = scratchFolder();
  const [docker, ssh, own] = ["docker", "ssh", "own"].map((name) => join(folder, name)) as [string, string, string];
  for (const path of [docker, ssh, own]) {
    const server = createServer((socket) => socket.destroy()).listen(path);
    onTestFinished(() => void server.close());
    await once(server, "listening");
  }
  const { run } = await machine({}, { env: { DOCKER_HOST: `unix://${docker}`, SSH_AUTH_SOCK: ssh } });
  const connect = "net.connect(process.argv[1], () => process.exit(0))";

  const statuses = [docker, ssh, own].map((path) => run("check", [process.execPath, "-e", connect, path]).status);

  expect(statuses).toEqual([1, 1, 0]);
});

test("a missing program exits 127, and a command that is cut off has time for its last words", async () => {
  const { run, wrap, at, env, repo, read } = await machine();
  expect(run("check", ["no-such-program"]).status).toBe(127);

  const stop = new AbortController();
  // Not `touch`: if the signal ends that program, the shell prints "Terminated".
  const script = "trap 'sleep 0.1; echo saved; exit' TERM; : > started; sleep 60 & wait";
  const options = { cwd: repo.root, env, stdout: at("out"), timeoutMs: 60_000, signal: stop.signal };
  const exit = launcherOf(env).run(wrap("agent", ["sh", "-c", script]), options);
  await until(() => existsSync(at("main/started")));
  stop.abort();

  expect((await exit).how).toBe("cancelled");
  expect(read("out")).toBe("saved\n");
});

test("variables that hold the token in any spelling are dropped, and git's other settings still count", () => {
  const token = "ghs_dummy0123456789abcdef";
  const encoded = ["x-access-token:", "user:", "me1:"].map((user) => Buffer.from(user + token).toString("base64"));
  const settings = { GIT_CONFIG_KEY_0: "http.extraheader", GIT_CONFIG_VALUE_0: `Authorization: basic ${encoded[0]}` };

  const env = agentEnvironment({
    ...{ INPUT_TOKEN: token, URL: `https://x:${token}@example.com`, ONE: encoded[1], TWO: encoded[2] },
    ...{ ...settings, GIT_CONFIG_KEY_1: "color.ui", GIT_CONFIG_VALUE_1: "never", GIT_CONFIG_COUNT: "2" },
  });

  expect(env).toEqual({ GIT_CONFIG_KEY_0: "color.ui", GIT_CONFIG_VALUE_0: "never", GIT_CONFIG_COUNT: "1" });
});

test("a check gets none of any CLI's keys", () => {
  const keys = Object.values(CLIS).flatMap((cli) => cli.keys.map((name) => [name, "dummy"]));
  expect(checkEnvironment(Object.fromEntries(keys))).toEqual({});
});

/** A PATH with nothing but a stand-in sudo, whose apt-get leaves a bubblewrap that works only after the sysctl. */
function machineWithoutBubblewrap(RUNNER_ENVIRONMENT: string) {
  const folder = scratchFolder({ calls: "" });
  mkdirSync(join(folder, "bin"));
  writeFiles(folder, {
    bwrap: `#!/bin/sh\n[ -e ${folder}/allowed ] || exit 1\nexec ${findProgram("bwrap", process.env)} "$@"\n`,
    "bin/sudo": `#!/bin/sh
cd ${folder}; echo "$*" >> calls
case "$*" in
  *update*) : > updated ;;
  *install*) [ -e updated ] && /bin/cp bwrap bin/ ;;
  *sysctl*) : > allowed ;;
esac\n`,
  });
  const calls = () => readFileSync(join(folder, "calls"), "utf8");
  return { env: { PATH: join(folder, "bin"), RUNNER_ENVIRONMENT }, calls };
}

test("on a GitHub-hosted runner bubblewrap is installed and enabled (stand-in sudo)", async () => {
  const { env, calls } = machineWithoutBubblewrap("github-hosted");

  expect(await ensureSandbox({ sandbox: "auto" }, true, env)).toEqual({ usable: true });
  expect(calls()).toMatch(/update.*\n.*install.*bubblewrap\n.*apparmor_restrict_unprivileged_userns=0\n$/);
});

test("someone's own machine is never changed: the round is refused, or goes on with a notice", async () => {
  const { env, calls } = machineWithoutBubblewrap("self-hosted");

  await expect(ensureSandbox({ sandbox: "auto" }, true, env)).rejects.toThrow(
    /not installed.*split jobs.*sandbox: off/,
  );
  await expect(ensureSandbox({ sandbox: "required" }, false, env)).rejects.toThrow(
    /required.*not installed.*sandbox: off/,
  );
  expect(await ensureSandbox({ sandbox: "auto" }, false, env)).toEqual({
    usable: false,
    notice: "running without a sandbox: bubblewrap is not installed",
  });
  expect(calls()).toBe("");
});
