import { Repository } from "../../git/repository.ts";
import { FileReader } from "./file-reader.ts";
import { PLACEHOLDER } from "./our-action.ts";

/** Which of these files still need something from the user. They may be from an earlier `init`. */
export async function stateOfFiles(root: string, paths: string[]) {
  const repo = await Repository.open(root, { ...process.env });
  try {
    const untracked = async (...flags: string[]) => {
      const listed = (await repo.text(["ls-files", "-z", "--others", ...flags, "--", ...paths])).split("\0");
      return paths.filter((path) => listed.includes(path));
    };
    const reader = new FileReader(root);
    return {
      untracked: await untracked(),
      ignored: await untracked("--ignored", "--exclude-standard"),
      withPlaceholder: paths.flatMap((path) => reader.read(path, (text) => (text.includes(PLACEHOLDER) ? [path] : []))),
    };
  } finally {
    await repo.close();
  }
}
