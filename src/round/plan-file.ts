import { createHash } from "node:crypto";
import { posix } from "node:path";
import type { Committer } from "../git/objects.ts";
import type { Repository } from "../git/repository.ts";
import type { Ledger, Task } from "../ledger/format.ts";
import { currentRound, lastRoundWithAttempts } from "../ledger/queries.ts";
import type { LedgerStore } from "../ledger/store.ts";
import { UsageError } from "../model/errors.ts";
import type { Loop } from "../model/loop.ts";
import { freeze, openItems } from "../plan/items.ts";
import { fileOfPlan, parseChecklist, parsePlan } from "../plan/parse-plan.ts";
import { tickBuiltItems } from "../plan/tick.ts";
import type { Documents, RoundContext } from "./context.ts";
import { oldCodeOf } from "./old-code.ts";

/** The source of a plan that is the task's own checklist. Any other source is a path in the project. */
export const ISSUE = "issue";

const hashOf = (content: Buffer | string) => createHash("sha256").update(content).digest("hex").slice(0, 16);

/** The file of the frozen plan, unless this loop's agent is the one that writes it. */
export function frozenPlanFile({ plan }: Ledger, loop: Loop): string | undefined {
  return plan && plan.source !== ISSUE && !loop.writesPlan ? fileOfPlan(plan.source) : undefined;
}

export async function documentsOf({ repo, ledger }: LedgerStore, loop: Loop): Promise<Documents> {
  const plan = frozenPlanFile(ledger, loop) ?? (await documentPath(repo, ledger, loop, "tasks.md"));
  return { spec: await documentPath(repo, ledger, loop, "spec.md"), plan };
}

type DocumentName = "spec.md" | "tasks.md";

export function documentPlaces({ id }: Task, name: DocumentName): [own: string, shared: string] {
  return [`.dmx/jobs/${id}/${name}`, `.dmx/${name}`];
}

/**
 * Where the task's spec or plan is, relative to the project. Each task has a folder of its own, so that it does not
 * pick up an earlier task's file. A repository's own loops use the shared file in .dmx/ instead.
 */
async function documentPath(repo: Repository, { task, head }: Ledger, loop: Loop, name: DocumentName): Promise<string> {
  const [own, shared] = documentPlaces(task, name);
  const has = (path: string) => repo.objects.file(head, posix.join(task.directory, path));
  if (await has(own)) return own;
  const isBundled = loop.from === "bundled" && loop.writesPlan;
  return !isBundled && ((await has(shared)) || loop.from.startsWith(".dmx/")) ? shared : own;
}

/** Copies the loop's plan into the ledger, and again if its source has been edited. Throws if there is none. */
export async function freezePlan(store: LedgerStore, loop: Loop): Promise<void> {
  if (!loop.plan) return;
  const { repo, ledger } = store;
  const { task, plan: previous } = ledger;
  const named = loop.plan.source ?? previous?.source;
  const path = posix.normalize(named ?? (await documentPath(repo, ledger, loop, "tasks.md")));
  const fullPath = posix.join(task.directory, fileOfPlan(path));
  const bytes = named === ISSUE ? undefined : await repo.objects.file(ledger.head, fullPath);
  const checklist = bytes || (named && named !== ISSUE) ? { items: [], notices: [] } : parseChecklist(task.text);
  if (!bytes && checklist.items.length === 0) {
    const cause =
      named === ISSUE
        ? 'the task\'s text has no checklist; add items such as "- [ ] Parse offsets"'
        : `the plan ${fileOfPlan(path)} is missing; commit it in the project, or name another with "plan"`;
    throw new UsageError(`${loop.plan.at}: ${cause}`);
  }

  const source = bytes ? path : ISSUE;
  const version = hashOf(bytes ?? JSON.stringify(checklist.items));
  if (previous?.source === source && previous.version === version) return;
  // Only a person's ticks close an item. An earlier stage's agent may have written the file, but this loop's cannot.
  const lastAtWork = lastRoundWithAttempts(ledger);
  const byPerson =
    !bytes ||
    !lastAtWork ||
    (previous?.source === source && lastAtWork.loop === loop.name) ||
    !!(await repo.objects.file(await oldCodeOf(repo, ledger), fullPath))?.equals(bytes);
  const plan = freeze(source, version, bytes ? parsePlan(path, bytes) : checklist, previous, byPerson);
  store.record({ type: "plan-changed", plan });
}

/** Once every item is closed, ticks the plan's file in a commit of its own. Returns whether the head moved. */
export async function tickPlanFile(store: LedgerStore, loop: Loop, commit: Committer): Promise<boolean> {
  const { objects } = store.repo;
  const { plan, task, head } = store.ledger;
  if (!loop.plan || currentRound(store.ledger).kind !== "work") return false;
  if (!plan || plan.source === ISSUE || openItems(plan).length > 0) return false;
  const path = posix.join(task.directory, fileOfPlan(plan.source));
  const [entry, bytes] = [await objects.entry(head, path), await objects.file(head, path)];
  const ticked = bytes && tickBuiltItems(plan, bytes);
  if (!entry || !ticked || ticked.equals(bytes)) return false;
  const tree = await objects.editTree(await objects.treeId(head), [
    [path, { ...(await objects.writeFile(ticked)), mode: entry.mode }],
  ]);
  const draft = { tree, parents: [head], message: "Tick the plan's items", signOff: loop.pullRequest.signOff };
  store.record(
    { type: "head-moved", head: await commit(draft) },
    { type: "plan-changed", plan: { ...plan, version: hashOf(ticked) } },
  );
  return true;
}

/** As `tickPlanFile`, in a running round. A work job that has an item leaves the ticking to a later round. */
export async function tickPlanInWorkspace(context: RoundContext): Promise<boolean> {
  const { store, loop, commit, assignedItem } = context;
  const { checkout } = context.workspace;
  if (assignedItem !== undefined || !(await tickPlanFile(store, loop, commit))) return false;
  const { head } = store.ledger;
  await context.checkpoint("Plan ticked", checkout.refsToMove(head));
  await checkout.replaceFiles(head);
  await checkout.setHead(head);
  return true;
}
