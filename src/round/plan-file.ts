import { createHash } from "node:crypto";
import { posix } from "node:path";
import type { Committer } from "../git/objects.ts";
import type { Repository } from "../git/repository.ts";
import type { Ledger } from "../ledger/format.ts";
import { UsageError } from "../model/errors.ts";
import type { Loop } from "../model/loop.ts";
import { freeze, openItems } from "../plan/items.ts";
import { parseChecklist, parsePlan } from "../plan/parse-plan.ts";
import { tickAll } from "../plan/tick.ts";

/** The source of a plan that is the task's own checklist. Any other source is a path in the project. */
export const ISSUE = "issue";

const hashOf = (content: Buffer | string) => createHash("sha256").update(content).digest("hex").slice(0, 16);

/**
 * Where the task's spec or plan is, relative to the project: in a folder of its own, so that no task takes an earlier
 * one's file for its work, unless the repository keeps one in .dmx/ for loops of its own.
 */
export async function documentPath(
  repo: Repository,
  { task, head }: Ledger,
  loop: Loop,
  name: "spec.md" | "tasks.md",
): Promise<string> {
  const [own, shared] = [`.dmx/jobs/${task.id}/${name}`, `.dmx/${name}`];
  const has = (path: string) => repo.objects.entry(head, posix.join(task.directory, path));
  if (await has(own)) return own;
  const isBundled = loop.from === "bundled" && loop.writesPlan;
  return !isBundled && ((await has(shared)) || loop.from.startsWith(".dmx/")) ? shared : own;
}

/** Freezes the loop's plan in the ledger, or replaces it if a person has edited it. Throws before any agent runs. */
export async function freezePlan(repo: Repository, ledger: Ledger, loop: Loop): Promise<void> {
  if (!loop.plan) return;
  const { task, plan: previous } = ledger;
  const named = loop.plan.source ?? previous?.source;
  const path = posix.normalize(named ?? (await documentPath(repo, ledger, loop, "tasks.md")));
  const fullPath = posix.join(task.directory, path);
  const bytes = named === ISSUE ? undefined : await repo.objects.file(ledger.head, fullPath);
  const checklist = bytes || (named && named !== ISSUE) ? [] : parseChecklist(task.text);
  if (!bytes && checklist.length === 0) {
    const cause =
      named === ISSUE
        ? 'the task\'s text has no checklist; add items such as "- [ ] Parse offsets"'
        : `the plan ${path} is missing; commit it in the project, or name another with "plan"`;
    throw new UsageError(`${loop.plan.at}: ${cause}`);
  }

  const source = bytes ? path : ISSUE;
  const version = hashOf(bytes ?? JSON.stringify(checklist));
  if (previous?.source === source && previous.version === version) return;
  // A planning agent may have written the file, and its ticks close nothing. While this loop runs, none can touch it.
  const lastAtWork = ledger.rounds.findLast(({ attempts }) => attempts.length > 0);
  const byPerson =
    !bytes ||
    !lastAtWork ||
    (previous?.source === source && lastAtWork.loop === loop.name) ||
    !!(await repo.objects.file(task.start, fullPath))?.equals(bytes);
  ledger.plan = freeze(source, version, bytes ? parsePlan(path, bytes) : checklist, previous, byPerson);
}

/** Once every item is closed, ticks the plan's file in a commit of its own. Returns whether the head moved. */
export async function tickIfDone({ objects }: Repository, ledger: Ledger, commit: Committer): Promise<boolean> {
  const { plan, task, head } = ledger;
  if (!plan || plan.source === ISSUE || openItems(plan).length > 0) return false;
  const path = posix.join(task.directory, plan.source);
  const [entry, bytes] = [await objects.entry(head, path), await objects.file(head, path)];
  const ticked = bytes && tickAll(plan.source, bytes);
  if (!entry || !ticked || ticked.equals(bytes)) return false;
  const tree = await objects.editTree(await objects.treeId(head), [
    [path, { ...(await objects.writeFile(ticked)), mode: entry.mode }],
  ]);
  ledger.head = await commit({ tree, parents: [head], message: "Tick the plan's items" });
  plan.version = hashOf(ticked);
  return true;
}
