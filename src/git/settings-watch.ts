import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Environment } from "../process/environment.ts";
import type { Repository } from "./repository.ts";

/** The user's editor or `git push` may write these sections during a run. They do not affect what git shows us. */
const HARMLESS = /^\[(branch|remote|user|lfs)\b[^\]\n]*\][ \t]*\n([ \t][^[\n]*\n)*/gm;

/**
 * For runs without a sandbox. Records the files that decide what git shows us. The returned function restores them
 * and lists those that had changed. It keeps a copy of each changed file, in case a person made the change.
 */
export function watchSettings({ gitDir, commonDir, stateDir }: Repository, env: Environment): () => string[] {
  const xdg = env.XDG_CONFIG_HOME ?? join(env.HOME ?? "/", ".config");
  const paths = [
    ...["config", "shallow", "objects/info/alternates", "info/exclude", "info/attributes", "info/grafts"].map((name) =>
      join(commonDir, name),
    ),
    ...["config.worktree", "commondir", "info/sparse-checkout"].map((name) => join(gitDir, name)),
    ...["config", "ignore", "attributes"].map((name) => join(xdg, "git", name)),
    env.GIT_CONFIG_GLOBAL ?? join(env.HOME ?? "/", ".gitconfig"),
  ];
  const read = (path: string) => (existsSync(path) ? readFileSync(path, "latin1") : undefined);
  const before = paths.map(read);
  return () =>
    paths.filter((path, at) => {
      const [was, now] = [before[at], read(path)];
      if ((was ?? "").replace(HARMLESS, "") === (now ?? "").replace(HARMLESS, "")) return false;
      if (now !== undefined) writeFileSync(join(stateDir, `undone-${basename(path)}`), now, "latin1");
      mkdirSync(dirname(path), { recursive: true });
      if (was === undefined) rmSync(path);
      else writeFileSync(path, was, "latin1");
      return true;
    });
}
