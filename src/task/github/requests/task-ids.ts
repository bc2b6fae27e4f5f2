import { createHash } from "node:crypto";
import type { Ledger } from "../../../ledger/format.ts";
import { slugOf } from "../../../text/format.ts";
import { taskIn } from "../../../text/markers.ts";

export interface Subject {
  number: number;
  body: string;
  pull?: { branch: string; base: string; fork: boolean };
}

export function newTaskId({ number, pull }: Subject): string {
  return `${pull ? "pull" : "issue"}-${number}`;
}

/** The prefix of the ids of all tasks with this key. Different keys can have the same slug, so a hash is added. */
export function taskIdPrefix(key: string): string {
  const slug = slugOf(key);
  return slug === key ? `key-${slug}_` : `key-${slug}-${createHash("sha256").update(key).digest("hex").slice(0, 8)}_`;
}

/** Finds the task that an issue or pull request belongs to. `open` loads a task by id, if it exists. */
export async function findTask<T extends { ledger: Ledger }>(
  subject: Subject,
  open: (id: string) => Promise<T | undefined>,
): Promise<T | undefined> {
  const { number, body, pull } = subject;
  if (!pull) return open(newTaskId(subject));
  if (pull.fork) return undefined;
  // Anyone can write a marker or name a branch, so these ids are only candidates. The ledger must confirm the match.
  const numbered = [...pull.branch.matchAll(/(?<!\d)(\d+)-/g)].slice(0, 2).map(([, issue]) => `issue-${issue}`);
  for (const id of new Set([taskIn(body) ?? [], numbered, newTaskId(subject)].flat())) {
    const found = await open(id);
    const { task, published } = found?.ledger ?? {};
    if (task?.branch === pull.branch && (published?.pull ? published.pull === number : task.base === pull.base))
      return found;
  }
  return undefined;
}
