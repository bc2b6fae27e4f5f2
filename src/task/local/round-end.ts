import { changesBetween } from "../../git/history.ts";
import type { Ledger } from "../../ledger/format.ts";
import { awaitsApproval, baseOf, currentRound } from "../../ledger/queries.ts";
import { nextCommands } from "../../report/next-commands.ts";
import { roundEndText } from "../../report/round-end.ts";
import { changesBeyondDocuments, gateDocuments } from "../../round/gate-documents.ts";
import { openGates } from "../../round/rules/edited-gate.ts";
import { baseBranchOf, mergeCommand } from "./base-branch.ts";
import { type Invocation, taskCommand } from "./command-line.ts";
import type { LocalProject } from "./project.ts";

/** What `run` and `resume` end with: the files, the agent's summary, the evidence, and the commands for what comes next. */
export async function describeRoundEnd(project: LocalProject & Invocation, ledger: Ledger): Promise<string> {
  const { repo, secrets } = project;
  const { task, head } = ledger;
  const changes = await changesBetween(repo, baseOf(ledger), head);
  const [gate] = openGates(ledger);
  const documents = gate && awaitsApproval(ledger) ? await gateDocuments(repo, ledger, gate) : [];
  const editable = changes.flatMap(({ path, after }) => (after && documents.includes(path) ? path : []));
  const isEditRefused =
    !!gate &&
    currentRound(ledger).result?.outcome === "failed" &&
    (await changesBeyondDocuments(repo, ledger, gate, head)).length === 0;

  const commands = [];
  for (const { purpose, args } of nextCommands(ledger, isEditRefused)) {
    if (args === "merge") commands.push(await toMerge(project, ledger, purpose));
    // Only a task that began on this machine can be discarded here.
    else if (args[0] !== "discard" || !ledger.conversation)
      commands.push({ purpose, line: taskCommand(project, task.id, ...args) });
  }
  return secrets.mask(roundEndText(ledger, { changes, editable, commands }));
}

async function toMerge(project: LocalProject & Invocation, ledger: Ledger, purpose: string) {
  const base = await baseBranchOf(project.repo, ledger);
  const line = await mergeCommand(project, ledger, base);
  return { purpose: base ? purpose : `${purpose}, from the branch that is to get the work`, line };
}
