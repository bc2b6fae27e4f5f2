import { join } from "node:path";
import { matcherOf } from "../git/patterns.ts";
import { isGreen } from "../model/verdict.ts";
import { listOf } from "../text/format.ts";
import { statsOf } from "../workspace/disk.ts";
import { setAside } from "../workspace/set-aside.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { type Confirmer, failuresOf, type GreenHead } from "./confirmer.ts";
import { excusedAsOn, runAgainIfRed, runReference } from "./reference-run.ts";

/** Do the checks pass without the files outside the commit that an agent may have changed? */
export const ignoredFiles: Confirmer = async (head, workspace, soFar) => {
  const { repo } = workspace.checkout;
  const touched = await touchedFiles(head, workspace);
  if (touched.length === 0) return {};
  await head.emit({ kind: "notice", text: `confirming without ${listOf(touched, 3)}, which the commit does not hold` });
  workspace.checks.setUpAgain();
  return setAside(workspace.checkout, touched, async () => {
    // The reference run must do without these files too. It goes first, before an edited setup script can make more.
    const referenceRuns = await runReference(head, workspace, soFar.runs, { lacksIgnoredFiles: true });
    const runs = await runAgainIfRed(head, workspace, { lacksIgnoredFiles: true, mark: excusedAsOn(soFar.runs) });
    const notRemade = touched.filter((path) => !statsOf(join(repo.root, path)));
    if (isGreen(runs) || notRemade.length === 0) return { runs, referenceRuns };
    const text = `the checks pass only with files that the commit does not hold and setup does not make: ${listOf(notRemade)}`;
    return { holds: [{ kind: "ignored", text, detail: failuresOf(runs, head.loop) }] };
  });
};

async function touchedFiles({ ledger, loop, diff, edits, originals }: GreenHead, workspace: Workspace) {
  const reportsAndHeldOut = loop.checks.flatMap(({ junit = [], heldOut = [] }) => [...junit, ...heldOut]);
  const notIgnoreFiles = diff.split(/^diff --git /m).filter((file) => !/^\S*\.\w*ignore /.test(file));
  const addedLines = notIgnoreFiles.flatMap((file) => file.match(/^\+.*/gm) ?? []).join("\n");
  const editsSettings = edits.some(({ path, kind }) => kind === "setting" && originals.has(path));
  return workspace.ignoredFiles.touched(await workspace.checkout.outsideTheCommit(), {
    ignore: matcherOf(reportsAndHeldOut, ledger.task.directory),
    mentions: (name) => addedLines.includes(name),
    edited: editsSettings ? "settings" : originals.size > 0 ? "tests" : undefined,
  });
}
