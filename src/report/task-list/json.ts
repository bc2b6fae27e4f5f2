import { roundedUsd } from "../../ledger/spend.ts";
import { isPartlyUnknown } from "./costs.ts";
import type { TaskList } from "./listed-task.ts";
import { type Tally, totalsOf } from "./totals.ts";

/** The public JSON of `list`. Fields may be added, but never renamed or removed. */
export function listJson({ tasks, unreadable }: TaskList) {
  const totals = totalsOf(tasks);
  const nothing = { title: null, branch: null, outcome: null, evidence: null, cost_usd: null };
  return {
    tasks: [
      ...tasks.map(({ id, title, branch, outcome, evidence, spend }) => {
        return { id, title, branch, outcome, evidence, cost_usd: spend.usd };
      }),
      ...unreadable.map(({ id, problem }) => ({ id, ...nothing, problem })),
    ],
    totals: { ...tallyJson(totals), agents: totals.agents.map((one) => ({ agent: one.agent, ...tallyJson(one) })) },
  };
}

function tallyJson({ tasks, decided, passed, spend }: Tally) {
  return {
    tasks,
    passed,
    pass_rate: decided > 0 ? Number((passed / decided).toFixed(4)) : null,
    cost_usd: spend.usd,
    cost_per_pass_usd: spend.usd !== null && passed > 0 ? roundedUsd(spend.usd / passed) : null,
    cost_is_partial: isPartlyUnknown(spend),
  };
}
