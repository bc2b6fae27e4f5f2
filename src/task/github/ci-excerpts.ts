import { appendFileSync, mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { digestLog } from "../../checks/digest/digest-log.ts";
import { downloadJobLog } from "../../github/ci.ts";
import type { Round } from "../../ledger/format.ts";
import type { CiFailure } from "../../model/timeline.ts";
import { forEachLine } from "../../process/read-output.ts";
import type { Job } from "./job.ts";

const MOST_LOGS = 5;

/** What failed in each job, from its log where there is one. */
export async function ciExcerpts(
  { github, repo, tempDir }: Pick<Job, "github" | "repo" | "tempDir">,
  failures: readonly CiFailure[],
): Promise<NonNullable<Round["ci"]>> {
  const folder = mkdtempSync(join(tempDir, "untilgreen-ci-"));
  try {
    const jobs: { name: string; excerpt: string }[] = [];
    for (const [at, { name, job: id, said = "" }] of failures.slice(0, 50).entries()) {
      const [raw, plain] = [join(folder, `${at}.raw`), join(folder, `${at}.log`)];
      const hasLog = id && at < MOST_LOGS && (await downloadJobLog(github, id, raw));
      if (hasLog) withoutTimes(raw, plain);
      const digest = hasLog ? digestLog(plain, { failed: true, cwd: repo.root, root: repo.root }) : undefined;
      jobs.push({ name, excerpt: digest?.failure?.excerpt ?? said });
    }
    return jobs;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Removes the time in front of each line, which the parsers do not expect, and the runner's clean-up at the end. */
function withoutTimes(from: string, to: string): void {
  let lines: string[] = [];
  let cleaningUp = false;
  const flush = () => {
    appendFileSync(to, lines.join(""));
    lines = [];
  };
  forEachLine(from, 4000, (line) => {
    const text = line.replace(/^\ufeff?\d{4}-\d\d-\d\dT[\d:.]+Z ?/, "");
    cleaningUp ||= text.startsWith("Post job cleanup.");
    if (!cleaningUp && lines.push(`${text}\n`) === 1000) flush();
  });
  flush();
}
