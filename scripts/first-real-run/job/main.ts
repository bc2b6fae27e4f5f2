// Runs in a job of the scratch repository, as .github/first-run/probes.cjs, because only a job there has a GITHUB_TOKEN.
import { readFileSync } from "node:fs";
import { Secrets } from "../../../src/text/secrets.ts";
import { type Connection, connectTo, runnerVariable } from "../connection.ts";
import { INLINE_TEXT, type ProbeContext, probeContext, REVIEW_TEXT } from "../context.ts";
import { type Finding, heldIf, logLine, type Probes, runProbes } from "../findings.ts";
import { earlyApiProbes, lateApiProbes, pullRequestsOnlyProbes, readOnlyProbes } from "./api-probes.ts";
import { pushProbes } from "./push-probes.ts";

const PROBES_BY_JOB: Record<string, (connection: Connection, context: ProbeContext) => Probes> = {
  early: (connection, context) => ({ ...pushProbes(connection, context), ...earlyApiProbes(connection, context) }),
  late: lateApiProbes,
  "read-only": readOnlyProbes,
  "pull-requests-only": pullRequestsOnlyProbes,
};

const secrets = new Secrets(process.env, ["TOKEN"]);
const print = (finding: Finding) => console.log(secrets.mask(logLine(finding)));

function witnessReview(): void {
  const event = readFileSync(runnerVariable("GITHUB_EVENT_PATH"), "utf8");
  if (process.env.GITHUB_EVENT_NAME !== "pull_request_review" || !event.includes(REVIEW_TEXT)) return;
  const hasInline = event.includes(INLINE_TEXT);
  const seen = `the event has the review's text, and ${hasInline ? "that of an" : "that of no"} inline comment`;
  print({ belief: "review-payload", ...heldIf(!hasInline, seen) });
}

async function main(): Promise<void> {
  const job = runnerVariable("GITHUB_JOB");
  if (job === "witness") return witnessReview();
  const probesFor = PROBES_BY_JOB[job];
  if (!probesFor) throw new Error(`there are no probes for the job "${job}"`);
  const context = probeContext.parse(JSON.parse(runnerVariable("CONTEXT")));
  const connection = await connectTo(runnerVariable("GITHUB_REPOSITORY"), runnerVariable("TOKEN"), process.cwd());
  await runProbes(probesFor(connection, context), print).finally(() => connection.git.close());
}

main().catch((error: Error) => {
  console.error(secrets.mask(error.message));
  process.exitCode = 1;
});
