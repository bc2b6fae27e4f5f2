import { expect, onTestFinished, test } from "vitest";
import {
  bugReport,
  followUp,
  minimistFiles,
  offlineEnvironment,
  upstreamFix,
  wrongEdit,
} from "../../demo/minimist-project.ts";
import { startAppProcess } from "../stand-in/app-process.ts";
import { type Delivery, startStandIn } from "../stand-in/index.ts";
import { runWorkflow, workflowPath } from "./act.ts";
import { scratchFolder } from "./scratch-folder.ts";
import { agentEnvironment, dummyKey } from "./scripted-model/agent-environment.ts";
import { startScriptedModel } from "./scripted-model/index.ts";
import { overwrite } from "./scripted-model/overwrite.ts";
import { readmeWorkflow } from "./shipped-workflows.ts";
import { pathWith } from "./tools.ts";

test("the README's workflow takes minimist from a label to a passed pull request, and a review starts round 2", async () => {
  const edits = [overwrite("index.js", wrongEdit()), overwrite("index.js", upstreamFix())];
  const prompts: string[] = [];
  const model = await startScriptedModel(({ prompt, tools, toolResults }) => {
    if (tools.length > 0 && toolResults.length === 0) prompts.push(prompt);
    if (prompt.includes(followUp.feedback)) return overwrite(followUp.path, followUp.text);
    return edits[prompts.length - 1] ?? [{ text: "There is nothing left to do." }];
  });
  onTestFinished(model.close);
  const gh = await startStandIn({ files: { ...minimistFiles(), [workflowPath]: readmeWorkflow() } });
  onTestFinished(gh.close);
  const base = gh.git("rev-parse", "main");
  const alice = gh.as("alice");

  async function runFor(event: Delivery) {
    // The key has to arrive as the README says: through the repository's secret.
    const { ANTHROPIC_API_KEY, ...claude } = agentEnvironment("claude", model, scratchFolder());
    const env = { ...claude, ...offlineEnvironment(pathWith("claude")) };
    const run = await runWorkflow(gh, { event, env, secrets: { ANTHROPIC_API_KEY: dummyKey } });
    expect(run.succeeded, run.log).toBe(true);
    return run;
  }
  const gateOf = (ref: string) => gh.statuses(ref).find(({ context }) => context === "untilgreen")?.state;
  const attemptsOn = (ref: string) =>
    gh.git("log", "--reverse", "--format=%(trailers:key=Loop-Attempt,valueonly)", `main..${ref}`).match(/\S+/g);

  // Round 1 has no app: the workflow's own trigger wakes it.
  const issue = await alice.openIssue(bugReport);
  const first = await runFor(await alice.label(issue, "loop"));

  expect(gh.pulls).toMatchObject([{ base: "main", state: "open", draft: false }]);
  const pull = gh.state.pull(first.outputs["pull-request"] ?? "");
  const branch = pull.head;
  expect(first.outputs).toMatchObject({ outcome: "passed", attempts: "2", branch });
  expect(Number(first.outputs["cost-usd"])).toBeGreaterThan(0);
  expect(first.summary).toMatch(/passed/i);
  expect(branch).toMatch(new RegExp(`^loop/${issue}-`));
  expect(attemptsOn(branch)).toEqual(["1.1", "1.2"]);
  expect(gh.git("diff", "--name-only", "main", branch).trim()).toBe("index.js");
  expect(gh.git("show", `${branch}:index.js`).trim()).toBe(upstreamFix().trim());
  expect(gateOf(branch)).toBe("success");
  expect(gateOf(`${branch}~`)).not.toBe("success");

  // The wrong edit repairs one test of five, so the totals tell attempt 1's failure from the baseline's.
  expect(prompts).toHaveLength(2);
  expect(prompts[0]).toContain("# fail  5");
  expect(prompts[1]).toContain("# fail  4");
  expect(prompts[1]).toContain("{ nnn: '-', _: [] }");
  expect(prompts[1]).toContain(bugReport.title);

  const app = await startAppProcess(process.env.TEST_DIST ?? "", gh.appEnv());
  onTestFinished(app.stop);
  gh.sendWebhooksTo(app.webhookUrl);
  const firstHead = pull.headSha;
  await alice.review(pull.number, { state: "changes_requested", body: followUp.feedback });
  await app.settled(gh);

  expect(gh.deliveries[0], app.output()).toMatchObject({ delivery: { name: "pull_request_review" }, status: 200 });
  expect(gh.dispatches, app.output()).toMatchObject([{ workflow: "untilgreen.yml", actor: "untilgreen[bot]" }]);
  for (const { event } of [...gh.dispatches]) {
    expect((await runFor(event)).outputs).toMatchObject({ outcome: "passed", attempts: "1", branch });
  }
  await app.settled(gh);

  expect(gh.pulls).toMatchObject([{ number: pull.number, head: branch, draft: false }]);
  expect(attemptsOn(branch)).toEqual(["1.1", "1.2", "2.1"]);
  expect(gh.git("rev-parse", `${branch}~`).trim()).toBe(firstHead);
  expect(gh.git("diff", "--name-only", firstHead, branch).trim()).toBe(followUp.path);
  expect(gateOf(branch)).toBe("success");
  expect(prompts[2]).toContain(bugReport.title);
  expect(gh.dispatches).toHaveLength(1);
  expect(gh.git("rev-parse", "main")).toBe(base);
  expect(new Set(model.requests.map(({ apiKey }) => apiKey))).toEqual(new Set([dummyKey]));
  const attemptChecks = gh.checkRuns.filter(({ name }) => name === "untilgreen / attempt");
  expect(attemptChecks.map(({ conclusion }) => conclusion === "success")).toEqual([false, true, true]);
});
