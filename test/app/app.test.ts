import { expect, test } from "vitest";
import { WORKFLOW } from "../support/hosted-project.ts";
import { FIX } from "../support/scripted-agent.ts";
import { eventually, withApp } from "./with-app.ts";

test("calls nothing for unrelated events, and obeys only writers and listed bots", async () => {
  const { gh, alice, issue, settled, woken } = await withApp({ "*": FIX }, { BOTS: "Triage[bot]" });
  const before = gh.requests.length;
  await alice.comment(issue, "See src/loop.ts, and\n> /loop stop");
  await alice.label(issue, "loophole");
  await gh.as("other[bot]").comment(issue, "/loop");
  gh.finishCi({
    sha: gh.git("rev-parse", "main").trim(),
    workflow: "CI",
    jobs: [{ name: "a", conclusion: "failure" }],
  });
  await settled();
  expect(gh.deliveries.map(({ status }) => status)).toEqual([200, 200, 200, 200]);
  expect(gh.requests.slice(before)).toEqual([]);

  await gh.as("mallory").label(issue, "loop");
  await gh.as("mallory").comment(issue, "/loop");
  await settled();
  expect([woken(), gh.reactions]).toEqual([[], []]);

  await gh.as("triage[bot]").comment(issue, "/loop");
  await alice.label(issue, "loop:fix");
  await settled();
  expect(woken()).toEqual([issue, issue]);
  expect(gh.reactions.map(({ subject }) => subject).sort()).toEqual(["comment", "issue"]);
});

test("opens the gate of a pull request that is no task, and leaves its reviews and CI alone", async () => {
  const { gh, alice, settled, woken, gate } = await withApp({ "*": FIX });
  await alice.push("mine", { "a.txt": "a\n" });
  const pull = await alice.openPull({ title: "Mine", head: "mine" });
  await settled();
  expect(gate("mine")?.state).toBe("success");
  const sha = await alice.push("mine", { "a.txt": "b\n" });
  await alice.review(pull, { state: "CHANGES_REQUESTED", body: "No" });
  gh.finishCi({ sha, workflow: "CI", jobs: [{ name: "a", conclusion: "failure" }] });
  await settled();
  expect([gate(sha)?.state, woken()]).toEqual(["success", []]);

  await alice.label(pull, "loop");
  await settled();
  expect(woken()).toEqual([pull]);
});

test("answers while GitHub is slow, and on SIGTERM finishes what it took on, failed try included", async () => {
  const { gh, alice, issue, app, woken } = await withApp({ "*": FIX });
  let release = () => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  const remove = gh.intercept(({ path }) =>
    path.endsWith("/dispatches") ? held.then(() => ({ status: 502, body: {} })) : undefined,
  );
  await alice.label(issue, "loop");
  await gh.settled();
  expect([gh.deliveries[0].status, woken()]).toEqual([200, []]);

  const stopped = app.stop();
  await app.logged("shutting down");
  remove();
  release();
  await stopped;
  expect([app.exitCode(), woken()]).toEqual([0, [issue]]);
  const lines = (app.output().match(/.+/g) ?? []).map((line) => JSON.parse(line));
  expect(lines).toContainEqual(expect.objectContaining({ msg: "dispatched", repository: "acme/demo", number: issue }));
});

test("waits out a rate limit, and shows a refusal as a failed delivery", async () => {
  const { gh, alice, issue, settled, woken } = await withApp({ "*": FIX });
  gh.rateLimit({ kind: "secondary", seconds: 1 });
  await alice.label(issue, "loop");
  await eventually(() => expect(woken()).toEqual([issue]));
  await settled();

  gh.intercept(({ path }) => (path.endsWith("/dispatches") ? { status: 404, body: { message: "No" } } : undefined));
  await alice.comment(issue, "/loop");
  await settled();
  expect(gh.deliveries.at(-1)?.status).toBe(500);
});

test("opens a merge group's gate, and ignores another repository's pull request in a CI run", async () => {
  const { gh, alice, settled, woken, gate } = await withApp({ "*": FIX });
  const sha = await alice.push("mine", { "a.txt": "a\n" });
  const { payload } = await alice.enqueue(await alice.openPull({ title: "Mine", head: "mine" }));
  await settled();
  expect(gate(payload.merge_group.head_sha)?.state).toBe("success");
  expect(woken()).toEqual([]);

  gh.settings.foreignPulls.push(99);
  const before = gh.requests.length;
  gh.finishCi({ sha, workflow: "CI", jobs: [{ name: "a", conclusion: "failure" }] });
  await settled();
  const pullsRead = gh.requests.slice(before).flatMap(({ path }) => /pulls\/(\d+)$/.exec(path)?.[1] ?? []);
  expect(pullsRead).toEqual(["2"]);
});

test("before the workflow is merged, opens that pull request's gate and logs why a command starts nothing", async () => {
  const { gh, alice, issue, app, settled, gate } = await withApp({ "*": FIX });
  await alice.push("main", { ".github/workflows/untilgreen.yml": null });
  await alice.push("install", WORKFLOW);
  await alice.openPull({ title: "Install untilgreen", head: "install" });
  await alice.label(issue, "loop");
  await alice.comment(issue, "/loop");
  await settled();
  expect(gate("install")?.state).toBe("success");
  expect(gh.deliveries.map(({ status }) => status)).toEqual([200, 200, 200]);
  expect(app.output()).toContain("the default branch has no .github/workflows/untilgreen.yml; merge");
  expect(gh.reactions).toEqual([]);
});
