import { basename } from "node:path";
import type { SettingsChange } from "../../config/settings.ts";
import { localAuthor } from "../../git/history.ts";
import { RUNNER } from "../../git/own-refs.ts";
import type { Ledger } from "../../ledger/format.ts";
import { hasKilledAttempt, pendingStage, unfinishedRound } from "../../ledger/queries.ts";
import type { LedgerStore } from "../../ledger/store.ts";
import { UsageError } from "../../model/errors.ts";
import type { RoundRequest } from "../../round/rules/stage.ts";
import { listOf } from "../../text/format.ts";
import { IgnoredFileTracker } from "../../workspace/ignored-files.ts";
import { clearTaskLocks } from "./after-kill.ts";
import { approveHead, areGateDocuments } from "./approve.ts";
import { localCommitter } from "./committer.ts";
import { laterEditsCommitter } from "./edits-committer.ts";
import { chooseTask, openTask } from "./find-task.ts";
import { type LocalEnding, LocalHost } from "./host.ts";
import { type InitFiles, leavingOut, otherThan, readInitFiles } from "./init-files.ts";
import type { LocalTask } from "./local-task.ts";
import { applySettings, newSettings } from "./new-settings.ts";
import { PersonsCheckout } from "./persons-checkout.ts";
import type { LocalRun } from "./project.ts";
import { dirtyTree } from "./start.ts";
import { readTaskRecord, type TaskRecord, tryTaskLock } from "./task-record.ts";

export interface Resumption {
  /** The task's id or branch. */
  task?: string;
  feedback: string;
  approve: boolean;
  allowDirty: boolean;
  /** These replace the task's settings from now on. */
  settings: SettingsChange;
}

/** `untilgreen resume`: goes on with a task, in the round that was interrupted or else in a new one. */
export async function resumeTask(run: LocalRun, asked: Resumption): Promise<LocalEnding> {
  const { repo } = run;
  const chosen = await chooseTask(run, asked.task);
  const { id } = chosen.ledger.task;
  const lock = tryTaskLock(repo, id);
  if ("holder" in lock)
    throw new UsageError(`another untilgreen (process ${lock.holder}) is working on ${id}; wait for it`);
  try {
    // The last holder may have written the ledger after we first read it.
    const store = (await openTask(run, id)) ?? chosen;
    if (lock.inherited || unfinishedRound(store.ledger)) await clearTaskLocks(repo, store.ledger.task);
    const [record, commit] = [recordOf(store), localCommitter(run)];
    return await PersonsCheckout.with(run, (checkout) =>
      goOn(run, { store, record, checkout, commit }, asked, lock.inherited),
    );
  } finally {
    lock.release();
  }
}

/** The first release kept no record, and ran every task in place. Such a task's work and ignored files are still there. */
function recordOf({ repo, ledger }: LedgerStore): TaskRecord {
  const inPlace = IgnoredFileTracker.hasRecord(repo.stateDir, ledger.task.id);
  return readTaskRecord(repo, ledger.task.id) ?? { inPlace, noSwitch: false };
}

async function goOn(run: LocalRun, task: LocalTask, asked: Resumption, wasKilled: boolean): Promise<LocalEnding> {
  const { store, checkout } = task;
  const { rounds } = store.ledger;
  const host = new LocalHost(run, task);
  if (host.workspace.mayTouchCheckout) await checkout.recover();
  // The kill came after the last round had ended. The person has yet to get its result, and wants no further round.
  if (wasKilled && !unfinishedRound(store.ledger) && !asksForMore(asked)) {
    await host.finishRound();
    return host.run(host.request);
  }
  if (rounds.at(-1)?.result?.final)
    throw new UsageError('this task has ended (failure_handling: fail); start another with "untilgreen run"');

  const uncommitted = await uncommittedPaths(task);
  const initFiles = await refreshInitFiles(run, task, uncommitted);
  const dirty = otherThan(initFiles, uncommitted);
  if (dirty.length > 0) {
    const approvesEdit = asked.approve && (await areGateDocuments(store, dirty));
    if (!approvesEdit && !asked.allowDirty)
      return { result: { ...dirtyTree(dirty), round: rounds.length, branch: store.ledger.task.branch } };
    const message = approvesEdit ? `Edit ${listOf(dirty.map((path) => basename(path)))} before approving` : undefined;
    const commit = leavingOut(run.repo, initFiles, task.commit);
    task.edits = await checkout.commitEdits(laterEditsCommitter(store, commit), message);
  }
  await host.catchUp();
  // This throws for settings that cannot be used, so it comes before an approval is stored.
  const settings = await newSettings(task, asked.settings, run.env);

  const by = ((await localAuthor(run.repo)) ?? RUNNER).replace(/ <.*/, "");
  if (asked.approve && !(await approveHead(host, store, by))) {
    const text = "the feedback and the settings that came with the approval were not stored; give them again with it";
    if (asked.feedback || hasSettings(asked.settings)) await run.observe({ kind: "notice", text });
    return host.run(undefined);
  }
  const request = roundToRun(store.ledger, asked, by, settings.hasOtherChecks);
  // A new round stores these, but only once it is sure to start.
  store.record(...applySettings(store.ledger, settings));
  if (!request && hasSettings(asked.settings)) await store.commit("Settings updated");
  return host.run(request);
}

function asksForMore({ feedback, approve, allowDirty, settings }: Resumption): boolean {
  return !!feedback || approve || allowDirty || hasSettings(settings);
}

const hasSettings = (settings: SettingsChange) => Object.values(settings).some((value) => value !== undefined);

/** The person's uncommitted changes on the task's branch. */
async function uncommittedPaths({ store: { ledger }, record, checkout }: LocalTask): Promise<string[]> {
  // Edits on another branch have nothing to do with the task. After a kill in place, they are the attempt's work.
  if (checkout.firstBranch !== ledger.task.branch || (record.inPlace && hasKilledAttempt(ledger))) return [];
  const dirty = await checkout.dirtyPaths();
  const mayLag = record.inPlace && !ledger.rounds.at(-1)?.result;
  return dirty.length > 0 && mayLag && (await checkout.repairIndexLag()) ? [] : dirty;
}

/** Takes in the person's edits to the uncommitted files from `init`. Returns those that are in the checkout now. */
async function refreshInitFiles(
  run: LocalRun,
  { store, record }: LocalTask,
  uncommitted: string[],
): Promise<InitFiles> {
  // After a kill in place, an edit may be the agent's.
  if (record.inPlace && hasKilledAttempt(store.ledger)) return {};
  const project = { ...run, directory: store.ledger.task.directory };
  const found = await readInitFiles(project, [...uncommitted, ...Object.keys(record.initFiles ?? {})]);
  record.initFiles = { ...record.initFiles, ...found };
  return found;
}

/** The round to run. There is none if an approval has finished the task. */
function roundToRun(ledger: Ledger, asked: Resumption, by: string, hasOtherChecks: boolean): RoundRequest | undefined {
  if (asked.feedback) return { kind: "work", feedback: [{ by, text: asked.feedback }] };
  if (!asked.approve || pendingStage(ledger)) return { kind: "work", feedback: [] };
  // What was approved had passed the old checks, and the result must be about the new ones.
  return hasOtherChecks ? { kind: "verify", feedback: [] } : undefined;
}
