import type { CheckRun } from "../checks/run-check.ts";
import type { Marker } from "../checks/run-checks.ts";
import { everyAddedTestAsserts, failsOnlyOnCoverage } from "../evidence/coverage.ts";
import { failsOnlyLike } from "../evidence/known-failures.ts";
import type { TreeEntry } from "../git/objects.ts";
import { changedTestFiles } from "../guard/changed-tests.ts";
import { isGreen, unmet } from "../model/verdict.ts";
import type { RunOptions } from "../workspace/check-runner.ts";
import type { Workspace } from "../workspace/workspace.ts";
import type { GreenHead } from "./confirmer.ts";

type Originals = ReadonlyMap<string, TreeEntry | null>;

/**
 * Runs earlier versions of the tests and settings on the new code. Undefined if they are the head's, or if edits are
 * allowed. `headRuns` tell which failures are excused.
 */
export async function runReference(
  head: GreenHead,
  workspace: Workspace,
  headRuns: readonly CheckRun[],
  { originals = head.originals, ...options }: RunOptions & { originals?: Originals } = {},
): Promise<CheckRun[] | undefined> {
  const { checkout } = workspace;
  const reference = await checkout.repo.objects.editTree(head.tree, originals);
  if (reference === head.tree || head.loop.tests.changes === "allow") return undefined;
  await head.emit({ kind: "notice", text: "confirming with the tests and their settings as they were" });
  const editsSettings = [...originals.keys()].some((path) => head.classifier.kindOf(path) === "setting");
  const excusesCoverage =
    !editsSettings &&
    everyAddedTestAsserts(await changedTestFiles(checkout.repo, reference, head.tree, head.classifier));
  const likeHead = excusedAsOn(headRuns);
  const mark: Marker = (run) =>
    excusesCoverage && failsOnlyOnCoverage(run) ? { ...run, excused: true } : likeHead(run);
  return checkout.withTree(reference, () =>
    runAgainIfRed(head, workspace, { ...options, logFolder: "reference", mark }),
  );
}

/** Excuses only what still fails on the head. A known failure that the head no longer has may have been edited away. */
export function excusedAsOn(headRuns: readonly CheckRun[]): Marker {
  return (run) => {
    const onHead = headRuns.find(({ name, excused }) => excused && name === run.name);
    return onHead && failsOnlyLike(run, onHead) ? { ...run, excused: true, againstBase: onHead.againstBase } : run;
  };
}

/** For a run whose failure would hold the change. Nobody is told of a hold after one unlucky run. */
export async function runAgainIfRed(
  { emit }: GreenHead,
  { checks }: Workspace,
  options: RunOptions,
): Promise<CheckRun[]> {
  const first = await checks.checkAfresh(options);
  if (isGreen(first) || unmet(first).some(({ verdict }) => verdict === "error")) return first;
  await emit({ kind: "notice", text: "running that again, in case it was bad luck" });
  return checks.checkAfresh(options);
}
