import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { execa } from "execa";
import { quote } from "shlex";
import { identity } from "../test/stand-in/bare-repository.ts";
import { minimistFiles, offlineEnvironment } from "./minimist-project.ts";
import { detail, heading } from "./screen.ts";

export interface Checkout {
  /** Prints the command and its output, as a person would see them in a terminal. Throws if it fails. */
  show(program: "untilgreen" | "git", ...args: string[]): Promise<void>;
  read(path: string): string;
}

/** Lends `use` a temporary git repository of minimist. Commands there see nothing of the user's home or variables. */
export async function inMinimistCheckout<T>(dist: string, use: (checkout: Checkout) => Promise<T>): Promise<T> {
  const scratch = mkdtempSync(join(tmpdir(), "untilgreen-demo-"));
  const [cwd, home] = [join(scratch, "minimist"), join(scratch, "home")];
  const env = {
    ...offlineEnvironment(process.env.PATH ?? ""),
    ...identity("AUTHOR", "alice"),
    ...identity("COMMITTER", "alice"),
    HOME: home,
  };
  const inProject = execa({ cwd, env, extendEnv: false, stdin: "ignore", all: true });
  const programs = { untilgreen: [process.execPath, join(dist, "cli.js")], git: ["git"] };

  const show: Checkout["show"] = async (program, ...args) => {
    heading(`$ ${[program, ...args].map(quote).join(" ")}`);
    const running = inProject({ reject: false })`${programs[program]} ${args}`;
    for await (const line of running.iterable({ from: "all" })) detail(line);
    if ((await running).failed) throw new Error(`${program} ${args[0]} failed; its output above says why.`);
  };

  try {
    mkdirSync(home);
    for (const [path, text] of Object.entries(minimistFiles())) {
      mkdirSync(dirname(join(cwd, path)), { recursive: true });
      writeFileSync(join(cwd, path), text);
    }
    await inProject`git init --initial-branch=main`;
    await inProject`git add --all`;
    await inProject`git commit --message ${"Start the project"}`;
    return await use({ show, read: (path) => readFileSync(join(cwd, path), "utf8") });
  } finally {
    rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
  }
}
