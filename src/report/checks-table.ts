import type { Attempt, CheckResult, Round } from "../ledger/format.ts";
import { loopChecks } from "../ledger/queries.ts";
import { spendOf } from "../ledger/spend.ts";
import { isBad, type Verdict } from "../model/verdict.ts";
import { oneLine, shorten } from "../text/format.ts";
import { agentName } from "./agent-name.ts";
import { code, fenced, prose } from "./inert.ts";
import { amountText } from "./result.ts";

const SIGNS: Record<Verdict, string> = {
  passed: "✅",
  failed: "❌",
  error: "⚠️ error",
  blocked: "⛔ blocked",
  skipped: "skipped",
};
const KNOWN_MEANS = '"Known" counts the tests that failed in the same way before the task began.';
const MOST_COLUMNS = 10;
const MOST_ROWS = 40;

/** A table with a row for each check, and a column for the baseline and each attempt. Commits, agents and costs come last. */
export function checksTable(round: Round): string {
  const attempts = round.attempts.slice(-MOST_COLUMNS);
  const columns = [round.baseline?.checks, ...attempts.map((attempt) => attempt.checks)];
  const all = columns.flatMap((checks) => checks ?? []);
  const names = [...new Set(all.map((check) => check.name))];
  if (names.length === 0) return "";
  const everBad = (name: string) => all.some((check) => check.name === name && isBad(check));
  const shown = names.length > MOST_ROWS ? names.filter(everBad).slice(0, MOST_ROWS) : names;
  const row = (cells: string[]) => `| ${cells.join(" | ")} |`;
  const sign = (checks: readonly CheckResult[] | undefined, name: string) => {
    const check = checks?.find((other) => other.name === name);
    if (!check) return "";
    const known = check.againstBase?.knownCount;
    if (known)
      return check.excused ? `➖ ${known} known` : `${SIGNS.failed} ${check.failures ?? known} (${known} known)`;
    return SIGNS[check.verdict] + (check.flaky ? " flaky" : check.failures ? ` ${check.failures}` : "");
  };
  const isOptional = (name: string) =>
    !all.some((check) => check.name === name && check.required) && loopChecks([{ name }]).length > 0;
  const label = (name: string) => code(shorten(name, 60)) + (isOptional(name) ? " (optional)" : "");
  const commits = attempts.map(({ work }) => (work?.changedFiles ? work.commit.slice(0, 7) : "none"));
  const spent = spendOf([round]);
  const costs = attempts.map((attempt) => amountText(spendOf([{ attempts: [attempt] }])));
  return [
    row([`Round ${round.number}`, "Before", ...attempts.map(({ number }) => `Attempt ${number}`)]),
    row([":--", ...columns.map(() => ":-:")]),
    ...shown.map((name) => row([label(name), ...columns.map((checks) => sign(checks, name))])),
    ...(shown.length < names.length ? [row([`${names.length - shown.length} more`, ...columns.map(() => "")])] : []),
    row(["Commit", round.start.slice(0, 7), ...commits]),
    ...(attempts.length > 0 ? [row(["Agent", "", ...attempts.map(agentCell)])] : []),
    ...(spent.usd === null && spent.chargedUsd === 0 ? [] : [row(["Cost", "", ...costs])]),
    ...(all.some(({ name, againstBase }) => againstBase?.knownCount && shown.includes(name)) ? ["", KNOWN_MEANS] : []),
  ].join("\n");
}

function agentCell(attempt: Attempt): string {
  return prose(oneLine(agentName(attempt), 60)) + (attempt.escalated ? ", escalated" : "");
}

export function folded(title: string, body: string): string {
  return `<details><summary>${title}</summary>\n\n${body}\n\n</details>`;
}

export function failureExcerpts(checks: readonly CheckResult[]): string[] {
  return checks
    .filter((check) => isBad(check) && check.excerpt)
    .slice(0, 6)
    .map(({ name, excerpt = "" }) =>
      folded(`Output of <code>${name.replace(/[^\w.-]/g, "_")}</code>`, fenced(excerpt, 4300)),
    );
}
