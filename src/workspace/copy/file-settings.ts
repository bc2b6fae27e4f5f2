import { copyFileSync, existsSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Repository } from "../../git/repository.ts";
import { FILE_SETTINGS, readSettings } from "../../git/settings.ts";
import { readState, writeState } from "../../process/state-file.ts";

const PATTERNS = "info/sparse-checkout";
/** The git-crypt filter looks for its keys in the work tree's own git folder. */
const KEYS = "git-crypt";

const isSparse = (settings: string[]) =>
  /=(true|yes|on|1)$/i.test(settings.findLast((setting) => setting.startsWith("core.sparsecheckout=")) ?? "");

/**
 * Gives a copy's git folder what decides how `original` turns a commit into files. Returns the settings for its commands,
 * since those that hold only for the original's work tree or path would not reach it. With `keep`, all stays as it was
 * when the files were written. Otherwise a file that new sparse patterns include would look deleted.
 */
export async function adoptFileSettings(original: Repository, gitDir: string, keep: boolean): Promise<string[]> {
  const file = join(gitDir, "file-settings.json");
  const earlier = readState<string[]>(file);
  if (keep && earlier) return earlier;

  const theirs = (await readSettings(original)).filter(([name]) => FILE_SETTINGS.test(name));
  const settings = ["core.sparsecheckout=false", ...theirs.map((setting) => setting.join("=")), "index.sparse=false"];
  mkdirSync(join(gitDir, "info"), { recursive: true });
  for (const path of [PATTERNS, KEYS]) rmSync(join(gitDir, path), { force: true });
  if (existsSync(join(original.gitDir, KEYS))) symlinkSync(join(original.gitDir, KEYS), join(gitDir, KEYS));
  if (isSparse(settings) && existsSync(join(original.gitDir, PATTERNS))) {
    copyFileSync(join(original.gitDir, PATTERNS), join(gitDir, PATTERNS));
  } else if (earlier && isSparse(earlier)) {
    // git brings back the files that were left out only for patterns that include them.
    writeFileSync(join(gitDir, PATTERNS), "/*\n");
    settings.push("core.sparsecheckout=true", "core.sparsecheckoutcone=false");
  }
  writeState(file, settings);
  return settings;
}
