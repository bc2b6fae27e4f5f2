import { describe, expect, test } from "vitest";
import { hostedProject } from "../../support/hosted-project.ts";
import { FIX, WRONG } from "../../support/scripted-agent.ts";
import { splitProject } from "../../support/split-workflow.ts";
import { LIBRARY, MUL, PROVEN_MUL, testOf } from "../../support/tested-library.ts";
import { ADD_NOTE, PULL, views, writes } from "../colleague/story.ts";

const loopOf = (text: string) => ({ ".github/loops/fix.yml": text });
const TESTED = { files: { ...LIBRARY, ...loopOf("checks: { test: node --test }") }, inputs: { check: "" } };
const CI_FAILED = { workflow: "CI", jobs: [{ name: "test", conclusion: "failure" }] };

/** Each runs an event to its end, and gives the outcome and the log. */
const SET_UPS = {
  "one job": async (...given: Parameters<typeof hostedProject>) => {
    const project = await hostedProject(...given);
    const play = async (event) => {
      const { outputs, log } = await project.run(event);
      return { outcome: outputs.outcome, log };
    };
    return { ...project, play };
  },
  "split jobs": async (...given: Parameters<typeof hostedProject>) => {
    const project = await splitProject(...given);
    return { ...project, play: project.run };
  },
};

test.each(Object.entries(SET_UPS))(
  "in %s, main's fix reaches the task, and neither it nor its tests count as the agent's",
  async (_, setUp) => {
    const files = {
      ...TESTED.files,
      "sub.js": "module.exports = (a, b) => a + b;\n",
      "sub.test.js": testOf("subtracts", 'assert.equal(require("./sub.js")(3, 1), 2);'),
      "old.test.js": testOf("is old", "assert.ok(lib);"),
    };
    const inputs = { ...TESTED.inputs, "max-attempts": "1" };
    const { gh, alice, issue, play, gate, statusComments } = await setUp({ "*": MUL }, { files, inputs });
    expect((await play(await alice.label(issue, "loop"))).outcome).toBe("max_attempts");

    const tip = await alice.push("main", {
      "sub.js": "module.exports = (a, b) => a - b;\n",
      "zero.test.js": testOf("subtracts to zero", 'assert.equal(require("./sub.js")(1, 1), 0);'),
      "old.test.js": null,
    });
    const { outcome, log } = await play(await alice.comment(PULL, "/loop"));
    expect(outcome, log).toBe("passed");
    expect(gh.git("rev-parse", `${gh.pulls[0].head}^2`)).toBe(tip);
    expect(gate()).toMatchObject({ state: "success", description: expect.stringContaining("unproven") });
    expect(statusComments()[0].body).toContain("This round began by merging `main`");
    expect(statusComments()[0].body).not.toMatch(/zero|old\.test/);
  },
);

test("when CI fails on a test that is new on main, the agent sees that test and the gate turns red", async () => {
  const { gh, agent, alice, label, run, gate } = await hostedProject({ "1.1": MUL }, TESTED);
  await label();
  const first = gh.pulls[0].headSha;
  await alice.push("main", { "exports.test.js": testOf("exports only add", "assert.equal(lib.mul, undefined);") });
  const { outputs, log } = await run(gh.finishCi({ sha: first, ...CI_FAILED }));
  expect(outputs.outcome, log).toBe("stalled");
  expect(agent.prompt("2.1")).toContain("exports only add");
  expect(gate()?.state).toBe("failure");
  expect(gate(first)?.state).toBe("success");
});

test.each(Object.entries(SET_UPS))("in %s, a test that is new on main may not vanish", async (_, setUp) => {
  const { alice, issue, play, gate } = await setUp(
    { "1.1": MUL, "*": "echo 'exports.isOff = true;' > flags.js" },
    TESTED,
  );
  await play(await alice.label(issue, "loop"));
  await alice.push("main", {
    "flags.js": "exports.isOff = false;\n",
    "exports.test.js": `if (!require("./flags.js").isOff) { ${testOf("exports only add", "assert.ok(!lib.mul);")} }`,
  });
  const { outcome, log } = await play(await alice.comment(PULL, "/loop"));
  expect(outcome, log).toBe("needs_approval");
  expect(gate()?.description).toContain("missing or skipped");
});

