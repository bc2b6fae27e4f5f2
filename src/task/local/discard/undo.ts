import * as shlex from "shlex";
import { RUNNER } from "../../../git/own-refs.ts";
import type { Repository } from "../../../git/repository.ts";
import { type TaskRecord, taskFile } from "../task-record.ts";
import type { Target } from "./find-target.ts";

const RECORD = "record.json";

/** Returns the shell command that brings back the branch and `refs`. It fails before it would overwrite any ref. */
export async function prepareUndo(
  repo: Repository,
  { id, branch }: Target,
  refs: ReadonlyMap<string, string>,
  record: TaskRecord | undefined,
): Promise<string> {
  const { objects } = repo;
  const commits = new Map<string, string>();
  for (const [ref, commit] of refs) if (await objects.commitId(commit)) commits.set(ref, commit);
  // git prunes an unreachable commit two weeks after it was written, which for an old task could be today. But it keeps
  // all that a younger one leads to. So this commit, which no ref holds, starts the two weeks afresh.
  const keeper = await objects.writeCommit({
    tree: await objects.editTree(undefined, [[RECORD, await objects.writeFile(JSON.stringify(record ?? {}))]]),
    parents: [...new Set([...(branch ? [branch.tip] : []), ...commits.values()])],
    message: `Discard ${id}`,
    author: RUNNER,
  });
  const steps = [
    ...(branch ? [`git branch ${shlex.quote(branch.name)} ${branch.tip}`] : []),
    ...Array.from(commits, ([ref, commit]) => `git update-ref ${shlex.quote(ref)} ${commit} ''`),
  ];
  // Without the record, `resume` would take a branch that lacks the latest work for one that the person has rewound.
  if (record) steps.push(`git cat-file blob ${keeper}:${RECORD} > ${shlex.quote(taskFile(repo, id, ".json"))}`);
  return steps.join(" && ");
}
