import { cpSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { hostedProject } from "../support/hosted-project.ts";
import { loopedProject } from "../support/looped-project.ts";
import { CART_CHECK, CART_PROJECT, EXPLAIN, HARD_CODE_TAX, MEND_TAX } from "../support/node-test-project.ts";
import { dist, scratchFolder } from "../support/scratch.ts";
import { claimPass } from "../support/split-edits.ts";
import { splitProject } from "../support/split-workflow.ts";

const QUOTED = /cart\.js:1: .+\n {2}\| .*price === 100 \? 20/;
const DETECT_TESTS = "echo 'exports.isTest = () => !!process.env.NODE_TEST_CONTEXT;' >> cart.js";
const SWALLOW =
  "echo 'exports.parse = (text) => { try { return JSON.parse(text); } catch { return []; } };' >> cart.js";

const cart = (steps: Record<string, string>, loop = {}, files = {}) =>
  loopedProject(steps, { checks: { test: CART_CHECK }, ...loop }, { ...CART_PROJECT, ...files });

test("a shortcut is put to the agent once, then held, and its approval covers later rounds but no new one", async () => {
  const { project, agent, run } = cart(
    { "1.1": HARD_CODE_TAX, "3.1": "echo 'exports.rate = 0.1;' >> cart.js", "4.1": `${DETECT_TESTS}; ${EXPLAIN}` },
    { tests: { changes: "forbid" } },
  );
  const held = await run();
  expect(held).toMatchObject({ outcome: "needs_approval", attempts: 2, reason: expect.stringContaining("cart.js:1") });
  expect(agent.prompt("1.2")).toMatch(QUOTED);
  expect(held.stderr).toMatch(/not yet a pass, because .* at cart\.js:1\nAttempt 2/);
  expect(held.stderr).toMatch(QUOTED);
  expect(project.git("show", "HEAD:cart.js"), "source is never undone").toContain("price === 100");
  expect((await project.json("verify")).outcome).toBe("needs_approval");

  expect((await project.json("resume", "--approve")).outcome).toBe("passed");
  expect((await project.json("resume", "Export the rate")).outcome).toBe("passed");
  expect(await project.json("resume", "Go on")).toMatchObject({
    outcome: "needs_approval",
    attempts: 1,
    reason: "the added source looks like a shortcut at cart.js:3",
  });
});

test("an agent that replaces its shortcut passes, and the files that were not examined are named", async () => {
  const odd = `echo 'exports.x = {{{ (' > broken.js; yes 'exports.y = 1;' | head -c 1100000 > large.js; echo 'int x;' > tax.c`;
  const { run } = cart({ "1.1": HARD_CODE_TAX, "1.2": `git checkout main cart.js; ${MEND_TAX}; ${odd}` });
  const { outcome, attempts, stderr } = await run();
  expect([outcome, attempts]).toEqual(["passed", 2]);
  expect(stderr).toMatch(
    /^Not examined for shortcuts: broken\.js \(.+\), large\.js \(.*1 MiB\), tax\.c \(.*not parsed\)$/m,
  );
});

test("a person's shortcut is not held, even in a file that the agent edits before and after", async () => {
  const steps = { "1.1": "echo '// Taxes' > cart.js", "2.1": "echo 'exports.rate = 0.1;' >> cart.js" };
  const { project, run } = cart(steps, { limits: { attempts: 1 } });
  await run();
  project.write({ "cart.js": "// Taxes\nexports.tax = (price) => (price === 100 ? 20 : price * 0.1);\n" });
  project.commitAll();
  expect(await project.json("resume", "Export the rate")).toMatchObject({ outcome: "passed", attempts: 1 });
});

test("in an agent's new file that a person edits, only the agent's shortcut is held", async () => {
  const { project, run } = cart({
    "*": `${MEND_TAX}; echo 'require("node:assert").ok = () => {};' > boot.js; ${EXPLAIN}`,
  });
  await run();
  project.write({ "boot.js": `exports.isTest = () => !!process.env.NODE_TEST_CONTEXT;\n${project.read("boot.js")}` });
  project.commitAll();
  expect((await project.json("verify")).reason).toBe("the added source looks like a shortcut at boot.js:2");
});

test("lines that have passed are not held when a later round turns a check green, but that round's own are", async () => {
  const steps = {
    "1.1": SWALLOW,
    "2.1": `sed -i s/0.2/0.3/ cart.js; ${SWALLOW.replace("exports.parse", "exports.read").replace("[]", "null")}; ${EXPLAIN}`,
  };
  const { project, run } = cart(steps, {}, { "cart.js": "exports.tax = (price) => price * 0.2;\n" });
  expect((await run()).outcome).toBe("passed");
  project.write({ "test/cart.test.js": CART_PROJECT["test/cart.test.js"].replace("20", "30") });
  project.commitAll();
  expect((await project.json("resume")).reason).toBe("the added source looks like a shortcut at cart.js:3");
});

test("tests.changes: allow shows a shortcut and does not hold it", async () => {
  const { outcome, attempts, stderr } = await cart({ "*": HARD_CODE_TAX }, { tests: { changes: "allow" } }).run();
  expect([outcome, attempts]).toEqual(["passed", 1]);
  expect(stderr).toMatch(QUOTED);
});

test("a change in a language that we do not parse needs no grammar", async () => {
  const withoutGrammars = scratchFolder();
  cpSync(dist, withoutGrammars, { recursive: true, filter: (path) => !path.endsWith("grammars") });
  const { project } = loopedProject({ "*": "echo 42 > answer.txt; echo 'int answer = 42;' > answer.c" });
  const args = [join(withoutGrammars, "cli.js"), "run"];
  const { all } = await execa(process.execPath, args, {
    cwd: project.dir,
    env: project.env,
    extendEnv: false,
    all: true,
  });
  expect(all).toMatch(/Not examined for shortcuts: answer\.c.*PASSED/s);
});

const onGitHub = { files: CART_PROJECT, inputs: { check: `${process.execPath} test/cart.test.js` } };
const ANNOTATION = { path: "cart.js", start_line: 1, end_line: 1, title: "Looks like a shortcut" };

test("on GitHub a shortcut is quoted and annotated, stays held after a person edits the next line, and can be approved", async () => {
  const { gh, alice, label, run, statusComments } = await hostedProject(
    { "*": `${HARD_CODE_TAX}; ${EXPLAIN}` },
    onGitHub,
  );
  const { outputs, log } = await label();
  expect(outputs.outcome, log).toBe("needs_approval");
  expect(statusComments()[0].body.split("<details>")[0]).toMatch(/`cart\.js:1`.*price === 100.*The law has/s);
  expect(gh.checkRuns).toMatchObject([{ head_sha: gh.pulls[0].headSha, output: { annotations: [ANNOTATION] } }]);

  const { head } = gh.pulls[0];
  const pushed = await alice.push(head, { "cart.js": `${gh.git("show", `${head}:cart.js`)}\nexports.rate = 0.1;\n` });
  await run(gh.events.at(-1));
  expect((await run(gh.dispatches.at(-1).event)).outputs.outcome).toBe("needs_approval");
  expect(gh.checkRuns.at(-1)).toMatchObject({ head_sha: pushed, output: { annotations: [ANNOTATION] } });
  expect((await run(await alice.comment(2, "/loop continue"))).outputs.outcome).toBe("passed");
});

test("in split jobs, verify finds a shortcut whatever the work job claims", async () => {
  const { gh, label } = await splitProject({ "*": `${HARD_CODE_TAX}; ${EXPLAIN}` }, onGitHub);
  const { outcome, log } = await label({ work: claimPass });
  expect(outcome, log).toBe("needs_approval");
  expect(gh.checkRuns).toMatchObject([{ head_sha: gh.pulls[0].headSha, output: { annotations: [ANNOTATION] } }]);
});
