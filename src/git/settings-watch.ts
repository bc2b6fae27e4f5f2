import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Environment } from "../process/environment.ts";
import type { Repository } from "./repository.ts";

/** The user's editor or `git push` may write these sections during a run. They do not affect what git shows us. */
const HARMLESS = /^\[(branch|remote|user|lfs)\b[^\]\n]*\][ \t]*\n([ \t][^[\n]*\n)*/gm;

const read = (path: string) => (existsSync(path) ? readFileSync(path, "latin1") : undefined);

/** Records these files. The returned function lists those that have changed since, each with its earlier text. */
function watch(paths: string[]): () => { path: string; was: string | undefined }[] {
  const before = paths.map((path) => ({ path, was: read(path) }));
  const essence = (text = "") => text.replace(HARMLESS, "");
  return () => before.filter(({ path, was }) => essence(was) !== essence(read(path)));
}

/** The returned function lists the user's own git settings that have changed. They are never ours to restore. */
export function watchUserSettings(env: Environment): () => string[] {
  const xdg = env.XDG_CONFIG_HOME ?? join(env.HOME ?? "/", ".config");
  const changed = watch([
    ...["config", "ignore", "attributes"].map((name) => join(xdg, "git", name)),
    env.GIT_CONFIG_GLOBAL ?? join(env.HOME ?? "/", ".gitconfig"),
  ]);
  return () => changed().map(({ path }) => path);
}

/**
 * For commands that can reach the real git folder. Records the files in it that decide what git shows us. The returned
 * function restores them and lists those that had changed. It keeps a copy of each, in case a person made the change.
 */
export function watchRepositorySettings({ gitDir, commonDir, stateDir }: Repository): () => string[] {
  const shared = ["config", "shallow", "objects/info/alternates", "info/exclude", "info/attributes", "info/grafts"];
  const changed = watch([
    ...shared.map((name) => join(commonDir, name)),
    ...["config.worktree", "commondir", "info/sparse-checkout"].map((name) => join(gitDir, name)),
  ]);
  return () =>
    changed().map(({ path, was }) => {
      if (existsSync(path)) copyFileSync(path, join(stateDir, `undone-${basename(path)}`));
      mkdirSync(dirname(path), { recursive: true });
      if (was === undefined) rmSync(path);
      else writeFileSync(path, was, "latin1");
      return path;
    });
}
