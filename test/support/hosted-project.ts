import { readFileSync } from "node:fs";
import { onTestFinished } from "vitest";
import { startStandIn } from "../stand-in/index.ts";
import { startJob } from "../stand-in/runner.ts";
import { dist, type Files } from "./scratch.ts";
import { ANSWER_PROJECT, scriptedAgent } from "./scripted-agent.ts";

const readme = readFileSync(new URL("../../README.md", import.meta.url), "utf8");
export const WORKFLOW = { ".github/workflows/untilgreen.yml": /```yaml\n([\s\S]*?)```/.exec(readme)?.[1] ?? "" };

interface Options {
  files?: Files;
  inputs?: Record<string, string>;
  standIn?: object;
}

/** The answer project on the stand-in, with an open issue and the built action to run for an event. */
export async function hostedProject(steps: Record<string, string>, options: Options = {}) {
  const gh = await startStandIn({ files: { ...WORKFLOW, ...ANSWER_PROJECT, ...options.files }, ...options.standIn });
  onTestFinished(() => gh.close());
  const agent = scriptedAgent(steps);
  const alice = gh.as("alice");
  const issue = await alice.openIssue({ title: "The answer is off by one", body: "It should be forty-two." });
  const start = (event, { inputs = {}, ...rest }: any = {}) =>
    startJob(gh, {
      dist,
      event,
      inputs: { "agent-command": agent.command, check: "./test.sh", sandbox: "off", ...options.inputs, ...inputs },
      ...rest,
    });
  const run = (event, more?: object) => start(event, more).done;
  return {
    gh,
    agent,
    alice,
    issue,
    start,
    run,
    /** Labels the issue and runs the job for it. */
    label: async (more?: object) => run(await alice.label(issue, "loop"), more),
    ledger: (id = `issue-${issue}`) => JSON.parse(gh.git("show", `refs/untilgreen/tasks/${id}:ledger.json`)),
    statusComments: () =>
      [...gh.issues, ...gh.pulls]
        .flatMap(({ number }) => gh.comments(number))
        .filter(({ body }) => body.includes("<!-- untilgreen:status -->")),
    gate: (ref = gh.pulls[0].head) => gh.statuses(ref).find(({ context }) => context === "untilgreen"),
  };
}
