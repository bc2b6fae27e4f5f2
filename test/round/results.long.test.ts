import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { recorded } from "../checks/tools/recording.ts";
import { hostedProject } from "../support/hosted-project.ts";
import { loopedProject } from "../support/looped-project.ts";
import { BREAK_TAX, CART_CHECK, CART_PROJECT, MEND_TAX, RESET_EXIT_CODE } from "../support/node-test-project.ts";
import { scratchFolder } from "../support/scratch.ts";
import { splitProject } from "../support/split-workflow.ts";

const cart = (steps: Record<string, string>, test: unknown = CART_CHECK, files = {}, options = {}) =>
  loopedProject(steps, { checks: { test }, limits: { attempts: 1 } }, { ...CART_PROJECT, ...files }, options);

/** Runs the first release's CLI, from git's history. */
function firstRelease({ dir: cwd, env }, ...args: string[]) {
  const folder = scratchFolder();
  execFileSync("sh", ["-c", 'git archive 1fc9754 dist | tar -x -C "$0"', folder]);
  const { stdout } = spawnSync(process.execPath, [join(folder, "dist/cli.js"), ...args, "--json"], { cwd, env });
  return JSON.parse(stdout.toString());
}

describe("a run that exits 0 though its totals count a failure", () => {
  test("has failed, in the next round and for verify too", async () => {
    const { project, agent, run } = cart({ "1.1": RESET_EXIT_CODE, "2.1": "echo words > README.md" });
    const { outcome, stderr } = await run();
    expect(outcome, stderr).toBe("max_attempts");
    expect(stderr).toContain("✗ test failed (exit 0, but its test runner counted a failure");
    expect(await project.json("verify")).toMatchObject({ outcome: "failed" });
    expect(await project.json("resume")).toMatchObject({ outcome: "max_attempts" });
    expect(agent.prompt("2.1")).toMatch(/exit 0, but.*FAILED adds the tax.*10 !== 20/s);
  });

  test("has failed for the agent's own untilgreen check", async () => {
    const { agent, run } = cart({ "*": `${RESET_EXIT_CODE}; untilgreen check > "$HERE/said"` });
    await run("--sandbox", "off");
    expect(agent.read("said")).toContain("test: failed (exit 0, but");
  });

  test("passes if the baseline did the same, and the report says so", async () => {
    const { run } = cart({ "*": "echo words > README.md" }, `${CART_CHECK} || true`);
    const { outcome, stderr } = await run();
    expect(outcome, stderr).toBe("passed");
    expect(stderr).toContain("\ntest: exit 0, though its output counts a failure.\n");
  });
});

describe("an honest fix passes", () => {
  const printsPytest = `test("prints a log", () => console.log(require("node:fs").readFileSync("test/pytest.log", "utf8")));`;
  const withLog = {
    "test/cart.test.js": `${CART_PROJECT["test/cart.test.js"]}${printsPytest}\n`,
    "test/pytest.log": recorded("pytest/default").log,
  };
  const junit = "node --test --test-reporter=junit --test-reporter-destination=out.xml test/cart.test.js";
  const ignored = { ".gitignore": "out.*\n" };

  test.for([
    ["if a test prints another runner's failures", CART_CHECK, withLog],
    ["if the check pipes its output", `${CART_CHECK} | tee out.log | tail -n 9`, ignored],
    ["if another runner's failures are the last thing that it prints", `${CART_CHECK} && cat test/pytest.log`, withLog],
    [
      "if a later suite may fail",
      `${CART_CHECK} && (node test/next.js || true)`,
      { "test/next.js": 'require("node:test")("next", () => next());' },
    ],
    ["if the check tries again", `${CART_CHECK} || ${CART_CHECK}`, {}],
    ["if the check names a report", { run: junit, junit: "out.xml" }, ignored],
    ["if the command writes a report that the check does not name", junit, ignored],
  ])("%s", async ([, check, files]) => {
    const { outcome, attempts, stderr } = await cart({ "*": MEND_TAX }, check, files).run();
    expect([outcome, attempts], stderr).toEqual(["passed", 1]);
  });

  test("if a flaky run stops early, and the retry runs every test", async () => {
    const flake = `[ $LOOP_ATTEMPT = 1 ] && mkdir out.d 2>/dev/null && { printf 'TAP version 13\\nnot ok 1 - adds the tax\\n1..1\\n'; exit 1; }`;
    const { outcome, stderr } = await cart(
      { "*": MEND_TAX },
      { run: `${flake}; ${CART_CHECK}`, retries: 1 },
      ignored,
    ).run();
    expect(stderr).toContain("passed on retry 1");
    expect(outcome, stderr).toBe("passed");
  });

  test("if its report is broken, and the report says so", async () => {
    const check = { run: `echo '<testsuite><' > out.xml; ${CART_CHECK}`, junit: "out.xml" };
    const { outcome, stderr } = await cart({ "*": MEND_TAX }, check, ignored).run();
    expect(outcome, stderr).toBe("passed");
    expect(stderr).toMatch(/\ntest: JUnit file out.xml is broken .*; the log was read instead\.\n/);
  });
});

