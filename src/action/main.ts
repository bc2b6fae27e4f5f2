import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import * as core from "@actions/core";
import { Remote } from "../git/remote.ts";
import { Repository } from "../git/repository.ts";
import { statusOf } from "../github/client.ts";
import { connect } from "../github/connect.ts";
import { dispatch } from "../github/workflow.ts";
import { LeaseLost, PushRefused } from "../ledger/store.ts";
import { messageOf, UsageError } from "../model/errors.ts";
import { oneLine } from "../model/text.ts";
import { Handover } from "../phases/handover.ts";
import type { Job } from "../phases/job.ts";
import { publishPhase, verifyPhase, workPhase } from "../phases/split-jobs.ts";
import { type WakeUp, wakeUp } from "../phases/wake-up.ts";
import { interruption } from "../process/interruption.ts";
import { secretsIn } from "../process/secrets-in.ts";
import { inertInLog } from "../report/inert.ts";
import { readInputs } from "./inputs.ts";
import { writeOutputs } from "./outputs.ts";
import { runnerLog } from "./runner-log.ts";
import { readTrigger } from "./trigger.ts";

const { env } = process;
const secrets = secretsIn(env);

async function main(): Promise<WakeUp> {
  const signal = interruption();
  const inputs = readInputs();
  const trigger = readTrigger(env);
  const number = inputs.number ?? trigger.number;
  if (!number) throw new UsageError("this event names no issue or pull request; set the input number");

  const [owner = "", name = ""] = (env.GITHUB_REPOSITORY ?? "").split("/");
  const token = async () => inputs.token;
  const apiUrl = env.GITHUB_API_URL ?? "https://api.github.com";
  const github = connect({
    apiUrl,
    graphqlUrl: env.GITHUB_GRAPHQL_URL ?? `${apiUrl}/graphql`,
    repo: { owner, repo: name },
    token,
  });
  if (trigger.relayOnly && trigger.defaultBranch) {
    await dispatch(github, trigger.defaultBranch, number);
    return { outcome: "idle", reason: "passed on to the default branch's workflow" };
  }

  const repo = await Repository.open(env.GITHUB_WORKSPACE ?? process.cwd(), env).catch((error) => {
    throw new UsageError(`${messageOf(error).split(";")[0]}; add an actions/checkout step before this one`);
  });
  try {
    const webUrl = `${env.GITHUB_SERVER_URL ?? "https://github.com"}/${owner}/${name}`;
    const tempDir = env.RUNNER_TEMP ?? tmpdir();
    const job: Job = {
      github,
      repo,
      remote: new Remote(repo, webUrl, token),
      runId: env.GITHUB_RUN_ID ?? "0",
      webUrl,
      tempDir,
      settings: inputs.settings,
      env,
      secrets,
      signal,
      listenTo: runnerLog,
      warn: (text) => core.warning(inertInLog(oneLine(secrets.mask(text), 600))),
    };
    const handover = new Handover(resolve(repo.root, inputs.handover ?? join(tempDir, "untilgreen-handover")));
    switch (inputs.phase) {
      case undefined:
        return await wakeUp(job, number);
      case "prepare":
        return await wakeUp(job, number, handover);
      case "work":
        return { ...(await workPhase(job, handover)), advisory: true };
      case "verify":
        return { ...(await verifyPhase(job, handover)), advisory: true };
      case "publish":
        return await publishPhase(job, handover);
    }
  } finally {
    repo.close();
  }
}

main().then(writeOutputs, (error) => {
  const reason = oneLine(secrets.mask(messageOf(error)), 1000);
  if (error instanceof LeaseLost) return writeOutputs({ outcome: "idle", reason });
  if (error instanceof PushRefused || statusOf(error))
    return writeOutputs({ outcome: "publish_error", reason: `GitHub refused: ${reason}; check the job's permissions` });
  if (!(error instanceof UsageError)) core.debug(inertInLog(secrets.mask(String(error?.stack))));
  core.error(inertInLog(reason));
  process.exitCode = error instanceof UsageError ? 2 : 1;
});