test("an answer that needs no change is no change, though main is merged and passes", async () => {
  const project = await hostedProject({ "1.1": FIX, "*": writes("summary.md", "It is right.") });
  const { gh, alice, label, run, gate } = project;
  await label();
  const tip = await alice.push("main", { "other.txt": "x\n" });
  const { outputs, log } = await run(await alice.comment(PULL, "/loop Is it right?"));
  expect(outputs.outcome, log).toBe("no_change");
  expect([gh.git("rev-parse", `${gh.pulls[0].head}^2`), gate()?.state, gh.pulls[0].draft]).toEqual([
    tip,
    "success",
    false,
  ]);
  expect(views(project).lastSaid(PULL)).toMatch(/It is right.*is up to date with `main`, and has passed/s);
});

test("a check's script that is new on main costs a person's pull request no attempt, and no red gate", async () => {
  const { agent, alice, run, gate, statusComments } = await hostedProject({ "*": ADD_NOTE }, TESTED);
  await alice.push("mine", { "mine.txt": "x\n" });
  const pull = await alice.openPull({ head: "mine", title: "Mine" });
  await alice.push("main", { ...loopOf("checks: { lint: node lint.js }"), "lint.js": "" });
  const { outputs, log } = await run(await alice.comment(pull, "/loop Add a note"));
  expect([outputs.outcome, gate()?.state, agent.runs()], log).toEqual(["check_error", "success", []]);
  expect(statusComments()[0].body).toContain("/loop update");
  expect((await run(await alice.comment(pull, "/loop update"))).outputs.outcome).toBe("passed");
});

test("main's commits close no item of a plan", async () => {
  const files = { ...loopOf("plan: tasks.md"), "answer.txt": "42\n", "tasks.md": "- [ ] One\n- [ ] Two\n" };
  const { alice, label, run, ledger } = await hostedProject(
    { "1.1": ADD_NOTE },
    { files, inputs: { "max-attempts": "1" } },
  );
  await label();
  await alice.push("main", { "other.txt": "x\n" });
  const { outputs, log } = await run(await alice.comment(PULL, "/loop"));
  expect(outputs.outcome, log).toBe("max_attempts");
  expect(ledger().plan.items.map(({ closed }) => closed)).toEqual(["unproven", undefined]);
});

test("a check that is new on main runs with main's script, and costs no attempt if it cannot run there", async () => {
  const checks = (more: string) => loopOf(`checks: { test: ./test.sh, ${more} }`);
  const { agent, alice, label, run } = await hostedProject(
    { "1.1": FIX, "*": ADD_NOTE },
    { files: checks(""), inputs: { check: "" } },
  );
  await label();
  await alice.push("main", { ...checks("lint: ./lint.sh"), "lint.sh": "#!/bin/sh\n" });
  const second = await run(await alice.comment(PULL, "/loop Add a note"));
  expect(second.outputs.outcome, second.log).toBe("passed");

  await alice.push("main", checks("lint: no-such-linter"));
  const third = await run(await alice.comment(PULL, "/loop Add another"));
  expect(third.outputs.outcome, third.log).toBe("check_error");
  expect(agent.runs()).toEqual(["1.1", "2.1"]);
});

test("a test that the agent weakened stays held when main renames it", async () => {
  const weaken = `sed -i 's/a + b/a - b/' lib.js; sed -i 's/, 3)/, -1)/' add.test.js\n${writes("test-changes.md", "Why not.")}`;
  const { alice, label, run, gate } = await hostedProject({ "1.1": weaken }, TESTED);
  expect((await label()).outputs.outcome).toBe("needs_approval");
  await alice.push("main", { "add.test.js": null, "sum.test.js": LIBRARY["add.test.js"] });
  const { outputs, log } = await run(await alice.comment(PULL, "/loop update"));
  expect(outputs.outcome, log).toBe("needs_approval");
  expect(gate()).toMatchObject({ state: "pending", description: expect.stringContaining("sum.test.js") });
});

