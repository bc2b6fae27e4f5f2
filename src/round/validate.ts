import { join } from "node:path";
import type { CheckBench, CheckRun } from "../checks/run-check.ts";
import { runValidators } from "../checks/validators/run-validators.ts";
import { baseOf } from "../ledger/queries.ts";
import type { RoundContext } from "./context.ts";

/** The verdicts that follow the commands': the validators', or the stand-in for a loop that only a person can judge. */
export async function validate(
  context: RoundContext,
  tree: string,
  earlier: CheckRun[],
  bench: CheckBench,
): Promise<CheckRun[]> {
  const {
    loop,
    repo,
    round,
    folders,
    documents,
    store: { ledger },
  } = context;
  const { task } = ledger;
  const input = {
    repo,
    tree,
    base: baseOf(ledger),
    directory: task.directory,
    goal: loop.goal,
    outputs: Object.assign(
      {},
      ...ledger.rounds.filter((other) => other.loop === round.loop).map(({ outputs }) => outputs),
    ),
    context: {
      job_id: task.id,
      task_id: task.id,
      loop_name: loop.name,
      branch: task.branch,
      ticket_ref: task.number ? `#${task.number}` : "",
      spec_path: documents.spec,
      tasks_path: documents.plan,
    },
    scriptDir: join(folders.bin, "validators"),
  };
  const runs = loop.validators.length > 0 ? await runValidators(loop.validators, input, earlier, bench) : [];
  if ([...earlier, ...runs].some(({ required }) => required)) return runs;
  return [
    ...runs,
    {
      name: "human_gate",
      required: true,
      verdict: "passed",
      durationMs: 0,
      note: "a person's approval stands in for a required check",
    },
  ];
}
