import { posix } from "node:path";
import { loadLoop } from "../config/load-loop.ts";
import { changesBetween } from "../git/history.ts";
import { filesAt } from "../git/project-files.ts";
import type { Repository } from "../git/repository.ts";
import type { Ledger, Round } from "../ledger/format.ts";
import { UsageError } from "../model/errors.ts";
import { fileOfPlan } from "../plan/parse-plan.ts";
import { documentPlaces, ISSUE } from "./plan-file.ts";

/** Where the task's spec and plan may be, from the repository's root. A person may edit these at `gate`. */
export async function gateDocuments(repo: Repository, ledger: Ledger, gate: Round): Promise<string[]> {
  const { task, plan } = ledger;
  const named = [plan?.source, await planOfNextStage(repo, ledger, gate)];
  const paths = [
    ...documentPlaces(task, "spec.md"),
    ...documentPlaces(task, "tasks.md"),
    ...named.flatMap((source) => (source && source !== ISSUE ? fileOfPlan(source) : [])),
  ];
  return [...new Set(paths.map((path) => posix.join(task.directory, path)))];
}

/** The files, other than the spec and the plan, in which `commit` differs from what was shown at `gate`. */
export async function changesBeyondDocuments(repo: Repository, ledger: Ledger, gate: Round, commit: string) {
  const documents = await gateDocuments(repo, ledger, gate);
  const changes = await changesBetween(repo, gate.result?.head ?? gate.start, commit);
  return changes.map(({ path }) => path).filter((path) => !documents.includes(path));
}

async function planOfNextStage(repo: Repository, { task }: Ledger, gate: Round): Promise<string | undefined> {
  const loop = gate.result?.next?.loop;
  if (!loop) return undefined;
  try {
    return (await loadLoop(filesAt(repo, gate.rulesFrom, task.directory), { ...task.settings, loop })).plan?.source;
  } catch (error) {
    // What is wrong with that loop is reported when it is to start.
    if (error instanceof UsageError) return undefined;
    throw error;
  }
}
