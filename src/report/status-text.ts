import type { CheckResult, Ledger } from "../ledger/format.ts";
import { attemptId, latestChecks } from "../ledger/queries.ts";
import { spendOf } from "../ledger/spend.ts";
import { count, oneLine } from "../text/format.ts";
import { failingTestsText } from "./failing-tests.ts";
import { findingsText } from "./findings-text.ts";
import { planText } from "./plan-progress.ts";
import { MARKS } from "./progress.ts";
import { refusedHostsText } from "./refused-hosts.ts";
import { costText, resultLine, resultOf } from "./result.ts";

const verdicts = (checks: readonly CheckResult[] | undefined) =>
  checks?.map(({ name, verdict }) => `${MARKS[verdict]} ${name}`).join("  ") ?? "not checked";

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
      ...round.attempts.map((attempt) => {
        const commit = attempt.work?.changedFiles ? attempt.work.commit.slice(0, 8) : "no diff ";
        return `  ${attemptId(round, attempt)}  ${commit}  ${verdicts(attempt.checks)}  ${oneLine(attempt.work?.summary ?? "", 60)}`.trimEnd();
      }),
    ]),
    ...(failing ? ["", failing] : []),
    ...(last?.refusedHosts ? ["", refusedHostsText(last)] : []),
    ...(ledger.plan ? ["", planText(ledger.plan)] : []),
    ...(findings ? ["", findings] : []),
  ].join("\n");
}