test("a round that is refused, or asks and is stopped, leaves a passed branch as it was", async () => {
  const project = await hostedProject({ "1.1": FIX, "*": writes("blocked.md", "Which note?") });
  const { gh, alice, label, run, gate, ledger } = project;
  await label();
  const passed = gh.pulls[0].headSha;
  await alice.push("main", loopOf("limits: { rounds: 1 }"));
  expect((await run(await alice.comment(PULL, "/loop Add a note"))).outputs.outcome).toBe("over_budget");
  expect(gh.pulls[0]).toMatchObject({ headSha: passed, draft: false });
  expect(gate()).toMatchObject({ state: "success", description: expect.stringContaining("passed in round 1") });

  await alice.push("main", loopOf("limits: { rounds: 5 }"));
  expect((await run(await alice.comment(PULL, "/loop"))).outputs.outcome).toBe("needs_input");
  await run(await alice.comment(PULL, "/loop stop"));
  expect([ledger().head, gate()?.state]).toEqual([passed, "success"]);
  expect(views(project).stateLabels(PULL)).toEqual(["untilgreen: passed"]);
});

describe("/loop update", () => {
  test.each(Object.entries(SET_UPS))("in %s needs an agent only for a conflict", async (_, setUp) => {
    const project = await setUp({ "1.1": `${FIX}; echo ours > NOTES.md`, "3.1": "echo both > NOTES.md" });
    const { gh, agent, alice, issue, play, gate } = project;
    await play(await alice.label(issue, "loop"));
    const tip = await alice.push("main", { "other.txt": "x\n" });
    const clean = await play(await alice.comment(PULL, "/loop update"));
    expect(clean.outcome, clean.log).toBe("passed");
    expect([gh.git("rev-parse", `${gh.pulls[0].head}^2`), gate()?.state]).toEqual([tip, "success"]);
    expect(views(project).lastSaid(PULL)).toMatch(/^@alice .* is up to date with `main`/);
    expect(agent.runs()).toEqual(["1.1"]);

    await alice.push("main", { "NOTES.md": "theirs\n" });
    const resolved = await play(await alice.comment(PULL, "/loop update"));
    expect(resolved.outcome, resolved.log).toBe("passed");
    expect([gh.git("show", `${gh.pulls[0].head}:NOTES.md`), agent.runs()]).toEqual(["both", ["1.1", "3.1"]]);
  });

  test("leaves a question open, and passes no half-done work", async () => {
    const { gh, alice, label, run, gate } = await hostedProject({
      "1.1": `${FIX}\n${writes("blocked.md", "Which base?")}`,
    });
    await label();
    const tip = await alice.push("main", { "other.txt": "x\n" });
    const { outputs, log } = await run(await alice.comment(PULL, "/loop update"));
    expect([outputs.outcome, gate()?.state], log).toEqual(["needs_input", "pending"]);
    expect(gh.git("rev-parse", `${gh.pulls[0].head}^2`)).toBe(tip);
    expect((await run(await alice.comment(PULL, "Decimal."))).outputs.outcome).toBe("passed");
  });

  test("keeps held work on a person's pull request, and its proof after their own push", async () => {
    const files = { ...TESTED.files, ...loopOf("checks: { test: node --test }\nhuman_gate: true") };
    const { gh, alice, run } = await hostedProject({ "1.1": PROVEN_MUL }, { ...TESTED, files });
    await alice.push("mine", { "mine.txt": "x\n" });
    const pull = await alice.openPull({ head: "mine", title: "Mine" });
    const say = async (body: string) => (await run(await alice.comment(pull, body))).outputs;
    await say("/loop Add mul");
    await alice.push("main", { "one.txt": "x\n" });
    expect((await say("/loop update")).outcome).toBe("needs_approval");
    await say("/loop continue");
    expect(gh.git("diff", "--name-only", "main", "mine")).toBe("lib.js\nmine.txt\nmul.test.js");

    await alice.push("mine", { "more.txt": "x\n" });
    await alice.push("main", { "two.txt": "x\n" });
    expect(await say("/loop update")).toMatchObject({ outcome: "passed", evidence: "proven" });
  });

  test("is about a person's own branch, which a failed round leaves green and unmerged", async () => {
    const files = { "answer.txt": "42\n" };
    const { gh, alice, run, gate, statusComments } = await hostedProject(
      { "*": WRONG },
      { files, inputs: { "max-attempts": "1" } },
    );
    const theirs = await alice.push("mine", { "mine.txt": "x\n" });
    const pull = await alice.openPull({ head: "mine", title: "Mine" });
    const tip = await alice.push("main", { "other.txt": "x\n" });
    expect((await run(await alice.comment(pull, "/loop Tidy it up"))).outputs.outcome).toBe("max_attempts");
    expect([gh.git("rev-parse", "mine"), gate()?.state]).toEqual([theirs, "success"]);
    const failed = gh.git("rev-parse", `refs/untilgreen/work/pull-${pull}`);
    expect(gh.git("rev-parse", `${failed}^`)).toBe(theirs);

    const { outputs, log } = await run(await alice.comment(pull, "/loop update"));
    expect(outputs.outcome, log).toBe("passed");
    expect(gh.git("rev-parse", "mine^1", "mine^2")).toBe(`${theirs}\n${tip}`);
    expect(gh.git("rev-parse", `refs/untilgreen/kept/${failed}`)).toBe(failed);
    expect(statusComments()[0].body).toContain(`refs/untilgreen/kept/${failed}`);
  });

  test("on a pull request that is no task yet takes no proof from main's side of a conflict", async () => {
    const both = `git show $LOOP_BASE_SHA^2:lib.js > lib.js; echo '// mine' >> lib.js`;
    const { gh, alice, run } = await hostedProject({ "*": both }, TESTED);
    await alice.push("mine", { "lib.js": `${LIBRARY["lib.js"]}// mine\n` });
    const pull = await alice.openPull({ head: "mine", title: "Mine" });
    await alice.push("main", {
      "lib.js": `${LIBRARY["lib.js"]}exports.neg = (a) => -a;\n`,
      "neg.test.js": testOf("negates", "assert.equal(lib.neg(1), -1);"),
    });
    const { outputs, log } = await run(await alice.comment(pull, "/loop update"));
    expect(outputs, log).toMatchObject({ outcome: "passed", evidence: "unproven" });
    expect(gh.git("show", "mine:lib.js")).toMatch(/neg.*mine/s);
  });
});

