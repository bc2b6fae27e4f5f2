import { changesBetween, isAncestor, mergeBase } from "../../git/history.ts";
import type { Repository } from "../../git/repository.ts";
import type { Ledger } from "../../ledger/format.ts";
import { awaitsApproval, baseOf, currentRound } from "../../ledger/queries.ts";
import { nextCommands } from "../../report/next-commands.ts";
import { roundEndText } from "../../report/round-end.ts";
import { changesBeyondDocuments, gateDocuments } from "../../round/gate-documents.ts";
import { openGates } from "../../round/rules/edited-gate.ts";
import { baseBranchOf, mergeCommand } from "./base-branch.ts";
import { taskCommand } from "./command-line.ts";
import type { LocalProject } from "./project.ts";

/** What `run` and `resume` end with: the files, the agent's summary, the evidence, and the commands for what comes next. */
export async function describeRoundEnd(project: LocalProject, ledger: Ledger): Promise<string> {
  const { repo, secrets } = project;
  const { task, head } = ledger;
  const base = await baseBranchOf(repo, ledger);
  const changes = await changesBetween(repo, await startOfChange(repo, ledger, base), head);
  const [gate] = openGates(ledger);
  const documents = gate && awaitsApproval(ledger) ? await gateDocuments(repo, ledger, gate) : [];
  const editable = changes.flatMap(({ path, after }) => (after && documents.includes(path) ? path : []));
  const hasEditAtGate =
    !!gate &&
    currentRound(ledger).kind === "verify" &&
    (await changesBeyondDocuments(repo, ledger, gate, head)).length === 0;

  const commands = [];
  for (const { purpose, args } of nextCommands(ledger, hasEditAtGate)) {
    if (args === "merge") commands.push(await toMerge(project, ledger, base, purpose));
    // Only a task that began on this machine can be discarded here.
    else if (args[0] !== "discard" || !ledger.conversation)
      commands.push({ purpose, line: taskCommand(project, task.id, ...args) });
  }
  return secrets.mask(roundEndText(ledger, { changes, editable, commands }));
}

/** The person may have merged the base into the branch, or rebased onto it. What that brought is not the task's change. */
async function startOfChange(repo: Repository, ledger: Ledger, base: string | undefined): Promise<string> {
  const start = baseOf(ledger);
  const fork = base && (await mergeBase(repo, `refs/heads/${base}`, ledger.head));
  return fork && fork !== ledger.head && !(await isAncestor(repo, fork, start)) ? fork : start;
}

async function toMerge(project: LocalProject, ledger: Ledger, base: string | undefined, purpose: string) {
  const line = await mergeCommand(project, ledger, base);
  return { purpose: base ? purpose : `${purpose}, from the branch that is to get the work`, line };
}
