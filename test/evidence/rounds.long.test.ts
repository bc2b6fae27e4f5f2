import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { scriptedAgent } from "../support/scripted-agent.ts";
import {
  BREAK_ADD,
  countingTest,
  LIBRARY,
  libraryProject,
  MUL,
  MUL_TEST,
  OLD_FAILURE,
  PROVEN_MUL,
  testOf,
  UNRELATED,
} from "../support/tested-library.ts";

const TOLERATE = { tests: { known_failures: "tolerate" } };
const runsOf = ({ file }: { file: string }) => readFileSync(file, "utf8").length;

describe("proof", () => {
  test("names the new test, which runs alone on the old code, and feedback then needs no baseline", async () => {
    const old = countingTest("counts");
    const steps = {
      "1.1": `${PROVEN_MUL}; mkdir -p .github/workflows; echo x > .github/workflows/ci.yml`,
      "2.1": "echo Why > NOTES.md",
    };
    const { run, project, agent } = libraryProject(steps, {}, { "count.test.js": old.text });
    const { evidence, stderr } = await run();
    const undone = [".github/workflows/ci.yml"];
    expect(evidence, stderr).toEqual({ grade: "proven", tests: ["multiplies"], known_failures: [], flaky: [], undone });
    expect(runsOf(old)).toBe(3);
    expect(stderr).toContain("Proven by 1 new test\n");
    expect(stderr).not.toContain("✗");
    expect(agent.prompt("1.1")).toMatch(/pipefail.*were green before this round/s);

    const second = await project.json("resume", "Say why in NOTES.md");
    expect([second.outcome, second.evidence.grade], second.stderr).toEqual(["passed", "proven"]);
    expect(runsOf(old)).toBe(5);
    expect(agent.prompt("2.1")).toMatch(/still in the work tree\n\n- lib.js\n- mul.test.js \(new\)/);
  });

  test("says that a test only does not load, and copes with a command that names a file", async () => {
    const imports = `echo '${testOf("multiplies", "assert.equal(mul(3, 2), 6);")} const mul = require("./mul.js");' > mul.test.js`;
    const steps = { "1.1": `echo 'module.exports = (a, b) => a * b;' > mul.js; ${imports}` };
    const { proof, evidence, stderr } = await libraryProject(steps, {
      checks: { test: "node --test add.test.js $(ls mul.test.js || true)" },
    }).run();
    expect(proof, stderr).toBe("the new tests fail without the change, but only because they do not load or compile");
    expect(evidence.tests).toEqual(["multiplies"]);
  });

  test("is found behind a build that the tests do not say they need", async () => {
    const fromBuild = (text: string) => text.replace("./lib.js", "./out/lib.js");
    const checks = { build: "mkdir -p out; cp lib.js out", test: "node --test" };
    const files = { ".gitignore": "out/\n", "add.test.js": fromBuild(LIBRARY["add.test.js"]) };
    const { evidence, stderr } = await libraryProject(
      { "*": `${MUL}; ${fromBuild(MUL_TEST)}` },
      { checks },
      files,
    ).run();
    expect(evidence.tests, stderr).toEqual(["multiplies"]);
  });

  test("is no test that failed on the same tree in an earlier round", async () => {
    const added = `${MUL}; echo '${countingTest("multiplies", [1]).text.replace("assert.ok", "assert.ok(lib.mul); assert.ok")}' > mul.test.js`;
    const { run, project } = libraryProject({ "1.1": added, "*": "true" });
    await run("--max-attempts", "1");
    expect((await project.json("resume")).evidence).toMatchObject({ grade: "unproven", flaky: ["multiplies"] });
  });

  test("is missing after a crash on a baseline that was only unlucky, so the agent goes on", async () => {
    const files = { "net.test.js": countingTest("is lucky", [1]).text };
    const result = await libraryProject({ "1.1": `${MUL}; exit 1`, "1.2": MUL_TEST }, {}, files).run();
    expect(result, result.stderr).toMatchObject({ attempts: 2, evidence: { tests: ["multiplies"] } });
  });

  test("is missing after a crash, so the agent goes on, and the report tells of the crash", async () => {
    const { run, agent } = libraryProject({ "1.1": `${MUL}; echo out of turns >&2; exit 1`, "*": "true" });
    const { outcome, attempts, reason, evidence } = await run();
    expect([outcome, attempts, evidence.grade]).toEqual(["passed", 2, "unproven"]);
    expect(reason).toContain("the agent crashed while it made this change (it exited 1: out of turns)");
    expect(agent.prompt("1.2")).toContain("its work may be half done");
  });

  test("may come from an item's check, but not from one that runs no test", async () => {
    const plan =
      "- [ ] Add mul\n  - check: `grep -q mul lib.js`\n- [ ] Add div\n  - check: `node --test --test-name-pattern=divides`\n";
    const div = `echo 'exports.div = (a, b) => a / b;' >> lib.js`;
    const strict = libraryProject({ "1.1": MUL, "*": div }, { tests: { require_proof: true } }, { "plan.md": plan });
    expect(await strict.run("--plan", "plan.md", "--max-attempts", "1")).toMatchObject({ outcome: "max_attempts" });
    expect(strict.agent.prompt("1.2")).toContain("It passed before any work on the item, so it proves nothing.");

    const { run, project } = libraryProject({ "1.1": MUL, "*": div }, {}, { "plan.md": plan });
    expect((await run("--plan", "plan.md")).evidence).toMatchObject({ grade: "proven", tests: ["item-1"] });
    expect(project.ledger().plan.items.map(({ closed }) => closed)).toEqual(["proven", "unproven"]);
  });
});

