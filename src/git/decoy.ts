import { copyFileSync, mkdirSync, mkdtempSync, readdirSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Repository } from "./repository.ts";

/** The folder inside the decoy at which the sandbox mounts the real objects. */
export const REAL_OBJECTS = "real-objects";

/** The settings that say how to read the work tree, and who commits. */
const COPIED_SETTINGS =
  /^(core\.(filemode|symlinks|ignorecase|autocrlf|eol|excludesfile|sparsecheckout(cone)?)|index\.sparse|user\.(name|email)|filter\.lfs\.\w+|remote\..+\.(url|fetch)|submodule\..+\.(url|active))$/;

/**
 * Throwaway git folders, which the sandbox shows in place of the real one. Git works as usual in them, but they hold
 * no ledger, no memo and no credentials, and nothing that is written to them is ever read by the runner.
 */
export class DecoyGit {
  #previous: string | undefined;

  private constructor(
    private readonly repo: Repository,
    private readonly folder: string,
    private readonly files: Record<string, string>,
  ) {}

  static async create(repo: Repository, folder: string): Promise<DecoyGit> {
    const [refs, settings, format] = await Promise.all([
      repo.run(["for-each-ref", "--format=%(objectname) %(refname)", "refs/heads", "refs/tags", "refs/remotes"]),
      repo.text(["config", "--list", "-z"]),
      repo.text(["rev-parse", "--show-object-format"]),
    ]);
    mkdirSync(folder, { recursive: true });
    return new DecoyGit(repo, folder, {
      "packed-refs": refs.toString(),
      config: configOf(settings, format),
      "objects/info/alternates": `../${REAL_OBJECTS}\n`,
    });
  }

  /** Returns a new git folder each time, because an agent or a check may have changed the previous one. */
  refresh(branch: string | undefined, head: string): string {
    // Each decoy holds a copy of the index, so a long task cannot keep them all. If this removal fails, the decoy is
    // removed later with the round's folder.
    if (this.#previous) rm(this.#previous, { recursive: true, force: true }).catch(() => {});
    const decoy = mkdtempSync(join(this.folder, "git-"));
    this.#previous = decoy;
    const position = branch
      ? { HEAD: `ref: refs/heads/${branch}\n`, [`refs/heads/${branch}`]: `${head}\n` }
      : { HEAD: `${head}\n` };
    for (const name of ["refs", "info", "lfs"]) mkdirSync(join(decoy, name));
    for (const [path, text] of Object.entries({ ...this.files, ...position })) {
      mkdirSync(dirname(join(decoy, path)), { recursive: true });
      writeFileSync(join(decoy, path), text);
    }
    const { gitDir, commonDir } = this.repo;
    const indexes = readdirSync(gitDir).filter((name) => name === "index" || name.startsWith("sharedindex."));
    for (const path of [...indexes, "info/sparse-checkout"]) copy(join(gitDir, path), join(decoy, path));
    for (const path of ["info/exclude", "info/attributes", "shallow"]) copy(join(commonDir, path), join(decoy, path));
    return decoy;
  }
}

function copy(from: string, to: string): void {
  const stats = statSync(from, { throwIfNoEntry: false });
  if (!stats) return;
  copyFileSync(from, to);
  // git rereads any file that is as new as the index. If the copy had a later time, git could miss a recent edit.
  utimesSync(to, stats.atime, Math.floor(stats.mtimeMs / 1000));
}

function configOf(listed: string, objectFormat: string): string {
  const kept = listed.split("\0").flatMap((entry) => {
    const [key = "", value = "true"] = entry.split("\n");
    return COPIED_SETTINGS.test(key)
      ? [[key, key.endsWith(".url") ? value.replace(/^(https?:\/\/)[^/]*@/, "$1") : value]]
      : [];
  });
  const settings = [
    ["core.repositoryformatversion", objectFormat === "sha1" ? "0" : "1"],
    ...(objectFormat === "sha1" ? [] : [["extensions.objectformat", objectFormat]]),
    ["core.bare", "false"],
    ["gc.auto", "0"],
    ["maintenance.auto", "false"],
    ["user.name", "untilgreen"],
    ["user.email", "untilgreen@localhost"],
    ...kept,
  ];
  const quoted = (text: string) => `"${text.replace(/["\\]/g, "\\$&")}"`;
  return settings
    .map(([key = "", value = ""]) => {
      const [section, ...middle] = key.split(".");
      const name = middle.pop();
      return `[${section}${middle.length > 0 ? ` ${quoted(middle.join("."))}` : ""}]\n\t${name} = ${quoted(value)}\n`;
    })
    .join("");
}