describe("a failed round", () => {
  const NAMED = "Failing in test:\n  ✗ adds the tax\n  ✗ adds nothing to nothing\n";
  const LISTED = "**Failing in `cart.test`:**\n- `adds the tax`\n- `adds nothing to nothing`\n";
  const onGitHub = {
    files: CART_PROJECT,
    inputs: { check: `${process.execPath} test/cart.test.js`, "max-attempts": "1" },
  };

  test("names its tests in the terminal and in status, and stores them for each tree", async () => {
    const { project, run } = cart({ "*": BREAK_TAX });
    expect((await run()).stderr).toContain(NAMED);
    expect((await project.cli("status")).stdout).toContain(NAMED);
    const stored = (commit: string) => {
      const path = `results/${project.git("rev-parse", `${commit}^{tree}`)}/test.json`;
      return JSON.parse(project.git("show", `${project.ledgerRef()}:${path}`)).suites[0].tests;
    };
    expect(stored("main")).toEqual([
      {
        name: "adds the tax",
        status: "failed",
        message: expect.stringContaining("10 !== 20"),
        place: { path: "test/cart.test.js", line: 3 },
      },
      { name: "adds nothing to nothing", status: "passed" },
    ]);
    expect(stored("HEAD").map(({ status }) => status)).toEqual(["failed", "failed"]);
  });

  test("leaves a ledger that the first release reads and adds a round to", async () => {
    const { project, run } = cart({
      "1.1": BREAK_TAX,
      "2.1": MEND_TAX.replace("0.1/0.2", "'() => 11/(p) => p * 0.2'"),
    });
    await run();
    expect(firstRelease(project, "resume")).toMatchObject({ outcome: "passed", round: 2 });
    expect((await project.cli("status")).stdout).toContain("Round 2: passed");
  });

  test("of the first release is not held for a test that this version counts as skipped", async () => {
    const tap = 'echo "TAP version 13"; echo "ok 1 - old # EXPECTED FAILURE"; echo "ok 2 - other"; echo 1..2';
    const { project } = cart(
      { "1.1": BREAK_TAX, "2.1": 'echo "exports.tax = (price) => price * 0.2;" > cart.js' },
      `${tap}; ${CART_CHECK}`,
    );
    expect(firstRelease(project, "run", "Fix")).toMatchObject({ outcome: "max_attempts" });
    expect(await project.json("resume")).toMatchObject({ outcome: "passed" });
  });

  test("stores no secret that is in a test's name", async () => {
    const secret = 'a "quoted" password@localhost:5432/shop';
    const files = {
      "test/cart.test.js": `${CART_PROJECT["test/cart.test.js"]}test(process.env.DB_PASSWORD, () => {});\n`,
    };
    const { project, run } = cart({ "*": MEND_TAX }, CART_CHECK, files, { env: { DB_PASSWORD: secret } });
    expect(await run()).toMatchObject({ outcome: "passed" });
    const stored = project.git("log", "-p", project.ledgerRef());
    expect(stored).toContain("adds the tax");
    expect(stored).not.toContain("quoted");
  });

  test.for([
    ["one job", hostedProject],
    ["split jobs", splitProject],
  ])("names its tests in the comment, outside any fold, and annotates them: %s", async ([, start]) => {
    const { gh, label, statusComments } = await start({ "*": BREAK_TAX }, onGitHub);
    await label();
    expect(statusComments()[0].body.split("<details>")[0]).toContain(LISTED);
    expect(gh.checkRuns[0].output.annotations.map(({ path, start_line }) => `${path}:${start_line}`)).toEqual([
      "test/cart.test.js:3",
      "test/cart.test.js:4",
    ]);
    expect(gh.git("ls-tree", "-r", "--name-only", "refs/untilgreen/tasks/issue-1", "results").split("\n")).toHaveLength(
      2,
    );
  });
});

test("split jobs fail a reset exit code too", async () => {
  const inputs = { check: `${process.execPath} test/cart.test.js`, "max-attempts": "1" };
  const { label } = await splitProject({ "*": RESET_EXIT_CODE }, { files: CART_PROJECT, inputs });
  const { outcome, log } = await label();
  expect(outcome, log).toBe("max_attempts");
});
