// The driver of .github/workflows/first-real-run.yml, which docs/first-real-run.md describes.
import { randomBytes } from "node:crypto";
import { appendFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { messageOf } from "../../src/model/errors.ts";
import { Secrets } from "../../src/text/secrets.ts";
import { type Connection, connectTo } from "./connection.ts";
import type { ProbeContext } from "./context.ts";
import { customRefProbes, openProbePull, reviewProbes } from "./event-probes.ts";
import { type Finding, runProbes } from "./findings.ts";
import { openIssue, takeIssueToMerge } from "./issue-to-merge.ts";
import { type Results, report } from "./report.ts";
import { allowActionsToOpenPulls, checkIsScratch, deleteProbeRefs, setUp } from "./scratch-repository.ts";
import { readSettings, type Settings } from "./settings.ts";
import { findingsOfRun, runProbeWorkflow } from "./workflow-runs.ts";

const secrets = new Secrets(process.env, ["SCRATCH_TOKEN"]);

/** Masks the token, and breaks up "##[", which the runner obeys as a command anywhere in a line. */
const printable = (text: string) => secrets.mask(text).replaceAll("##[", "## [");

async function run(connection: Connection, { action, imageIssue }: Settings): Promise<Results> {
  const { github } = connection;
  const { defaultBranch, tip } = await checkIsScratch(connection);
  const id = randomBytes(4).toString("hex");
  console.log(`Setting up the scratch repository for run ${id}`);
  const commits = await setUp(connection, { defaultBranch, tip, id, action });
  const context: ProbeContext = { id, defaultBranch, ...commits, issue: await openIssue(github), imageIssue };

  const results: Results = { findings: [], problems: [] };
  const record = (...findings: Finding[]) => results.findings.push(...findings);

  /** A step that fails is reported, and the others still run. */
  async function step<T>(title: string, work: () => Promise<T>): Promise<T | undefined> {
    console.log(title);
    return work().catch((error) => void results.problems.push(`${title}: ${messageOf(error)}`));
  }

  async function probeInJobs(file: string, more: Partial<ProbeContext> = {}): Promise<number> {
    const ended = await runProbeWorkflow(github, file, { ...context, ...more });
    if (ended.conclusion !== "success") results.problems.push(`${ended.html_url} ended with ${ended.conclusion}`);
    record(...(await findingsOfRun(github, ended.id)));
    return ended.id;
  }

  const endedRun = await step("Probing in a job that may not create pull requests", async () => {
    await allowActionsToOpenPulls(github, false);
    return probeInJobs("early-probes.yml");
  });
  await step("Allowing Actions to create pull requests", () => allowActionsToOpenPulls(github, true));
  results.merged = await step("Taking the issue to a merged pull request", () =>
    takeIssueToMerge(github, context.issue),
  );
  await step("Probing custom refs", () => runProbes(customRefProbes(connection, context), record));
  const pull = await step("Opening a pull request for the probes", () => openProbePull(connection, context));
  if (pull) await step("Probing reviews", () => runProbes(reviewProbes(github, pull), record));
  await step("Probing in jobs with different permissions", () => probeInJobs("late-probes.yml", { pull, endedRun }));
  await step("Deleting the probes' branches and refs", () => deleteProbeRefs(connection));
  return results;
}

async function main(): Promise<void> {
  const settings = readSettings();
  const folder = mkdtempSync(join(tmpdir(), "untilgreen-first-run-"));
  try {
    await execa`git init --quiet ${folder}`;
    const connection = await connectTo(settings.repository, settings.token, folder);
    const { text, passed } = report(await run(connection, settings).finally(() => connection.git.close()));
    console.log(`\n${printable(text)}`);
    // Indented, the report is a code block, in which GitHub's own messages cannot be read as Markdown.
    const summary = process.env.GITHUB_STEP_SUMMARY;
    if (summary) appendFileSync(summary, `## First real run\n\n${printable(text).replace(/^/gm, "    ")}\n`);
    process.exitCode = passed ? 0 : 1;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

await main().catch((error) => {
  console.error(`Stopped: ${printable(messageOf(error))}`);
  process.exitCode = 1;
});
