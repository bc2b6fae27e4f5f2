import { posix } from "node:path";
import type { ProjectFiles } from "../model/loop.ts";
import type { Repository } from "./repository.ts";

const LINK = "120000";

/** A project's files as a commit holds them. A project in a subfolder shares the repository's `.github`. */
export function filesAt({ objects }: Repository, commit: string, directory: string): ProjectFiles {
  const places = (path: string) => [
    ...new Set([posix.join(directory, path), ...(path.startsWith(".github/") ? [path] : [])]),
  ];
  const entries = (folder: string) => objects.entries(`${commit}:${folder === "." ? "" : folder}`);

  async function follow(path: string, links = 0): Promise<Buffer | undefined> {
    const content = await objects.file(commit, path);
    if (!content || (await entries(posix.dirname(path))).get(posix.basename(path))?.mode !== LINK) return content;
    const target = posix.join(posix.dirname(path), content.toString());
    return links < 8 && !target.startsWith("..") ? follow(target, links + 1) : undefined;
  }

  return {
    async read(path) {
      return (await Promise.all(places(path).map((place) => follow(place)))).find(Boolean);
    },
    async list(folder) {
      const found = await Promise.all(places(folder).map(entries));
      return [...new Set(found.flatMap((names) => [...names.keys()]))];
    },
  };
}
