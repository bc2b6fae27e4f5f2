import type { Repository } from "./repository.ts";

/** The first version that has `merge-tree --write-tree`. */
export const OLDEST_GIT = "2.38";

export async function gitVersion(repo: Repository): Promise<string | undefined> {
  return (await repo.answer(["version"]))?.match(/\d+\.\d+(\.\d+)?/)?.[0];
}

export interface RemoteAddress {
  host: string;
  owner: string;
  repo: string;
}

export async function originOf(repo: Repository): Promise<RemoteAddress | undefined> {
  return partsOfAddress(await repo.answer(["remote", "get-url", "origin"]));
}

/** The parts of a git URL, without the login that it may hold. */
export function partsOfAddress(url: string | undefined): RemoteAddress | undefined {
  const parts = url?.match(/^(?:\w+:\/\/)?(?:[^/]*@)?([\w.-]+)(?::\d+)?[:/]([\w-][\w.-]*)\/([\w.-]+?)(?:\.git)?\/?$/);
  if (!parts) return undefined;
  const [, host = "", owner = "", name = ""] = parts;
  return { host: host.toLowerCase(), owner, repo: name };
}
