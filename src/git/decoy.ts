import { copyFileSync, lstatSync, mkdirSync, readdirSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { removeFolder } from "../process/remove-folder.ts";
import type { Repository } from "./repository.ts";
import { configText, FILE_SETTINGS, readSettings, type Setting } from "./settings.ts";

const OTHER_SETTINGS = /^(index\.sparse|user\.(name|email)|remote\..+\.(url|fetch)|submodule\..+\.(url|active))$/;
/** A filter may need a key that the decoy lacks, as git-crypt does. If it were required, `git status` would fail. */
const LEFT_OUT = /^filter\.(?!lfs\.).+\.required$/;

export interface DecoyContents {
  branch: string | undefined;
  head: string;
  /** The path at which commands find the real objects. Git LFS looks for its own beside them. */
  objects: string;
}

/**
 * A throwaway git folder, which commands get in place of the real one. Git works as usual in it, but it holds no ledger,
 * no memo and no credentials, and the runner never runs git in it.
 */
export class DecoyGit {
  private constructor(
    private readonly repo: Repository,
    private readonly config: string,
    /** The text of its packed-refs file. */
    readonly refs: string,
  ) {}

  static async create(repo: Repository): Promise<DecoyGit> {
    const [refs, settings, format] = await Promise.all([
      repo.run(["for-each-ref", "--format=%(objectname) %(refname)", "refs/heads", "refs/tags", "refs/remotes"]),
      readSettings(repo),
      repo.text(["rev-parse", "--show-object-format"]),
    ]);
    return new DecoyGit(repo, configOf(settings, format), refs.toString());
  }

  /** Fills `folder` anew, because an agent or a check may have changed anything in it. */
  async writeTo(folder: string, { branch, head, objects }: DecoyContents): Promise<void> {
    if (!lstatSync(folder, { throwIfNoEntry: false })?.isDirectory()) rmSync(folder, { force: true });
    mkdirSync(folder, { recursive: true });
    // A submodule that setup has cloned keeps its git folder in "modules".
    for (const name of readdirSync(folder)) if (name !== "modules") await removeFolder(join(folder, name));
    const position = branch
      ? { HEAD: `ref: refs/heads/${branch}\n`, [`refs/heads/${branch}`]: `${head}\n` }
      : { HEAD: `${head}\n` };
    const files = { config: this.config, "packed-refs": this.refs, "objects/info/alternates": `${objects}\n` };
    for (const name of ["refs", "info"]) mkdirSync(join(folder, name));
    for (const [path, text] of Object.entries({ ...files, ...position })) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), text);
    }
    const { gitDir, commonDir } = this.repo;
    const indexes = readdirSync(gitDir).filter((name) => name === "index" || name.startsWith("sharedindex."));
    for (const path of [...indexes, "info/sparse-checkout"]) copy(join(gitDir, path), join(folder, path));
    for (const path of ["info/exclude", "info/attributes", "shallow"]) copy(join(commonDir, path), join(folder, path));
  }
}

function copy(from: string, to: string): void {
  const stats = statSync(from, { throwIfNoEntry: false });
  if (!stats) return;
  copyFileSync(from, to);
  // git rereads any file that is as new as the index. If the copy had a later time, git could miss a recent edit.
  utimesSync(to, stats.atime, Math.floor(stats.mtimeMs / 1000));
}

function configOf(settings: Setting[], objectFormat: string): string {
  const kept = settings
    .filter(([name]) => (FILE_SETTINGS.test(name) || OTHER_SETTINGS.test(name)) && !LEFT_OUT.test(name))
    .map(
      ([name, value]): Setting => [name, name.endsWith(".url") ? value.replace(/^(https?:\/\/)[^/]*@/, "$1") : value],
    );
  const format: Setting[] = objectFormat === "sha1" ? [] : [["extensions.objectformat", objectFormat]];
  return configText([
    ["core.repositoryformatversion", String(format.length)],
    ...format,
    ["core.bare", "false"],
    // The index's cache of untracked files may be for another path. Unless git may rebuild it, every status warns.
    ["core.untrackedCache", "true"],
    ["gc.auto", "0"],
    ["maintenance.auto", "false"],
    ["user.name", "untilgreen"],
    ["user.email", "untilgreen@localhost"],
    ...kept,
  ]);
}
