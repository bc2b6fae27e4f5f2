import { openEdits, originalVersions } from "../guard/reference.ts";
import { dayInClone } from "../ledger/day/in-clone.ts";
import { type DayAccount, DayRecord } from "../ledger/day/record.ts";
import type { Ledger } from "../ledger/format.ts";
import { baseOf, currentRound } from "../ledger/queries.ts";
import { LeaseLost, type LedgerStore, PushRefused } from "../ledger/store.ts";
import type { Listener } from "../model/events.ts";
import type { Ending } from "../model/outcome.ts";
import type { Environment } from "../process/environment.ts";
import { classifierFor } from "../round/classifier.ts";
import { ROUND_TIME_IS_UP, type RoundContext } from "../round/context.ts";
import { documentsOf } from "../round/plan-file.ts";
import type { Candidate, Submission } from "../round/rules/submission.ts";
import { runRound } from "../round/run-round.ts";
import { TurnJournal } from "../round/turn-journal.ts";
import { validate } from "../round/validate.ts";
import { duration } from "../text/format.ts";
import type { Checkout } from "../workspace/checkout.ts";
import { cleanUp } from "../workspace/clean-up.ts";
import { Workspace } from "../workspace/workspace.ts";
import type { Tools } from "./find-tools.ts";
import type { Order, Worker } from "./host.ts";

export interface WorkOrder extends Order, Pick<RoundContext, "assignedItem"> {
  tools: Tools;
}

/** Runs the round in this process, and submits its attempts. */
export async function work(order: WorkOrder, worker: Worker): Promise<Submission> {
  const ending = await runInWorkspace(order, worker);
  const { tree, changed } = await headOfRound(order.store);
  // In a resumed round, the baseline may have run on later files than those at the round's start.
  const isBaseline = tree === currentRound(order.store.ledger).baseline?.tree;
  const candidates: Candidate[] = [{ item: 0, state: "merged", ending }];
  return { from: "this-process", candidates, tree, changed: changed && !isBaseline, undone: [] };
}

/** The head's tree, and whether that differs from the one that the round began with. */
export async function headOfRound({ repo, ledger }: LedgerStore): Promise<Pick<Submission, "tree" | "changed">> {
  const tree = await repo.objects.treeId(ledger.head);
  // After a force-push, this clone may not have the commit that the round began with.
  const atStart = await repo.objects.read(`${currentRound(ledger).start}^{tree}`);
  return { tree, changed: tree !== atStart?.id };
}

/** Opens a workspace on the ledger's head, and runs the ledger's last round in it, within the round's time limit. */
export async function runInWorkspace(order: WorkOrder, worker: Worker): Promise<Ending> {
  const { store, loop } = order;
  const emit: Listener = (event) => {
    if (event.kind === "host-refused") store.record({ type: "hosts-refused", hosts: [event] });
    return worker.observe(event, store.ledger);
  };
  // Not AbortSignal.timeout: inside AbortSignal.any, Node can collect that as garbage, and it then never fires.
  const clock = new AbortController();
  const signal = AbortSignal.any([worker.signal, clock.signal]);
  let checkout: Checkout | undefined;
  try {
    checkout = await worker.checkOut(store);
    setTimeout(() => clock.abort(ROUND_TIME_IS_UP), loop.limits.roundMs).unref();
    const given = { ...methodsOf(worker, store), day: dayOf(order, worker), imageFolder: worker.imageFolder };
    return await runOn(checkout, order, { ...given, signal, emit });
  } catch (error) {
    if (error instanceof LeaseLost) throw error;
    if (error instanceof PushRefused) return { outcome: "publish_error", reason: error.message, interrupted: true };
    if (worker.signal.aborted) return { outcome: "stopped", reason: String(worker.signal.reason), interrupted: true };
    if (!signal.aborted) throw error;
    return { outcome: "timeout", reason: `the round's time limit of ${duration(loop.limits.roundMs)} ran out` };
  } finally {
    await cleanUp(emit, () => checkout?.close());
  }
}

function methodsOf(worker: Worker, store: LedgerStore): Pick<RoundContext, "commit" | "checkpoint"> {
  return { commit: worker.commit.bind(worker), checkpoint: worker.checkpoint.bind(worker, store) };
}

function dayOf({ store, loop }: Order, worker: Worker): DayAccount | undefined {
  const { dayUsd } = loop.limits;
  if (dayUsd === undefined) return undefined;
  return worker.dayAccount?.(dayUsd) ?? new DayRecord(dayInClone(store.repo), dayUsd);
}

async function runOn(
  checkout: Checkout,
  { store, loop, tools, assignedItem }: WorkOrder,
  given: Pick<RoundContext, "commit" | "checkpoint" | "day" | "imageFolder" | "signal" | "emit">,
): Promise<Ending> {
  const { signal, emit } = given;
  const { task } = store.ledger;
  const documents = await documentsOf(store, loop);
  const classifier = await classifierFor(store, loop);
  const agents = [...tools.workers.levels, ...tools.workers.fallbacks];
  const journal = new TurnJournal(store, checkout.repo.stateDir, agents);

  journal.noteUnfinishedAgent();
  const workspace = await Workspace.open(checkout, {
    name: task.id,
    directory: task.directory,
    baseBranch: task.base,
    env: tools.env,
    useBubblewrap: tools.sandbox.usable,
    agents: [...agents, ...(tools.reviewer ? [tools.reviewer] : [])],
    variables: () => loopVariables(store.ledger),
    validate: (...run) => validate({ store, loop, documents }, ...run),
    hasEditedTestSettings: () => hasEditedTestSettings(store),
    loop,
    signal,
    emit,
  });
  try {
    if (tools.sandbox.notice) await emit({ kind: "notice", text: tools.sandbox.notice });
    for (const text of tools.notices ?? []) await emit({ kind: "notice", text });
    for (const text of loop.notices) await emit({ kind: "notice", text, isWarning: true });
    if (tools.warning) await emit({ kind: "notice", text: tools.warning, isWarning: true });
    const context = { store, loop, workspace, journal, classifier, documents, assignedItem, ...given };
    return await runRound(context, tools.workers, tools.reviewer);
  } finally {
    await cleanUp(emit, async () => {
      // If this fails, the workspace's folders stay for the next run to read.
      journal.noteUnfinishedAgent();
      await workspace.close();
    });
  }
}

function loopVariables(ledger: Ledger): Environment {
  const { number, attempts } = currentRound(ledger);
  return {
    LOOP_ROUND: String(number),
    LOOP_ATTEMPT: String(attempts.length),
    LOOP_ITEM: String(attempts.at(-1)?.item ?? ""),
    LOOP_BASE_SHA: baseOf(ledger),
  };
}

async function hasEditedTestSettings({ repo, ledger }: LedgerStore): Promise<boolean> {
  const settings = (await openEdits(repo, ledger)).filter(({ kind }) => kind === "setting");
  return (await originalVersions(repo, settings)).size > 0;
}