describe("a failure that was there before", () => {
  test("goes to a person, after the checks that it blocked and the reviewer, and stays approved", async () => {
    const reviewer = scriptedAgent({ "*": `echo '{"approved": true, "issues": []}'` });
    const loop = {
      checks: { test: "node --test", last: { run: "true", final: true } },
      review: { agent: { command: reviewer.command } },
    };
    const steps = {
      "1.1": `${PROVEN_MUL}; ${BREAK_ADD}; echo {} > package-lock.json`,
      "1.2": `sed -i 's/a - b/a + b/' lib.js; ${UNRELATED}`,
      "3.1": "echo Why > NOTES.md",
    };
    const { run, project, agent } = libraryProject(steps, loop, OLD_FAILURE);
    const held = await run();
    expect([held.outcome, held.reason], held.stderr).toEqual([
      "needs_approval",
      "a test fails as it did before the task: needs the network",
    ]);
    expect(held.checks.map(({ verdict }) => verdict)).toEqual(["failed", "passed", "passed"]);
    expect(agent.prompt("1.2")).toMatch(
      /are new or have changed:\n- adds\n.*before the task too:\n- needs the network\n/s,
    );
    expect(reviewer.prompt("1.2")).toMatch(
      /changed files\n\n- lib.js\n- mul.test.js \(new\)\n- package-lock.json.*b\/mul.test.js.*b\/package-lock/s,
    );

    expect((await project.json("resume", "--approve")).outcome).toBe("passed");
    const later = await project.json("resume", "Say why in NOTES.md");
    expect([later.outcome, later.evidence.known_failures], later.stderr).toEqual(["passed", ["needs the network"]]);
  });

  test.each([
    ["true", "passed"],
    ["false", undefined],
  ])("at the limit can be approved if the blocked check runs %s", async (last, approved) => {
    const checks = { test: "node --test", last: { run: last, needs: ["test"] } };
    const { run, project } = libraryProject({ "*": PROVEN_MUL }, { checks }, OLD_FAILURE);
    expect((await run("--max-attempts", "1")).outcome).toBe("max_attempts");
    const { stdout } = await project.cli("resume", "--approve", "--json");
    expect(JSON.parse(stdout || "{}").outcome).toBe(approved);
  });

  test("is tolerated only once the change is proven", async () => {
    const { run, agent } = libraryProject({ "1.1": MUL, "1.2": MUL_TEST }, TOLERATE, OLD_FAILURE);
    const { outcome, attempts, evidence, stderr } = await run();
    expect([outcome, attempts, evidence.known_failures], stderr).toEqual(["passed", 2, ["needs the network"]]);
    expect(agent.prompt("1.2")).toContain("tolerated only beside a proven change");
  });

  test("is approved without the edits to tests that nobody was asked about", async () => {
    const weaken = "sed -i 's/equal(lib.add(1, 2), 3)/ok(lib.add)/' add.test.js";
    const { run, project } = libraryProject(
      { "1.1": `${PROVEN_MUL}; ${weaken}; ${UNRELATED}`, "*": BREAK_ADD },
      {},
      OLD_FAILURE,
    );
    expect((await run()).stderr).toContain("Proven by 1 new test\n");
    expect((await project.json("resume", "--approve")).stderr).toContain("Proven by 1 new test, with 1 known failure");
    const { outcome, reason } = await project.json("resume", "Tidy up");
    expect([outcome, reason]).toEqual([
      "needs_approval",
      "the checks pass only with the changes to add.test.js, mul.test.js",
    ]);
  });

  test("is not tolerated in a command that stops early", async () => {
    const loop = { ...TOLERATE, checks: { test: "node --test && node --check lib.js" } };
    const { run, project } = libraryProject({ "*": PROVEN_MUL }, loop, OLD_FAILURE);
    const { outcome, reason } = await run();
    expect((await project.json("resume", "--approve")).stderr).toMatch(/may not have run:\n +"node --check lib.js"/);
    expect([outcome, reason]).toEqual([
      "needs_approval",
      expect.stringContaining('may not have run: "node --check lib.js"'),
    ]);
  });

  test("cannot be edited away beside one that is tolerated", async () => {
    const files = { ...OLD_FAILURE, "sub.test.js": testOf("subtracts", "assert.equal(lib.add(1, 2), -1);") };
    const { outcome, reason } = await libraryProject(
      { "*": `${PROVEN_MUL}; sed -i s/-1/3/ sub.test.js` },
      TOLERATE,
      files,
    ).run();
    expect([outcome, reason]).toEqual(["needs_approval", expect.stringContaining("pass only with the changes to")]);
  });
});

