import { appendFileSync } from "node:fs";
import * as core from "@actions/core";
import { spendOf } from "../ledger/spend.ts";
import { isFailure } from "../model/outcome.ts";
import { inertInLog, prose } from "../report/inert.ts";
import { taskReport } from "../report/markdown.ts";
import { emptyResult, resultLine, resultOf } from "../report/result.ts";
import type { JobResult } from "../task/github/job.ts";

export function writeOutputs({ outcome, reason, ledger, ranRound, advisory, handedOver }: JobResult): void {
  const { attempts = 0, evidence } = ledger && ranRound ? resultOf(ledger) : {};
  core.setOutput("outcome", handedOver ? "" : outcome);
  core.setOutput("matrix", JSON.stringify(handedOver ? (ledger?.rounds.at(-1)?.items ?? [0]) : []));
  core.setOutput("attempts", attempts);
  core.setOutput("evidence", handedOver ? "" : (evidence?.grade ?? ""));
  core.setOutput("branch", ledger?.task.branch ?? "");
  core.setOutput("pull-request", ledger?.published.pull ?? "");
  const { usd, lostUsd } = spendOf(ledger?.rounds ?? []);
  core.setOutput("cost-usd", usd === null || lostUsd > 0 ? "" : usd);

  const line = handedOver ? reason : resultLine({ ...emptyResult({ outcome, reason }), attempts });
  const summary = process.env.GITHUB_STEP_SUMMARY;
  if (summary) appendFileSync(summary, `${ledger && ranRound ? taskReport(ledger) : prose(line)}\n`);
  (isFailure(outcome) && !advisory ? core.setFailed : core.info)(inertInLog(line));
}
