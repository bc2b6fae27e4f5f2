import { delimiter, dirname } from "node:path";
import { parse, stringify } from "yaml";
import { LOOP_FILE } from "../src/task/local/init-files.ts";
import { OWN_NETWORK, whyUnusable } from "../src/workspace/sandbox/bubblewrap.ts";
import { ACTION, runWorkflow, type Toolchain, workflowPath } from "../test/real/act.ts";
import { type Pull, type StandIn, startStandIn } from "../test/stand-in/index.ts";
import { canCloseNetwork, findOrInstallAct, hasOnlyLoopback, restartOnLoopback } from "./act-machine.ts";
import { inMinimistCheckout } from "./checkout.ts";
import { scriptedAgent } from "./choose-agent.ts";
import { minimistFiles, offlineEnvironment } from "./minimist-project.ts";
import { describeSetUp, detail, heading, liveLog } from "./screen.ts";
import { type EventHandler, playTwoRounds } from "./two-rounds.ts";

/** `npm start -- --act`: act runs the workflow that `init` writes, from the label to the merge. */
export async function showUnderAct(dist: string): Promise<void> {
  const act = await findOrInstallAct();
  if (!hasOnlyLoopback() && (await canCloseNetwork())) {
    process.exitCode = await restartOnLoopback();
    return;
  }
  const noSandbox = await whyUnusable(process.env, [OWN_NETWORK]);
  heading("untilgreen: from init to a merged pull request, under act");
  detail("act runs the workflow on this machine, with no Docker. GitHub is a stand-in on loopback, with real git.");
  detail(
    hasOnlyLoopback() ? "The demo has no network but loopback." : "This machine cannot cut act off from the network.",
  );
  describeSetUp(scriptedAgent().description, noSandbox);

  const files = { ...minimistFiles(), ...(await filesFromInit(dist, !noSandbox)) };
  // To act, the action's `node24` means the first node on PATH.
  const path = [dirname(process.execPath), process.env.PATH].join(delimiter);
  const toolchain = { act, path, dist, node: Number.parseInt(process.versions.node, 10) };
  const gh = await startStandIn({ files });
  try {
    const handle = handlerUnderAct(gh, toolchain);
    await merge(gh, await playTwoRounds(gh, handle), handle);
  } finally {
    await gh.close();
  }
}

/** Runs `init`, and returns its two files, changed to use this checkout's action and the scripted agent. */
function filesFromInit(dist: string, hasSandbox: boolean): Promise<Record<string, string>> {
  return inMinimistCheckout(dist, async ({ show, read }) => {
    await show("untilgreen", "init");
    heading("The demo names its scripted agent in that workflow, and puts both files on the stand-in's main branch.");
    const workflow = parse(read(workflowPath));
    const step = workflow.jobs.loop.steps.at(-1);
    step.uses = ACTION;
    step.with = { ...step.with, ...scriptedAgent().inputs, ...(!hasSandbox && { sandbox: "off" }) };
    const loop = parse(read(LOOP_FILE));
    // Only the sandbox can close the network.
    if (!hasSandbox) delete loop.network;
    return { [workflowPath]: stringify(workflow, { lineWidth: 0 }), [LOOP_FILE]: stringify(loop) };
  });
}

/** Runs the workflow for an event, and then for each run that the action dispatched, as GitHub would. */
function handlerUnderAct(gh: StandIn, toolchain: Toolchain): EventHandler {
  let dispatchesRun = 0;
  const handle: EventHandler = async (event) => {
    detail(`act runs untilgreen.yml for the event ${event.name}.`);
    const env = offlineEnvironment(toolchain.path);
    const { succeeded, printed, log, outputs } = await runWorkflow(gh, { event, env, toolchain });
    if (!succeeded) throw new Error(`The job failed. act's log:\n${log}`);
    liveLog()(printed);
    const dispatch = gh.dispatches[dispatchesRun];
    if (!dispatch) return outputs.outcome;
    dispatchesRun++;
    return handle(dispatch.event);
  };
  return handle;
}

async function merge(gh: StandIn, pull: Pull, handle: EventHandler): Promise<void> {
  heading(`alice merges pull request #${pull.number}`);
  await handle(await gh.as("alice").merge(pull.number));
  const status = gh.comments(pull.number).find(({ body }) => body.includes("<!-- untilgreen:status -->"));
  heading("The status comment");
  detail(status?.body.replace(/<!--.*?-->/g, "").trim() ?? "There is none.");
  const [issue] = gh.issues;
  heading(`Pull request #${pull.number} is merged, and issue #${issue?.number} is ${issue?.state}.`);
}
