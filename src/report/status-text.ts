import type { Attempt, CheckResult, Ledger, Round } from "../ledger/format.ts";
import { attemptId, latestChecks } from "../ledger/queries.ts";
import { spendOf } from "../ledger/spend.ts";
import { count, oneLine } from "../text/format.ts";
import { agentName } from "./agent-name.ts";
import { failingTestsText } from "./failing-tests.ts";
import { findingsText } from "./findings-text.ts";
import { planText } from "./plan-progress.ts";
import { MARKS } from "./progress.ts";
import { refusedHostsText } from "./refused-hosts.ts";
import { costText, resultLine, resultOf } from "./result.ts";

const verdicts = (checks: readonly CheckResult[] | undefined) =>
  checks?.map(({ name, verdict }) => `${MARKS[verdict]} ${name}`).join("  ") ?? "not checked";

function attemptLine(round: Round, attempt: Attempt): string {
  const { work, checks, escalated } = attempt;
  const commit = work?.changedFiles ? work.commit.slice(0, 8) : "no diff ";
  const maker = [
    oneLine(agentName(attempt), 60),
    escalated && "escalated",
    work && costText(spendOf([{ attempts: [attempt] }])),
  ];
  const parts = [attemptId(round, attempt), commit, verdicts(checks), `[${maker.filter(Boolean).join(", ")}]`];
  return `  ${parts.join("  ")}  ${oneLine(work?.summary ?? "", 60)}`.trimEnd();
}

export function statusText(ledger: Ledger, result = resultOf(ledger)): string {
  const { task, rounds } = ledger;
  const last = rounds.at(-1);
  const findings = last && findingsText(ledger);
  const failing = last && failingTestsText(latestChecks(last));
  return [
    resultLine(result),
    `${oneLine(task.title)} (${task.branch}, ${count(rounds.length, "round")}, ${costText(spendOf(rounds))})`,
    ...rounds.flatMap((round) => [
      `\nRound ${round.number}: ${round.result?.outcome ?? "unfinished"}`,
      `  ${round.number}.0  baseline  ${verdicts(round.baseline?.checks)}`,
      ...round.attempts.map((attempt) => attemptLine(round, attempt)),
    ]),
    ...(failing ? ["", failing] : []),
    ...(last?.refusedHosts ? ["", refusedHostsText(last)] : []),
    ...(ledger.plan ? ["", planText(ledger.plan)] : []),
    ...(findings ? ["", findings] : []),
  ].join("\n");
}
