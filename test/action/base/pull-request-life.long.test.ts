import { expect, test } from "vitest";
import { withApp } from "../../app/with-app.ts";
import { hostedProject } from "../../support/hosted-project.ts";
import { FIX } from "../../support/scripted-agent.ts";
import { splitProject } from "../../support/split-workflow.ts";
import { ADD_NOTE, ISSUE, PULL, story, views, writes } from "../colleague/story.ts";

test("a pull request keeps its gate and commands after its issue is closed, and a merge tidies up", async () => {
  const { gh, alice, label, run, wake, gate, lastSaid, stateLabels, statusComments } = await story({
    "1.1": FIX,
    "*": ADD_NOTE,
  });
  await label();
  const { head } = gh.pulls[0];
  await alice.close(ISSUE);
  await alice.push(head, { "answer.txt": "0\n" });
  expect([await wake(PULL), gate()?.state]).toEqual(["failed", "failure"]);
  await alice.push(head, { "answer.txt": "42\n" });
  expect((await run(await alice.comment(PULL, "/loop Add a note"))).outputs.outcome).toBe("passed");
  expect([gate()?.state, stateLabels(PULL)]).toEqual(["success", ["untilgreen: passed"]]);
  expect((await run(await alice.comment(ISSUE, "/loop Add another"))).outputs.outcome).toBe("idle");
  expect(lastSaid(ISSUE)).toContain("Its pull request is still open");

  await alice.merge(PULL);
  await wake(PULL);
  expect(statusComments()[0].body).toMatch(
    /^### 🟣 Merged\n\nThe pull request was merged at \w+, which passed in round 3/,
  );
  await run(await alice.comment(PULL, "/loop"));
  expect(gh.git("for-each-ref", "--format=%(refname)", "refs/untilgreen")).toBe("refs/untilgreen/tasks/issue-1");
});

test("a stranger's pull request from the task's branch is left alone, and a writer's is taken", async () => {
  const { gh, alice, bob, mallory, label, run, wake, ledger, ourComments } = await story({ "*": FIX });
  gh.settings.actionsMayCreatePulls = false;
  await label();
  const theirs = await mallory.openPull({ head: ledger().task.branch, title: "Mine", body: "Closes #99" });
  gh.settings.actionsMayCreatePulls = true;
  await wake(theirs);
  expect(gh.pulls.map(({ author }) => author)).toEqual(["mallory", "github-actions[bot]"]);
  expect(gh.pulls[0]).toMatchObject({ title: "Mine", body: "Closes #99", state: "open", labels: [] });
  expect([ledger().published.pull, ourComments(theirs)]).toEqual([gh.pulls[1].number, []]);

  gh.settings.actionsMayCreatePulls = false;
  const issue = await alice.openIssue({ title: "Once more" });
  await run(await alice.label(issue, "loop"));
  const bobs = await bob.openPull({ head: ledger(`issue-${issue}`).task.branch, title: "For the agent" });
  await wake(bobs);
  expect(ledger(`issue-${issue}`).published.pull).toBe(bobs);
});

test("a chain waits with the gate shut for a loop that cannot load, and for another round, and then goes on", async () => {
  const fix = (more = "") => ({
    ".github/loops/fix.yml": `on_complete: { on_success: { trigger_loop: docs } }\n${more}`,
  });
  const docs = (text: string) => ({ ".github/loops/docs.yml": text });
  const { agent, alice, label, run, gate, ledger, statusComments } = await hostedProject(
    { "1.1": FIX, "*": ADD_NOTE },
    { files: { ...fix("limits: { rounds: 1 }"), ...docs("not: valid") } },
  );
  const first = await label();
  expect([first.outputs.outcome, gate()?.state], first.log).toEqual(["in_progress", "pending"]);
  expect(statusComments()[0].body).toContain("Repair the loop `docs`");

  await alice.push("main", docs("skills: [docs]"));
  const atLimit = await run(await alice.comment(PULL, "/loop update"));
  expect([atLimit.outputs.outcome, gate()?.state], atLimit.log).toEqual(["over_budget", "pending"]);

  await alice.push("main", fix());
  const last = await run(await alice.comment(PULL, "/loop"));
  expect([last.outputs.outcome, gate()?.state], last.log).toEqual(["passed", "success"]);
  expect([ledger().rounds.at(-1).loop, agent.runs()]).toEqual(["docs", ["1.1", "3.1"]]);
});

test("in split jobs, bots and sign-commits are given only to prepare", async () => {
  const inputs = { bots: "review-bot", "sign-commits": "true" };
  const project = await splitProject({ "*": `${FIX}\n${writes("summary.md", "Correct it")}` }, { inputs });
  const { gh, label } = project;
  const { outcome, log } = await label({ work: () => gh.as("review-bot[bot]").comment(ISSUE, "/loop Add a note") });
  expect(outcome, log).toBe("passed");
  expect(gh.state.verifiedCommits.has(gh.pulls[0].headSha)).toBe(true);
  // The publish job has heard the bot.
  expect(gh.dispatches).toHaveLength(1);
  expect(views(project).stateLabels(PULL)).toEqual(["untilgreen: passed"]);
});

test("with the app, a stranger's closing wakes nothing, and an update, a closed issue and a merge do", async () => {
  const { gh, alice, ledger, gate, settled, woken, roundChecks, runDispatched, statusComments } = await withApp({
    "*": FIX,
  });
  gh.settings.actionsMayCreatePulls = false;
  await alice.label(ISSUE, "loop");
  await runDispatched();
  const mallory = gh.as("mallory");
  const theirs = await mallory.openPull({ head: ledger().task.branch, title: "Mine" });
  await mallory.label(theirs, "untilgreen: working");
  await mallory.close(theirs);
  await settled();
  expect(woken()).toEqual([ISSUE]);

  gh.settings.actionsMayCreatePulls = true;
  await alice.comment(ISSUE, "/loop status");
  await runDispatched();
  const { number, head } = gh.pulls[1];
  await alice.close(ISSUE);
  await runDispatched();
  const tip = await alice.push("main", { "other.txt": "x\n" });
  await alice.comment(number, "/loop update");
  expect((await runDispatched()).outcome).toBe("passed");
  expect([gh.git("rev-parse", `${head}^2`), gate(head)?.state]).toEqual([tip, "success"]);
  expect(roundChecks().at(-1)).toMatchObject({ head_sha: gh.pulls[1].headSha, conclusion: "success" });

  await alice.merge(number);
  await runDispatched();
  expect(statusComments()[0].body).toMatch(/^### 🟣 Merged/);
});
