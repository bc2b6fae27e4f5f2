import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { stringify } from "yaml";
import { whyUnusable } from "../src/workspace/sandbox/bubblewrap.ts";
import { type AppProcess, startAppProcess } from "../test/stand-in/app-process.ts";
import { type Pull, type StandIn, startStandIn } from "../test/stand-in/index.ts";
import { runJob } from "../test/stand-in/runner.ts";
import { agentFromArguments } from "./choose-agent.ts";
import { bugReport, followUp, minimistFiles, offlineEnvironment } from "./minimist-project.ts";
import { detail, heading, liveLog } from "./screen.ts";

const dist = resolve(process.env.TEST_DIST ?? fileURLToPath(new URL("../dist", import.meta.url)));
const agent = agentFromArguments();
const noSandbox = await whyUnusable(process.env);
const inputs = { ...agent.inputs, check: "npm test", ...(noSandbox && { sandbox: "off" }) };

/** The stand-in reads the trigger, to accept the app's dispatch. `runJob` then does what the steps say. */
const workflow = stringify({
  name: "untilgreen",
  on: { workflow_dispatch: { inputs: { number: { required: true } } } },
  jobs: {
    loop: {
      "runs-on": "ubuntu-latest",
      steps: [{ uses: "actions/checkout@v7" }, { uses: "OWNER/untilgreen@v1", with: inputs }],
    },
  },
});

/** Runs the job that the app dispatched for the last event, and returns the pull request that passed. */
async function runRound(gh: StandIn, app: AppProcess): Promise<Pull> {
  await app.settled(gh);
  const dispatch = gh.dispatches.find(({ runId }) =>
    gh.runs.some((run) => run.id === runId && run.status === "queued"),
  );
  if (!dispatch) throw new Error(`The app dispatched no workflow. Its log:\n${app.output()}`);
  detail(`The app got the signed webhook and dispatched ${dispatch.workflow}. The action's log:\n`);
  const env = { ...agent.env, ...offlineEnvironment(process.env.PATH ?? "") };
  const { outputs } = await runJob(gh, { dist, event: dispatch.event, inputs, env, onOutput: liveLog() });
  await app.settled(gh);
  const [pull] = gh.pulls;
  if (pull) showPull(gh, pull);
  if (!pull || outputs.outcome !== "passed") {
    throw new Error(`The round ended as ${outputs.outcome ?? "an error"}; the action's log above says why.`);
  }
  return pull;
}

function showPull(gh: StandIn, pull: Pull): void {
  const gate = gh.statuses(pull.headSha).find(({ context }) => context === "untilgreen");
  heading(`Pull request #${pull.number}${pull.draft ? " (draft)" : ""}: ${pull.title}`);
  detail(`Branch ${pull.head}, commit status "untilgreen": ${gate?.state ?? "none"}`);
  detail(gh.git("log", "--reverse", "--format=%h %s", `${pull.base}..${pull.headSha}`).trim());
  const check = gh.checkRuns.findLast(
    ({ name, head_sha }) => name === "untilgreen / attempt" && head_sha === pull.headSha,
  );
  if (!check) return;
  heading(`Check run "${check.name}": ${check.conclusion}`);
  detail(`${check.output.title}\n\n${check.output.summary?.trim()}`);
}

async function tellStory(gh: StandIn, app: AppProcess): Promise<void> {
  const alice = gh.as("alice");
  const issue = await alice.openIssue(bugReport);
  heading(`Round 1: alice puts the label "loop" on issue #${issue}, "${bugReport.title}"`);
  await alice.label(issue, "loop");
  const pull = await runRound(gh, app);

  const command = `/loop ${followUp.feedback}`;
  heading(`Round 2: alice comments "${command}"`);
  await alice.comment(pull.number, command);
  await runRound(gh, app);
  heading(`Round 2 passed, on the same branch and pull request #${pull.number}.`);
}

async function main(): Promise<void> {
  if (!existsSync(join(dist, "action.js"))) throw new Error(`${dist} holds no action.js; run "npm run bundle".`);
  heading("untilgreen: from a labelled issue to a checked pull request");
  detail("The action and the Probot app are the real bundles. GitHub is a stand-in on loopback, with real git.");
  detail("The repository is minimist 1.2.7 with the tests of 1.2.8, which show its real bugs.");
  detail(`The agent is ${agent.description}`);
  detail(
    noSandbox
      ? `The demo passes "sandbox: off", because ${noSandbox}.`
      : "The agent and the checks run in the sandbox, under bubblewrap.",
  );

  const gh = await startStandIn({ files: { ...minimistFiles(), ".github/workflows/untilgreen.yml": workflow } });
  // The job and the app get Ctrl-C from the terminal too. Outliving them lets the scratch folders be removed.
  process.once("SIGINT", () => detail("Stopping."));
  let app: AppProcess | undefined;
  try {
    app = await startAppProcess(dist, gh.appEnv());
    gh.sendWebhooksTo(app.webhookUrl);
    await tellStory(gh, app);
  } finally {
    await app?.stop();
    await gh.close();
  }
}

await main().catch((error: Error) => {
  console.error(`\n${error.message}`);
  process.exitCode = 1;
});
