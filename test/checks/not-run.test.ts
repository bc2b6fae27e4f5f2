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

async function notRun(command: string, runners: string[], { output = "", settings = {}, env = {} } = {}) {
  const { commands } = await reachedCommands([command], files);
  const suites = runners.map(
    (runner, at) => runOf({ a: at === runners.length - 1 ? "fails" : true }, { runner }).results.suites[0],
  );
  return notRunIn(commands, suites, { output, env, read: (path) => settings[path] ?? "" }).map(
    ({ kind, what }) => `${kind}: ${what}`,
  );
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
  ["python -m tox", ["pytest"], ['command: whatever "python -m tox" runs after the tests']],
  ["tox", ["pytest"], ['command: whatever "tox" runs after the tests']],
])("after a failing test in %j", async (command, runners, expected) => {
  expect(await notRun(command, runners)).toEqual(expected);
});

const saying = (output: string) => ({ output });
const given = (path: string, text: string) => ({ settings: { [path]: text } });

test.each([
  [true, "pytest", "pytest", saying("!!!!!!!!!! stopping after 1 failures !!!!!!!!!!")],
  [true, "python -m unittest -bf", "unittest"],
  [true, "jest", "jest", saying("Test Suites: 1 failed, 2 passed, 3 of 9 total")],
  [false, "jest", "jest", saying("Test Suites: 1 failed, 1 skipped, 7 passed, 8 of 9 total")],
  [false, "jest --bail=0", "jest"],
  [true, "mocha", "mocha", given(".mocharc.json", '{ "bail": true }')],
  [true, "mocha --config ci.yml", "mocha", given("ci.yml", "bail: true")],
  [false, "mocha", "mocha", given(".mocharc.json", '{ "bail": false }')],
  [true, "vitest run", "vitest", given("vitest.config.ts", "export default { test: { bail: 1 } };")],
  [true, "ava", "ava", given("package.json", '{ "ava": { "failFast": true } }')],
  [false, "ava", "ava", given("package.json", '{ "devDependencies": { "bail": "^2.0.2" } }')],
  [true, "bundle exec rspec", "RSpec", given(".rspec", "--color\n--fail-fast\n")],
  [true, "rspec", "RSpec", given("spec/spec_helper.rb", "  config.fail_fast = true\n")],
  [true, "bin/rails test -f", "minitest"],
  [true, "vendor/bin/phpunit", "PHPUnit", given("phpunit.xml", '<phpunit stopOnFailure="true">')],
  [false, "vendor/bin/phpunit", "PHPUnit", given("phpunit.xml", '<phpunit stopOnFailure="false">')],
  [true, "go test ./...", "go test", saying("panic: assignment to entry in nil map [recovered]")],
  [true, "GOFLAGS=-failfast go test ./...", "go test"],
  [true, "go test ./...", "go test", { env: { GOFLAGS: "-failfast" } }],
  [false, "cargo +nightly test --no-fail-fast", "cargo test"],
  [false, "cargo nextest run --nff", "nextest"],
  [false, "./gradlew test --continue", "JUnit"],
  [true, "./gradlew check --continue", "JUnit"],
  [false, "mvn -B test", "JUnit"],
  [true, "mvn -q test", "JUnit"],
  [true, "mvn test", "JUnit", given("pom.xml", "<skipAfterFailureCount>1</skipAfterFailureCount>")],
])("that the suite may have stopped early is %s for %s (%s, %j)", async (hasStopped, command, runner, more) => {
  expect(await notRun(command, [runner], more)).toEqual(hasStopped ? [`rest-of-suite: the rest of "${command}"`] : []);
});

test.each([
  ["ERROR: Coverage for lines (85.71%) does not meet global threshold (100%)", true],
  ['Jest: "global" coverage threshold for branches (80%) not met: 50%', true],
  ["FAIL Required test coverage of 90% not reached. Total coverage: 66.67%", true],
  ["Coverage failure: total of 66 is less than fail-under=90", true],
  ["Required test coverage of 90% reached. Total coverage: 95.00%", false],
  ["All files | 85.71 | 100 | 50 | 85.71 |", false],
])("%s is a missed threshold: %s", (line, expected) => expect(missesCoverage(line)).toBe(expected));
