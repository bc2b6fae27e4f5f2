import { expect, test } from "vitest";
import { missesCoverage } from "../../src/checks/coverage.ts";
import { notRunIn } from "../../src/checks/not-run.ts";
import { reachedCommands } from "../../src/checks/reached-commands.ts";
import { projectOf } from "../config/project-of.ts";
import { runOf } from "../evidence/runs.ts";

const files = projectOf({
  "package.json": JSON.stringify({
    scripts: { test: "jest", pretest: "tsc", lint: "eslint .", all: "jest && npm run lint" },
  }),
  Makefile: "check: unit e2e\nunit:\n\tpytest\ne2e:\n\t./e2e\n",
});

async function notRun(command: string, runners: string[], output = "") {
  const { commands } = await reachedCommands([command], files);
  const suites = runners.map(
    (runner, at) => runOf({ a: at === runners.length - 1 ? "fails" : true }, { runner }).results.suites[0],
  );
  return notRunIn(commands, suites, output).map(({ kind, what }) => `${kind}: ${what}`);
}

test.each([
  ["npm test", ["jest"], []],
  ["npm run lint && npm test | tee log", ["jest"], []],
  ["go test $(go list ./...)", ["go test"], []],
  ["jest a && jest b", ["jest", "jest"], []],
  ["cargo test --no-fail-fast", ["cargo test"], []],
  ["npm test && npm run lint", ["jest"], ['tool: "npm run lint"']],
  ["npm run all", ["jest"], ['tool: "npm run lint"']],
  ["jest a && jest b", ["jest"], ['command: "jest b"']],
  ["pytest\ntest -f built", ["pytest"], ['command: "test -f built"']],
  ["make check", ["pytest"], ['command: "./e2e"']],
  ["pytest -xq", ["pytest"], ['rest-of-suite: the rest of "pytest -xq"']],
  ["npx mocha --bail", ["mocha"], ['rest-of-suite: the rest of "npx mocha --bail"']],
  ["cargo test", ["cargo test"], ['rest-of-suite: the rest of "cargo test"']],
  ["mvn verify", ["JUnit"], ['rest-of-suite: the rest of "mvn verify"']],
  ["tox", ["pytest"], ['command: whatever "tox" runs after the tests']],
])("after a failing test in %j", async (command, runners, expected) => {
  expect(await notRun(command, runners)).toEqual(expected);
});

test("a runner that its settings stop says so itself", async () => {
  const output = "!!!!!!!!!!!!!!!!!!!!!!!!!! stopping after 1 failures !!!!!!!!!!!!!!!!!!!!!!!!!!!";
  expect(await notRun("pytest", ["pytest"], output)).toEqual(['rest-of-suite: the rest of "pytest"']);
});

test.each([
  ["ERROR: Coverage for lines (85.71%) does not meet global threshold (100%)", true],
  ['Jest: "global" coverage threshold for branches (80%) not met: 50%', true],
  ["FAIL Required test coverage of 90% not reached. Total coverage: 66.67%", true],
  ["Coverage failure: total of 66 is less than fail-under=90", true],
  ["Required test coverage of 90% reached. Total coverage: 95.00%", false],
  ["All files | 85.71 | 100 | 50 | 85.71 |", false],
])("%s is a missed threshold: %s", (line, expected) => expect(missesCoverage(line)).toBe(expected));
