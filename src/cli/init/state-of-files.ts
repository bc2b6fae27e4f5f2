import type { Repository } from "../../git/repository.ts";
import { FileReader } from "./file-reader.ts";
import { PLACEHOLDER } from "./our-action.ts";

/** The paths of the files from `init` that still need something from the user. */
export interface StateOfFiles {
  untracked: string[];
  ignored: string[];
  /** These still name OWNER as the account that hosts untilgreen. */
  withPlaceholder: string[];
}

/** The files may be from an earlier `init`. */
export async function stateOfFiles(repo: Repository, paths: string[]): Promise<StateOfFiles> {
  const untracked = async (...flags: string[]) => {
    const listed = (await repo.text(["ls-files", "-z", "--others", ...flags, "--", ...paths])).split("\0");
    return paths.filter((path) => listed.includes(path));
  };
  const reader = new FileReader(repo.root);
  return {
    untracked: await untracked(),
    ignored: await untracked("--ignored", "--exclude-standard"),
    withPlaceholder: paths.flatMap((path) => reader.read(path, (text) => (text.includes(PLACEHOLDER) ? [path] : []))),
  };
}
