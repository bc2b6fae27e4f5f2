import type { Repository } from "./repository.ts";

/** The first version that has `merge-tree --write-tree`. */
export const OLDEST_GIT = "2.38";

export async function gitVersion(repo: Repository): Promise<string | undefined> {
  return (await repo.answer(["version"]))?.match(/\d+\.\d+(\.\d+)?/)?.[0];
}

/** The parts of origin's address, without the password that it may hold. */
export async function originOf(repo: Repository): Promise<{ host: string; owner: string; repo: string } | undefined> {
  const url = await repo.answer(["remote", "get-url", "origin"]);
  const parts = url?.match(/^(?:\w+:\/\/)?(?:[^/]*@)?([\w.-]+)(?::\d+)?[:/]([\w-][\w.-]*)\/([\w.-]+?)(?:\.git)?\/?$/);
  if (!parts) return undefined;
  const [, host = "", owner = "", name = ""] = parts;
  return { host: host.toLowerCase(), owner, repo: name };
}
