import { execFileSync, spawn } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { barePath, dist, type Files, scratchFolder, writeFiles } from "./scratch.ts";

export interface CliRun {
  exitCode: number | null;
  stdout: string;
  stderr: string;
}

/** A real git repository, and the built CLI to run in it with an empty environment. */
export function localProject(files: Files, { commit = true, env: extraEnv = {} as Record<string, string> } = {}) {
  const base = scratchFolder({ "home/.gitconfig": "[user]\nname = Test\nemail = test@example.com\n" });
  const [dir, bin, tmp] = ["project", "bin", "tmp"].map((name) => join(base, name)) as [string, string, string];
  for (const folder of [dir, bin, tmp]) mkdirSync(folder);
  symlinkSync(process.execPath, join(bin, "node"));
  const env = { PATH: barePath(bin), HOME: join(base, "home"), TMPDIR: tmp, ...extraEnv };
  const git = (...args: string[]) =>
    execFileSync("git", args, { cwd: dir, env, encoding: "utf8", stdio: "pipe" }).trim();
  const commitAll = (message = "A person's commit") => [git("add", "-A"), git("commit", "-qm", message)];

  function start(...args: string[]) {
    const child = spawn(process.execPath, [join(dist, "cli.js"), ...args], { cwd: dir, env });
    const run: CliRun = { exitCode: null, stdout: "", stderr: "" };
    child.stdout.on("data", (chunk) => (run.stdout += chunk));
    child.stderr.on("data", (chunk) => (run.stderr += chunk));
    const done = new Promise<CliRun>((resolve) => child.on("close", (exitCode) => resolve({ ...run, exitCode })));
    return { child, done };
  }
  const cli = (...args: string[]) => start(...args).done;

  git("init", "-qb", "main");
  writeFiles(dir, files);
  if (commit) commitAll("Start");
  return {
    dir,
    bin,
    env,
    git,
    commitAll,
    start,
    cli,
    /** The --json result, with the exit code and stderr. */
    async json(...args: string[]) {
      const { stdout, ...rest } = await cli(...args, "--json");
      if (!stdout) throw new Error(`no result: ${rest.stderr}`);
      return { ...JSON.parse(stdout), ...rest };
    },
    read: (path: string) => readFileSync(join(dir, path), "utf8"),
    write: (more: Files) => writeFiles(dir, more),
    ledgerRef: () => git("for-each-ref", "--format=%(refname)", "refs/untilgreen/tasks"),
    ledger() {
      return JSON.parse(git("show", `${this.ledgerRef()}:ledger.json`));
    },
  };
}
