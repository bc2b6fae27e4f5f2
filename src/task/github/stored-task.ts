import { TASKS } from "../../git/own-refs.ts";
import type { GitHub } from "../../github/client.ts";
import { commitAt, fileAt } from "../../github/lookups.ts";
import type { Ledger } from "../../ledger/format.ts";
import { parseLedger } from "../../ledger/parse.ts";
import type { Subject } from "./requests/task-ids.ts";

// For the app and for a run that only relays, which have no clone and so find a task through the API.

export interface Pull {
  number: number;
  body: string | null;
  head: { ref: string; sha: string; repo: { full_name: string } | null };
  base: { ref: string; repo: { full_name: string } };
}

/** `head.repo` is null when the fork has been deleted. */
export const isFork = ({ head, base }: Pull) => head.repo?.full_name !== base.repo.full_name;

export function subjectOf(pull: Pull): Subject {
  const branches = { branch: pull.head.ref, base: pull.base.ref, fork: isFork(pull) };
  return { number: pull.number, body: pull.body ?? "", pull: branches };
}

/** A ledger without its additions, which only a report needs, and the commit that holds both. */
export interface StoredTask {
  ledger: Ledger;
  commit: string;
}

export async function fetchStoredTask(github: GitHub, id: string): Promise<StoredTask | undefined> {
  const commit = await commitAt(github, TASKS + id);
  if (!commit) return undefined;
  return { commit, ledger: parseLedger(await fileAt(github, commit, "ledger.json"), TASKS + id) };
}
