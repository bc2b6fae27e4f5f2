import { expect, test } from "vitest";
import { completeRun } from "../stand-in/workflows.ts";
import { FIX } from "../support/scripted-agent.ts";
import { eventually, withApp } from "./with-app.ts";

const HANG = "sleep 100";

test("shows a round once, records a writer's button once, and wakes for reviews, CI and pushes", async () => {
  const steps = { "1.1": FIX, "*": "echo more >> notes.txt" };
  const { gh, alice, issue, agent, ledger, settled, woken, roundChecks, runDispatched } = await withApp(steps);
  await alice.label(issue, "loop");
  expect((await runDispatched()).outcome).toBe("passed");
  const [pull] = gh.pulls;
  await gh.deliver(gh.events.findLast(({ name }) => name === "workflow_run") as never);
  await settled();
  expect(roundChecks()).toMatchObject([
    { conclusion: "success", head_sha: pull.headSha, actions: [{ label: "Another round" }] },
  ]);

  await gh.as("mallory").pressButton(roundChecks()[0].id, "again");
  const press = await alice.pressButton(roundChecks()[0].id, "again");
  await settled();
  await gh.deliver(press);
  await settled();
  const records = gh.comments(pull.number).filter(({ body }) => body.includes("pressed"));
  expect(records).toMatchObject([{ body: expect.stringContaining('@alice pressed "Another round"') }]);
  await runDispatched();
  expect([agent.runs(), roundChecks().length]).toEqual([["1.1", "2.1"], 2]);
  expect(ledger().rounds[1].feedback).toEqual([]);

  const wakeUpsBy = async (act: () => unknown) => {
    const before = woken().length;
    await act();
    await settled();
    return woken().slice(before);
  };
  const ci = (workflow: string, conclusion: string) => () =>
    gh.finishCi({ sha: pull.headSha, workflow, jobs: [{ name: workflow, conclusion }] });
  expect(await wakeUpsBy(ci("Lint", "success"))).toEqual([]);
  expect(await wakeUpsBy(ci("CI", "failure"))).toEqual([2]);
  expect(await wakeUpsBy(ci("Docs", "success"))).toEqual([2]);
  expect(await wakeUpsBy(() => alice.review(2, { state: "CHANGES_REQUESTED", body: "No" }))).toEqual([2]);
  expect(await wakeUpsBy(() => alice.push(pull.head, { "b.txt": "b\n" }))).toEqual([2]);
  expect(gh.statuses(pull.head)).toEqual([]);
});

test("Continue approves a held round, whose gate a fork with the same commit cannot open", async () => {
  const steps = {
    "*": `echo 43 > answer.txt; sed -i s/42/43/g test.sh; echo "It is 43." > "$LOOP_DIR/test-changes.md"
      echo 'exports.isTest = () => !!process.env.NODE_TEST_CONTEXT;' > mode.js`,
  };
  const { gh, alice, issue, gate, settled, roundChecks, runDispatched } = await withApp(steps);
  await alice.label(issue, "loop");
  expect((await runDispatched()).outcome).toBe("needs_approval");
  expect(roundChecks()[0].conclusion).toBe("neutral");
  expect(roundChecks()[0].output?.summary).toMatch(
    /#### Lines that look like shortcuts.*mode\.js:1.*#### Changed tests/s,
  );

  expect(gh.checkRuns.flatMap(({ output }) => output?.annotations ?? [])).toMatchObject([{ path: "mode.js" }]);

  gh.git("branch", "copy", gh.pulls[0].headSha);
  await gh.as("mallory").openPull({ title: "A copy", head: "copy", fork: true });
  await settled();
  expect(gate()?.state).toBe("pending");

  await alice.pressButton(roundChecks()[0].id, "continue");
  expect((await runDispatched()).outcome).toBe("passed");
  expect(gate()?.state).toBe("success");
});

test.each(["/loop stop", "closing"])("%s cancels the run that has the task", async (way) => {
  const { gh, alice, issue, agent, start, ledger, lastDispatch, runDispatched } = await withApp({ "*": HANG });
  await alice.label(issue, "loop");
  const job = start(await lastDispatch());
  await eventually(() => expect(agent.runs()).toEqual(["1.1"]));
  await (way === "closing" ? alice.close(issue) : alice.comment(issue, way));
  await job.done;
  expect(gh.runs[0].conclusion).toBe("cancelled");
  await runDispatched();
  expect(ledger().rounds).toMatchObject([{ result: { outcome: "stopped" } }]);
  expect([agent.runs(), ledger().lease]).toEqual([["1.1"], undefined]);
  expect(gh.dispatches.filter(({ actor }) => actor === "untilgreen[bot]")).toHaveLength(2);
});

test("wakes the workflow when a runner dies, but not for ever", async () => {
  const steps = { "*": 'while [ -d "$HERE" ] && [ ! -e "$HERE/go" ]; do sleep 0.1; done' };
  const { gh, alice, issue, agent, start, app, settled, woken, lastDispatch } = await withApp(steps);
  await alice.label(issue, "loop");
  const job = start(await lastDispatch());
  await eventually(() => expect(agent.runs()).toEqual(["1.1"]));
  job.kill("SIGKILL");
  await job.done;
  await settled();
  expect(woken()).toEqual([issue, issue]);

  // A run that fails without ever taking the task wakes nothing.
  completeRun(gh.state, gh.runs[1], "failure");
  for (let i = 0; i < 6; i++) {
    await alice.dispatch("untilgreen.yml", { number: String(issue) });
    completeRun(gh.state, gh.runs[gh.runs.length - 1], "failure");
  }
  await settled();
  expect(woken()).toHaveLength(8);
  completeRun(gh.state, gh.runs[0], "failure");
  await settled();
  expect(woken()).toHaveLength(8);
  expect(app.output()).toContain("runners keep dying");
});
