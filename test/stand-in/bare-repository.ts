import { spawnSync } from "node:child_process";
import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";

export type Files = Record<string, string | Buffer | null>;

export interface TreeEntry {
  path: string;
  mode: string;
  /** Null deletes the path. */
  sha: string | null;
}

interface GitOptions {
  input?: string | Buffer;
  env?: Record<string, string | undefined>;
}

export const NO_COMMIT = "0".repeat(40);

export function identity(role: "AUTHOR" | "COMMITTER", name: string, email = `${name}@users.noreply.github.com`) {
  return { [`GIT_${role}_NAME`]: name, [`GIT_${role}_EMAIL`]: email };
}

/** The environment for the stand-in's own git processes: nothing of the user's configuration applies. */
export const gitEnvironment = () => ({
  PATH: process.env.PATH,
  GIT_CONFIG_GLOBAL: "/dev/null",
  GIT_CONFIG_NOSYSTEM: "1",
  ...identity("AUTHOR", "GitHub", "noreply@github.com"),
  ...identity("COMMITTER", "GitHub", "noreply@github.com"),
});

/** The repository on the server. Its commands are synchronous, which is safe as none of them uses the network. */
export class BareRepository {
  readonly dir: string;

  constructor(dir: string, defaultBranch: string) {
    this.dir = dir;
    mkdirSync(dir, { recursive: true });
    this.git(["init", "--bare", "--template=", `--initial-branch=${defaultBranch}`]);
  }

  private spawn(args: string[], { input, env }: GitOptions = {}) {
    return spawnSync("git", args, { cwd: this.dir, input, env: { ...gitEnvironment(), ...env }, maxBuffer: 2 ** 28 });
  }

  bytes(args: string[], options?: GitOptions): Buffer {
    const result = this.spawn(args, options);
    if (result.status !== 0) throw new Error(`git ${args.join(" ")} failed: ${result.error ?? result.stderr}`);
    return result.stdout;
  }

  git(args: string[], options?: GitOptions): string {
    return this.bytes(args, options).toString().trim();
  }

  /** The output, or undefined when git fails. */
  ask(...args: string[]): string | undefined {
    const result = this.spawn(args);
    return result.status === 0 ? result.stdout.toString().trim() : undefined;
  }

  commitOf(ref: string): string | undefined {
    return this.ask("rev-parse", "--verify", "--end-of-options", `${ref}^{commit}`);
  }

  file(ref: string, path: string): Buffer | undefined {
    const result = this.spawn(["cat-file", "blob", `${ref}:${path}`]);
    return result.status === 0 ? result.stdout : undefined;
  }

  branches(): Map<string, string> {
    const lines = this.git(["for-each-ref", "--format=%(refname:lstrip=2) %(objectname)", "refs/heads"]).split("\n");
    return new Map(lines.filter(Boolean).map((line) => line.split(" ") as [string, string]));
  }

  isAncestor(ancestor: string, descendant: string): boolean {
    return this.ask("merge-base", "--is-ancestor", ancestor, descendant) !== undefined;
  }

  /** Undefined on a conflict. Only diverged branches need `merge-tree --write-tree`, and so git 2.38. */
  mergedTree(base: string, head: string): string | undefined {
    if (this.isAncestor(base, head)) return this.git(["rev-parse", `${head}^{tree}`]);
    const result = this.spawn(["merge-tree", "--write-tree", "--allow-unrelated-histories", base, head]);
    if (result.status === 0) return result.stdout.toString().trim();
    if (result.status === 1) return undefined;
    throw new Error(`git merge-tree failed; the stand-in needs git 2.38 or newer: ${result.stderr}`);
  }

  writeBlob(content: string | Buffer): string {
    return this.git(["hash-object", "-w", "--stdin"], { input: content });
  }

  writeTree(base: string | undefined, entries: TreeEntry[]): string {
    const env = { GIT_INDEX_FILE: join(this.dir, "scratch-index") };
    const lines = entries.flatMap(({ path, mode, sha }) => {
      if (sha && mode !== "040000") return [`${mode} ${sha}\t${path}`];
      const replaced = base ? this.listTree(base, "-r", "--", path) : [];
      const added = sha ? this.listTree(sha, "-r") : [];
      return [
        ...replaced.map((entry) => `0 ${NO_COMMIT}\t${entry.path}`),
        ...added.map((entry) => `${entry.mode} ${entry.sha}\t${path}/${entry.path}`),
      ];
    });
    try {
      if (base) this.git(["read-tree", base], { env });
      this.git(["update-index", "-z", "--index-info"], { env, input: lines.map((line) => `${line}\0`).join("") });
      return this.git(["write-tree"], { env });
    } finally {
      rmSync(env.GIT_INDEX_FILE, { force: true });
    }
  }

  listTree(tree: string, ...args: string[]) {
    const lines = this.bytes(["ls-tree", "-z", tree, ...args]).toString();
    return [...lines.matchAll(/(\d+) (\w+) (\w+)\t([^\0]+)\0/g)].map(
      ([, mode = "", type = "", sha = "", path = ""]) => ({ mode, type, sha, path }),
    );
  }

  writeCommit(tree: string, parents: string[], message: string, env: GitOptions["env"]): string {
    return this.git(["commit-tree", tree, ...parents.flatMap((parent) => ["-p", parent])], { input: message, env });
  }

  /** A file that starts with `#!` is made executable. */
  commitFiles(parent: string | undefined, files: Files, message: string, author: string): string {
    const entries = Object.entries(files).map(([path, content]) => ({
      path,
      mode: content?.slice(0, 2).toString() === "#!" ? "100755" : "100644",
      sha: content === null ? null : this.writeBlob(content),
    }));
    const people = { ...identity("AUTHOR", author), ...identity("COMMITTER", author) };
    return this.writeCommit(this.writeTree(parent, entries), parent ? [parent] : [], `${message}\n`, people);
  }
}