describe("a flake", () => {
  test.each([
    ["after the attempt", [2], "passed", 2],
    ["that comes back within three runs", [2, 5], "max_attempts", 2],
    ["in the reference run", [3], "passed", 1],
  ])("%s", async (_, failsIn, outcome, attempts) => {
    const files = { "net.test.js": countingTest("is lucky", failsIn).text };
    const result = await libraryProject({ "*": PROVEN_MUL }, {}, files).run("--max-attempts", "2");
    expect(result, result.stderr).toMatchObject({ outcome, attempts });
    expect(result.evidence.flaky).toEqual(outcome === "passed" ? ["is lucky"] : []);
  });

  test("in a test that the task added is never excused", async () => {
    const added = `${MUL}; echo '${countingTest("multiplies", [1]).text}' > mul.test.js`;
    expect((await libraryProject({ "*": added }).run("--max-attempts", "2")).outcome).toBe("max_attempts");
  });
});

describe("test-first", () => {
  const passing = `echo '${testOf("adds too", "assert.equal(lib.add(2, 2), 4);")}' > more.test.js`;

  test("sends the first agent back until a new test fails, and undoes its source", async () => {
    const { run, agent } = libraryProject({
      "1.1": passing,
      "1.2": PROVEN_MUL,
      "1.3": `grep -c mul lib.js > "$HERE/seen"; ${MUL}`,
    });
    const result = await run("--loop", "test-first", "--max-attempts", "2");
    expect(result, result.stderr).toMatchObject({
      outcome: "passed",
      attempts: 3,
      evidence: { tests: ["multiplies"], undone: [] },
    });
    expect(agent.read("seen")).toBe("0\n");
    expect(agent.prompt("1.2")).toMatch(/^You are the first of two agents.*No new test fails yet/s);
    expect(agent.prompt("1.3")).toContain("Make them pass, and leave them as they are:\n- multiplies");
  });

  test.each([
    [
      "the second agent weakens the new test",
      MUL_TEST,
      `echo 'exports.mul = () => 5;' >> lib.js; sed -i 's/, 6)/, 5)/' mul.test.js`,
    ],
    ["the second agent deletes it", MUL_TEST, "echo 'exports.one = 1;' >> lib.js; rm -f mul.test.js"],
    ["the first agent weakens an old test", `${MUL_TEST}; sed -i 's/, 3)/, -1)/' add.test.js`, `${MUL}; ${BREAK_ADD}`],
  ])("asks a person if %s", async (_, first, second) => {
    const result = await libraryProject({ "1.1": first, "*": second }, { tests: { first: true } }).run(
      "--max-attempts",
      "1",
    );
    expect([result.outcome, result.reason], result.stderr).toEqual([
      "needs_approval",
      expect.stringContaining("pass only with the changes to"),
    ]);
  });

  test.each([
    ["stops a test that passes", { run: "node --test", needs: ["lint"] }, passing, "max_attempts"],
    ["the second agent mends", "node --test", MUL_TEST, "passed"],
  ])("sees past a lint error that %s", async (_, check, first, outcome) => {
    const loop = { checks: { lint: "! grep -H TODO *.js", test: check }, tests: { first: true } };
    const steps = { "1.1": first.replace("' >", "// TODO' >"), "1.2": `${MUL}; sed -i /TODO/d mul.test.js` };
    const result = await libraryProject(steps, loop).run("--max-attempts", "1");
    expect([result.outcome, result.attempts], result.stderr).toEqual([outcome, outcome === "passed" ? 2 : 1]);
  });

  test("ends at its limit if nothing fails, and goes on from there", async () => {
    const steps = { "1.1": passing, "2.1": MUL_TEST, "2.2": MUL };
    const { run, project } = libraryProject(steps, { tests: { first: true } });
    expect((await run("--max-attempts", "1")).reason).toBe(
      "no new test fails on the code as it is, and the limit is 1 attempt",
    );
    expect(await project.json("resume")).toMatchObject({ outcome: "passed", attempts: 2 });
  });
});
