import { UsageError } from "../model/errors.ts";
import { listOf } from "../text/format.ts";
import { changesBetween } from "./history.ts";
import { type LfsFile, lfsFilesIn } from "./lfs-pointer.ts";
import { LfsStore } from "./lfs-store.ts";
import { type CommitDraft, FILE } from "./objects.ts";
import { RUNNER } from "./own-refs.ts";
import type { Remote } from "./remote.ts";
import type { Repository } from "./repository.ts";

/** Keeps a command line far below the system's limit. */
const OIDS_IN_A_COMMAND = 400;

const namesOf = (files: readonly LfsFile[]) => listOf([...new Set(files.map(({ path }) => path))]);

/** Moves the content of Git LFS files between this clone and GitHub, with git-lfs. */
export class Lfs {
  #hasAttributes: boolean | undefined;

  constructor(
    private readonly repo: Repository,
    private readonly remote: Remote,
  ) {}

  /** Uploads the content of the LFS files which the commit adds. If it cannot, it returns the problem and those files. */
  async upload({ tree, parents }: CommitDraft): Promise<{ problem: string; paths: string[] } | undefined> {
    const [parent, merged] = parents;
    // A merge brings no file of its own.
    if (!parent || merged || !(await this.#isInUse([tree]))) return undefined;
    const files = await this.#newFiles(parent, tree);
    if (files.length === 0) return undefined;
    const cause = (await this.#obstacle(tree)) ?? (await this.#send(files));
    if (!cause) return undefined;
    const problem = `the content of ${namesOf(files)} could not be uploaded to Git LFS: ${cause}`;
    return { problem, paths: files.map(({ path }) => path) };
  }

  /**
   * Downloads the LFS files in which these commits differ from the checkout, so that git can switch to them. git-lfs
   * could not do that during the switch, since the checkout holds no token. Throws if a file of `head` is missing.
   */
  async download(head: string, others: string[]): Promise<void> {
    if (!(await this.#isInUse([head, ...others])) || (await this.#obstacle(head))) return;
    const differingIn = async (commit: string) =>
      lfsFilesIn(this.repo, await changesBetween(this.repo, "HEAD", commit));
    const needed = await differingIn(head);
    const wanted = [...needed];
    for (const commit of new Set(others)) wanted.push(...(await differingIn(commit)));
    const failure = await this.#fetch(wanted);
    const lacking = await this.#lacking(needed);
    if (lacking.length === 0) return;
    throw new UsageError(
      `the content of ${namesOf(lacking)} could not be downloaded from Git LFS: ${failure ?? "git-lfs fetched nothing"}; check the repository's LFS quota, or upload the content with "git lfs push --all"`,
    );
  }

  /** A repository without LFS pays one git process for this in a job, however many commits are made. */
  async #isInUse(trees: string[]): Promise<boolean> {
    if (LfsStore.existsIn(this.repo)) return true;
    const grep = ["grep", "-q", "filter=lfs", ...trees, "--", ":(glob)**/.gitattributes"];
    this.#hasAttributes ??= (await this.repo.answer(grep)) !== undefined;
    return this.#hasAttributes;
  }

  /** Moved and copied files are left out, since their content is on GitHub already. */
  async #newFiles(parent: string, tree: string): Promise<LfsFile[]> {
    const written = await lfsFilesIn(this.repo, await changesBetween(this.repo, parent, tree));
    if (written.length === 0) return [];
    const old = new Set(Array.from((await this.repo.objects.files(parent)).values(), ({ id }) => id));
    return written.filter(({ id }) => !old.has(id));
  }

  /** Why no content can be moved at all, with the fix. */
  async #obstacle(tree: string): Promise<string | undefined> {
    if ((await this.repo.answer(["lfs", "version"])) === undefined)
      return "git-lfs is not installed; install it on the runner";
    const query = [
      "config",
      "--blob",
      `${tree}:.lfsconfig`,
      "--get-regexp",
      "^(lfs\\.(push)?url|remote\\..*\\.lfsurl)$",
    ];
    const servers = (await this.repo.answer(query))?.split("\n") ?? [];
    return servers.every((line) => line.replace(/^\S+ |\/$/g, "") === this.remote.lfsUrl)
      ? undefined
      : ".lfsconfig names another server, and untilgreen uploads only to this repository on GitHub; commit such files yourself";
  }

  async #send(files: LfsFile[]): Promise<string | undefined> {
    // A pointer with no content here may be an older version of the file, which GitHub still has.
    await this.#fetch(files);
    const lacking = await this.#lacking(files);
    if (lacking.length > 0)
      return `only a pointer was written for ${namesOf(lacking)}, and GitHub has no such content; have the file itself written`;
    const oids = [...new Set(files.map(({ oid }) => oid))];
    for (let at = 0; at < oids.length; at += OIDS_IN_A_COMMAND) {
      const failure = await this.remote.runLfs("push", ["--object-id"], oids.slice(at, at + OIDS_IN_A_COMMAND));
      if (failure) return `${failure}; check the repository's LFS quota, and that the job has "contents: write"`;
    }
    return undefined;
  }

  /** Downloads the content that is not here yet. Returns git-lfs's message if it fails. */
  async #fetch(files: LfsFile[]): Promise<string | undefined> {
    const lacking = await this.#lacking(files);
    if (lacking.length === 0) return undefined;
    // git-lfs downloads only the files of a commit, so these get a throwaway one.
    const commit = await this.repo.objects.commitFiles({
      parent: undefined,
      files: lacking.map(({ oid, id }) => [oid, { id, mode: FILE }]),
      message: "For a download",
      author: RUNNER,
    });
    // The empty patterns override any in .lfsconfig.
    return this.remote.runLfs("fetch", ["--include=", "--exclude="], [commit]);
  }

  async #lacking(files: LfsFile[]): Promise<LfsFile[]> {
    const store = await LfsStore.of(this.repo);
    return files.filter((file) => !store.has(file));
  }
}
