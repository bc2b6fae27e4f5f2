import type { Repository } from "./repository.ts";

const HEADS = "refs/heads/";
const RENAMED = /^Branch: renamed refs\/heads\/(\S+) to /;
const COPIED = /^Branch: copied /;

/** What git's reflog says of one local branch. */
export interface BranchLog {
  branch: string;
  /** Each name that it has had, oldest first. The last is its name now. */
  names: string[];
  /** Each commit that it has been at. */
  commits: Set<string>;
  /** Whether untilgreen made it, under its first name. */
  isMadeByUs: boolean;
}

interface Entry {
  commit: string;
  message: string;
}

/** Reads the reflogs of all local branches, or of one, with a single git process. A branch with none is left out. */
export async function readBranchLogs(repo: Repository, only?: string): Promise<BranchLog[]> {
  const which = only === undefined ? `--glob=${HEADS}*` : HEADS + only;
  const text = await repo.answer(["log", "--walk-reflogs", "--no-show-signature", "--format=%gD %H %gs", which, "--"]);
  const entries = new Map<string, Entry[]>();
  for (const [, branch = "", commit = "", message = ""] of text?.matchAll(
    /^refs\/heads\/(\S+)@\{\d+\} (\w+) ?(.*)$/gm,
  ) ?? []) {
    if (!entries.has(branch)) entries.set(branch, []);
    entries.get(branch)?.push({ commit, message });
  }
  return Array.from(entries, ([branch, newestFirst]) => branchLogOf(branch, newestFirst.reverse()));
}

function branchLogOf(branch: string, oldestFirst: Entry[]): BranchLog {
  // `git branch --copy` copies the reflog too. What it holds from before the copy is another branch's past.
  const copiedAt = oldestFirst.findLastIndex(({ message }) => COPIED.test(message));
  const own = oldestFirst.slice(Math.max(0, copiedAt));
  return {
    branch,
    names: [...own.flatMap(({ message }) => RENAMED.exec(message)?.[1] ?? []), branch],
    commits: new Set(own.map(({ commit }) => commit)),
    isMadeByUs: own[0]?.message === "untilgreen",
  };
}