test("when Dependabot recreates its branch, our fix comes back, and the agent runs if that is not enough", async () => {
  const { gh, agent, alice, run, gate } = await hostedProject(
    { "1.1": FIX, "*": "echo 43 > answer.txt" },
    {
      files: { "test.sh": '#!/bin/sh\n[ "$(cat answer.txt)" = "$(cat wanted.lock)" ]\n' },
      inputs: { bots: "dependabot" },
    },
  );
  const dependabot = gh.as("dependabot[bot]");
  const head = "dependabot/answer";
  await dependabot.push(head, { "wanted.lock": "42\n" });
  const pull = await dependabot.openPull({ head, title: "Bump the answer" });
  await dependabot.label(pull, "loop");
  const wake = async () => run(await alice.dispatch("untilgreen.yml", { number: String(pull) }));
  expect((await wake()).outputs.outcome).toBe("passed");
  await alice.push(head, { "by-alice.txt": "x\n" });

  await alice.push("main", { "other.txt": "x\n" });
  const recreated = await dependabot.push(head, { "wanted.lock": "42\n" }, { from: "main", force: true });
  const again = await wake();
  expect(again.outputs.outcome, again.log).toBe("passed");
  expect(gh.git("diff", "--name-only", recreated, head)).toBe("answer.txt");
  expect([agent.runs(), gate()?.state]).toEqual([["1.1"], "success"]);

  await dependabot.push(head, { "wanted.lock": "43\n" }, { from: "main", force: true });
  const newer = await wake();
  expect(newer.outputs.outcome, newer.log).toBe("passed");
  expect(gh.git("show", `${head}^:answer.txt`, `${head}:answer.txt`)).toBe("42\n43");
});
