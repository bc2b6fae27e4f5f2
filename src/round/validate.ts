import { join } from "node:path";
import type { CheckContext, CheckRun } from "../checks/run-check.ts";
import type { ValidatorInput } from "../checks/validators/contract.ts";
import { runValidators } from "../checks/validators/run-validators.ts";
import { baseOf } from "../ledger/queries.ts";
import type { RoundContext } from "./context.ts";

const HUMAN_GATE: CheckRun = {
  name: "human_gate",
  required: true,
  verdict: "passed",
  durationMs: 0,
  note: "a person's approval stands in for a required check",
};

/** Runs the loop's validators after its commands. A loop with no required check at all gets `human_gate` as one. */
export async function validate(
  { store: { repo, ledger }, loop, documents }: Pick<RoundContext, "store" | "loop" | "documents">,
  tree: string,
  earlier: CheckRun[],
  context: CheckContext,
  binDir: string,
): Promise<CheckRun[]> {
  const { task, rounds } = ledger;
  const outputs = rounds.filter((round) => round.loop === loop.name).map((round) => round.outputs);
  const input: ValidatorInput = {
    repo,
    tree,
    base: baseOf(ledger),
    directory: task.directory,
    goal: loop.goal,
    outputs: Object.assign({}, ...outputs),
    context: {
      job_id: task.id,
      task_id: task.id,
      loop_name: loop.name,
      branch: task.branch,
      ticket_ref: task.number ? `#${task.number}` : "",
      spec_path: documents.spec,
      tasks_path: documents.plan,
    },
    scriptDir: join(binDir, "validators"),
  };
  const runs = await runValidators(loop.validators, input, earlier, context);
  return [...earlier, ...runs].some(({ required }) => required) ? runs : [...runs, HUMAN_GATE];
}
