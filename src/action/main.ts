import { realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative, resolve } from "node:path";
import * as core from "@actions/core";
import { DEFAULT_LOOP } from "../config/find-loop-file.ts";
import { Lfs } from "../git/lfs.ts";
import { Remote } from "../git/remote.ts";
import { statusOf } from "../github/client.ts";
import { connect } from "../github/connect.ts";
import { openMergeGroupGate } from "../github/merge-queue.ts";
import { defaultBranchOf } from "../github/workflow.ts";
import { LeaseLost, PushRefused } from "../ledger/store.ts";
import { messageOf, UsageError } from "../model/errors.ts";
import { secretsIn } from "../process/environment.ts";
import { interruption } from "../process/interruption.ts";
import { refuseWindows } from "../process/platform.ts";
import { inertInLog } from "../report/inert.ts";
import type { Job, JobResult, Target } from "../task/github/job.ts";
import { sayWhereWorkIs } from "../task/github/unpushed-work.ts";
import { wakeUp } from "../task/github/wake-up.ts";
import { Handover } from "../task/handover.ts";
import { runTask } from "../task/run-task.ts";
import { prepareJob, publishJob, verifyJob, workJob } from "../task/split/jobs.ts";
import { oneLine } from "../text/format.ts";
import { openCheckout, trustingWorkspace } from "./checkout.ts";
import { connectionFor } from "./connection.ts";
import { type Inputs, readInputs } from "./inputs.ts";
import { writeOutputs } from "./outputs.ts";
import { relay } from "./relay.ts";
import { runnerLog } from "./runner-log.ts";
import { readTrigger } from "./trigger.ts";

const { env } = process;
const secrets = secretsIn(env);
const warn = (text: string) => core.warning(inertInLog(oneLine(secrets.mask(text), 600)));

async function main(): Promise<JobResult> {
  refuseWindows('run this job on a Linux or macOS runner, as with "runs-on: ubuntu-latest"');
  const signal = interruption();
  const inputs = readInputs();
  const trigger = readTrigger(env);
  const connection = await connectionFor(inputs, secrets);
  const github = connect(connection);
  if (trigger.mergeGroupHead) {
    await openMergeGroupGate(github, trigger.mergeGroupHead);
    return { outcome: "idle", reason: "opened the gate of the merge group" };
  }
  const number = inputs.number ?? trigger.number;
  const defaultBranch = async () => trigger.defaultBranch ?? (await defaultBranchOf(github));
  if (number && trigger.relayOnly)
    return relay(github, { number, defaultBranch: await defaultBranch(), workflowRef: env.GITHUB_WORKFLOW_REF, warn });
  if (!number && !trigger.startsKeyedTask)
    return { outcome: "idle", reason: "this event names no issue or pull request" };

  const folder = resolve(env.GITHUB_WORKSPACE ?? ".", inputs.workingDirectory);
  const jobEnv = trustingWorkspace(env, inputs.workingDirectory);
  const repo = await openCheckout(folder, jobEnv);
  try {
    const webUrl = `${env.GITHUB_SERVER_URL ?? "https://github.com"}/${env.GITHUB_REPOSITORY}`;
    const remote = new Remote(repo, webUrl, connection.token);
    const job: Job = {
      ...inputs,
      github,
      repo,
      remote,
      lfs: new Lfs(repo, remote),
      runId: env.GITHUB_RUN_ID ?? "0",
      workflow: env.GITHUB_WORKFLOW ?? "untilgreen",
      webUrl,
      fetch: connection.request?.fetch ?? fetch,
      tempDir: env.RUNNER_TEMP ?? tmpdir(),
      directory: relative(repo.root, realpathSync(folder)),
      env: jobEnv,
      secrets,
      signal,
      observe: runnerLog(secrets, inputs),
      warn,
    };
    const key = inputs.taskKey ?? inputs.settings.loop ?? DEFAULT_LOOP;
    const target = async (): Promise<Target> =>
      number ? { number } : { key, text: inputs.task, defaultBranch: await defaultBranch() };
    return await runPhase(job, inputs, target);
  } finally {
    repo.close();
  }
}

async function runPhase(
  job: Job,
  { phase, handover: folder }: Inputs,
  target: () => Promise<Target>,
): Promise<JobResult> {
  const handover = new Handover(resolve(job.repo.root, folder ?? join(job.tempDir, "untilgreen-handover")));
  switch (phase) {
    case undefined:
      return wakeUp(job, await target(), runTask);
    case "prepare":
      return prepareJob(job, await target(), handover);
    case "work":
      return { ...(await workJob(job, handover, matrixItem())), advisory: true };
    case "verify":
      return { ...(await verifyJob(job, handover)), advisory: true };
    case "publish":
      return publishJob(job, handover).catch(async (error) => {
        await sayWhereWorkIs(job, error);
        throw error;
      });
  }
}

function matrixItem(): number {
  const item = env.LOOP_ITEM?.trim() ?? "";
  if (/^\d{0,9}$/.test(item)) return Number(item);
  throw new UsageError(`LOOP_ITEM is "${item}", which is no item's number; set it to the job's entry in the matrix`);
}

/** The result for an error that has an outcome of its own. Any other error fails the step with no outputs. */
function resultOfError(error: unknown): JobResult {
  const reason = oneLine(messageOf(error), 1000);
  if (error instanceof LeaseLost) return { outcome: "idle", reason };
  if (!(error instanceof PushRefused) && !statusOf(error)) throw error;
  return { outcome: "publish_error", reason: `GitHub refused: ${reason}; check the job's permissions` };
}

function fail(error: Error): void {
  if (!(error instanceof UsageError)) core.debug(inertInLog(secrets.mask(String(error?.stack))));
  core.error(inertInLog(oneLine(secrets.mask(messageOf(error)), 1000)));
  process.exitCode = error instanceof UsageError ? 2 : 1;
}

main()
  .catch(resultOfError)
  .then((result) => writeOutputs({ ...result, reason: secrets.mask(result.reason) }), fail);
