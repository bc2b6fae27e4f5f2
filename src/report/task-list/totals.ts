import type { Spend } from "../../ledger/spend.ts";
import { groupBy } from "../../model/lists.ts";
import { sumOfSpends } from "./costs.ts";
import type { ListedTask } from "./listed-task.ts";

export interface Tally {
  tasks: number;
  /** The tasks that have passed or failed. The pass rate is `passed` out of these. */
  decided: number;
  passed: number;
  /** On all of its tasks, so the cost of a pass includes the failures. */
  spend: Spend;
}

export interface Totals extends Tally {
  /** The one with the most tasks comes first. */
  agents: (Tally & { agent: string })[];
  /** What belongs to no agent, such as reviews. */
  otherSpend: Spend;
}

const hasPassed = ({ standing }: ListedTask) => standing.state === "passed";
const isDecided = (task: ListedTask) => hasPassed(task) || task.standing.state === "failed";

/**
 * A task counts for each agent that made an attempt in it, and each is charged for its own attempts. Only the one that
 * made the last change gets the pass.
 */
export function totalsOf(tasks: readonly ListedTask[]): Totals {
  const shares = tasks.flatMap((task) => Array.from(task.spendByAgent, ([agent, spend]) => ({ task, agent, spend })));
  const agents = Array.from(
    groupBy(shares, ({ agent }) => agent),
    ([agent, own]) => ({
      agent,
      tasks: own.length,
      decided: own.filter(({ task }) => isDecided(task)).length,
      passed: own.filter(({ task }) => hasPassed(task) && task.lastAgent === agent).length,
      spend: sumOfSpends(own.map(({ spend }) => spend)),
    }),
  );
  return {
    tasks: tasks.length,
    decided: tasks.filter(isDecided).length,
    passed: tasks.filter(hasPassed).length,
    spend: sumOfSpends(tasks.map(({ spend }) => spend)),
    agents: agents.sort((one, other) => other.tasks - one.tasks || one.agent.localeCompare(other.agent)),
    otherSpend: sumOfSpends(tasks.map(({ otherSpend }) => otherSpend)),
  };
}
