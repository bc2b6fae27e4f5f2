import { stringify } from "yaml";
import { whyUnusable } from "../src/workspace/sandbox/bubblewrap.ts";
import { type AppProcess, startAppProcess } from "../test/stand-in/app-process.ts";
import { type StandIn, startStandIn } from "../test/stand-in/index.ts";
import { runJob } from "../test/stand-in/runner.ts";
import type { DemoAgent } from "./choose-agent.ts";
import { minimistFiles, offlineEnvironment } from "./minimist-project.ts";
import { describeSetUp, detail, heading, liveLog } from "./screen.ts";
import { playTwoRounds } from "./two-rounds.ts";

/** `npm start`: the app gets each event and dispatches the workflow, whose job the stand-in's own runner runs. */
export async function showWithApp(dist: string, agent: DemoAgent): Promise<void> {
  const noSandbox = await whyUnusable(process.env);
  const inputs = { ...agent.inputs, check: "npm test", ...(noSandbox && { sandbox: "off" }) };
  heading("untilgreen: from a labelled issue to a checked pull request");
  detail("The action and the Probot app are the real bundles. GitHub is a stand-in on loopback, with real git.");
  describeSetUp(agent.description, noSandbox);

  /** Runs the job that the app dispatched for the last event, and returns its outcome. */
  async function runDispatchedJob(gh: StandIn, app: AppProcess): Promise<string | undefined> {
    await app.settled(gh);
    const dispatch = gh.dispatches.find(({ runId }) =>
      gh.runs.some((run) => run.id === runId && run.status === "queued"),
    );
    if (!dispatch) throw new Error(`The app dispatched no workflow. Its log:\n${app.output()}`);
    detail(`The app got the signed webhook and dispatched ${dispatch.workflow}. The action's log:\n`);
    const env = { ...agent.env, ...offlineEnvironment(process.env.PATH ?? "") };
    const { outputs } = await runJob(gh, { dist, event: dispatch.event, inputs, env, onOutput: liveLog() });
    await app.settled(gh);
    return outputs.outcome;
  }

  const files = { ...minimistFiles(), ".github/workflows/untilgreen.yml": workflowWith(inputs) };
  const gh = await startStandIn({ files });
  try {
    const app = await startAppProcess(dist, gh.appEnv());
    gh.sendWebhooksTo(app.webhookUrl);
    await playTwoRounds(gh, () => runDispatchedJob(gh, app)).finally(() => app.stop());
  } finally {
    await gh.close();
  }
}

/** The stand-in reads the trigger, to accept the app's dispatch. `runJob` then does what the steps say. */
function workflowWith(inputs: Record<string, string>): string {
  return stringify({
    name: "untilgreen",
    on: { workflow_dispatch: { inputs: { number: { required: true } } } },
    jobs: {
      loop: {
        "runs-on": "ubuntu-latest",
        steps: [{ uses: "actions/checkout@v7" }, { uses: "OWNER/untilgreen@v1", with: inputs }],
      },
    },
  });
}
