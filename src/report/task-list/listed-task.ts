import type { Ledger } from "../../ledger/format.ts";
import type { UnreadableLedger } from "../../ledger/parse.ts";
import { allAttempts, countedAttempts } from "../../ledger/queries.ts";
import { LOST_JOB, type Spend, spendOf } from "../../ledger/spend.ts";
import { groupBy } from "../../model/lists.ts";
import type { Outcome } from "../../model/outcome.ts";
import type { Secrets } from "../../text/secrets.ts";
import { agentName } from "../agent-name.ts";
import { confirmationOf, type EvidenceSummary, evidenceSummary } from "../evidence.ts";
import { type Standing, standingOf } from "./standing.ts";

/** What the list keeps of a ledger. */
export interface ListedTask {
  id: string;
  title: string;
  branch: string;
  /** These two are as `status --json` has them. */
  outcome: Outcome | null;
  evidence: EvidenceSummary | null;
  standing: Standing;
  /** Absent unless the task reached green checks, so that there is something to grade. */
  grade: EvidenceSummary["grade"] | undefined;
  /** In all of its rounds. */
  attempts: number;
  /** When a round or an attempt last began or ended. */
  activeAt: number;
  spend: Spend;
  /** By each agent that made an attempt. `otherSpend` is the rest: reviews, lost jobs, and agents that could not run. */
  spendByAgent: Map<string, Spend>;
  otherSpend: Spend;
  /** The agent that made the last change. It gets the credit for a pass. */
  lastAgent: string | undefined;
  /** By the day in UTC, such as "2030-01-31". */
  spendByDay: Map<string, Spend>;
}

export interface UnreadableTask {
  id: string;
  why: UnreadableLedger["why"];
  /** The cause and the fix. */
  problem: string;
}

export interface TaskList {
  tasks: ListedTask[];
  unreadable: UnreadableTask[];
  since: number | undefined;
  /** How many tasks are left out because of `since`, and how many because there are too many to read. */
  older: number;
  overLimit: number;
}

interface Facts {
  id: string;
  branch: string;
  isLocked: boolean;
  now: number;
  secrets: Secrets;
}

export function listedTask(ledger: Ledger, { id, branch, isLocked, now, secrets }: Facts): ListedTask {
  const { task, rounds } = ledger;
  const last = rounds.at(-1);
  const attempts = allAttempts(ledger);
  const byAgents = rounds.flatMap(countedAttempts).filter(({ agent }) => agent !== LOST_JOB);
  const counted = new Set(byAgents);
  const lastChange = byAgents.findLast(({ work }) => work?.changedFiles);
  const evidence = last ? maskedNames(evidenceSummary(ledger), secrets) : null;
  const times = [last?.startedAt, last?.attempts.at(-1)?.startedAt, last?.result?.endedAt];
  const reviews = rounds.flatMap((round) => round.reviews);
  return {
    ...{ id, title: secrets.mask(task.title), branch, outcome: last?.result?.outcome ?? null, evidence },
    standing: standingOf(ledger, isLocked, now),
    grade: last && confirmationOf(ledger) ? evidence?.grade : undefined,
    attempts: rounds.flatMap(countedAttempts).length,
    activeAt: last ? Math.max(...times.flatMap((time) => (time ? Date.parse(time) : []))) : now,
    spend: spendOf(rounds),
    spendByAgent: new Map(
      Array.from(groupBy(byAgents, agentName), ([name, own]) => [name, spendOf([{ attempts: own }])]),
    ),
    otherSpend: spendOf([{ attempts: attempts.filter((attempt) => !counted.has(attempt)), reviews }]),
    lastAgent: lastChange && agentName(lastChange),
    spendByDay: spendByDay(ledger),
  };
}

/** An attempt counts on the day that it began. A review has no time of its own, and counts with its round's last attempt. */
function spendByDay({ rounds }: Ledger): Map<string, Spend> {
  const dated = rounds.flatMap(({ attempts, reviews, startedAt }) => [
    ...attempts.map((attempt) => ({ at: attempt.startedAt, attempts: [attempt], reviews: [] })),
    { at: attempts.at(-1)?.startedAt ?? startedAt, attempts: [], reviews },
  ]);
  const days = groupBy(dated, ({ at }) => at.slice(0, 10));
  return new Map(Array.from(days, ([day, runs]) => [day, spendOf(runs)]));
}

function maskedNames(
  { grade, tests, known_failures, flaky, undone }: EvidenceSummary,
  secrets: Secrets,
): EvidenceSummary {
  const mask = (names: readonly string[]) => names.map((name) => secrets.mask(name));
  return { grade, tests: mask(tests), known_failures: mask(known_failures), flaky: mask(flaky), undone: mask(undone) };
}
