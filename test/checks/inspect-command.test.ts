import { expect, test } from "vitest";
import { inspectCommand } from "../../src/checks/inspect-command.ts";
import { scratchFolder } from "../support/scratch.ts";

const inspect = (command, files = {}, env = {}) => inspectCommand(command, scratchFolder(files), env);
const ADDED = { PYTEST_ADDOPTS: "-rap", GOFLAGS: "-test.v=true", CTEST_OUTPUT_ON_FAILURE: "1" };

test.for([
  "pytest",
  "go test ./... 2>&1",
  "go test ./... 2>/dev/null",
  "go version >/dev/null && go test ./...",
  "go test -run 'Tax|Total' ./...",
  'pytest -k "a > b" || pytest --lf',
  "go test $(go list ./... | grep -v vendor)",
  'cd "$(dirname x)" && echo 1 > flag && go test ./...',
  ["go", "test", "./..."],
])("asks for every test's name in %s", async (command) => {
  const variable = String(command).includes("pytest") ? "PYTEST_ADDOPTS" : "GOFLAGS";
  expect((await inspect(command)).env).toEqual({ [variable]: ADDED[variable] });
});

test.for([
  ["go test ./... | tee log", {}],
  ["pytest |& tail -5", {}],
  ["pytest > log; cat log", {}],
  ["pytest &> log", {}],
  ["(pytest; true) | tail", {}],
  ["{ pytest; } | tail", {}],
  ['for d in a b; do pytest "$d"; done > log', {}],
  ['test -z "$(go test ./...)"', {}],
  ["make test", { Makefile: "test:\n\tgo test ./... | go-junit-report > report.xml\n" }],
  ["npm test", { "package.json": '{"scripts": {"test": "pytest | tail"}}' }],
  ["./ci.sh", { "ci.sh": "#!/bin/sh\nout=`pytest`\n" }],
])("adds nothing where the output is used: %s", async ([command, files]) => {
  expect((await inspect(command, files)).env).toEqual({});
});

test("keeps the flags that the user has set", async () => {
  const env = { PYTEST_ADDOPTS: "-x", GOFLAGS: "-race", CTEST_OUTPUT_ON_FAILURE: "0" };
  expect((await inspect("x", {}, env)).env).toEqual({
    PYTEST_ADDOPTS: "-x -rap",
    GOFLAGS: "-race -test.v=true",
    CTEST_OUTPUT_ON_FAILURE: "0",
  });
});

test("keeps the flags that go env -w has stored", async () => {
  const GOENV = `${scratchFolder({ env: "GOPROXY=off\nGOFLAGS=-mod=mod\n" })}/env`;
  expect((await inspect("x", {}, { GOENV })).env.GOFLAGS).toBe("-mod=mod -test.v=true");
});

test.for([
  ["make test", { Makefile: "GOFLAGS ?= -race\ntest:\n\tgo test $(GOFLAGS) ./...\n" }, "GOFLAGS"],
  ["pytest -p no:terminal", {}, "PYTEST_ADDOPTS"],
])("leaves a variable alone that would change what %s does", async ([command, files, variable]) => {
  expect((await inspect(command, files)).env).not.toHaveProperty(variable);
});

test.for([
  ["./mvnw -q verify", {}, ["maven"]],
  ["make", { Makefile: "test:\n\t./gradlew check\n" }, ["gradle"]],
  ["npm test", {}, []],
])("finds the build tool of %s", async ([command, files, tools]) => {
  expect((await inspect(command, files)).buildTools).toEqual(tools);
});

test.for([
  ["rspec || rspec --only-failures", true],
  ["(pytest a; pytest b) || true", true],
  ["for n in 1 2 3; do pytest && break; done", true],
  ["cd web || exit 1; npm test", false],
  ["pytest a && pytest b", false],
  ["if ! pytest; then pytest --lf; fi", true],
  ["set +e; pytest a; pytest b", true],
  ["make", true],
  ["rm -r out || true; if [ -f x ]; then pytest; fi", false],
  ["pytest || { echo failed; exit 1; }", false],
])("knows whether %s goes on after a failure", async ([command, survivesFailure]) => {
  expect((await inspect(command, { Makefile: "test:\n\t@-mocha next\n" })).survivesFailure).toBe(survivesFailure);
});

test.for([
  ["uv run python -m pytest -q", ["pytest"]],
  [".venv/bin/python -m unittest", ["unittest"]],
  ["python3 ci.py", ["pytest", "unittest"]],
  ["mkdir -p out && make", ["go test"]],
  ["bundle exec rspec && cargo test", ["RSpec", "minitest", "cargo test", "nextest"]],
  ["pytest && tox", undefined],
  ["pytest && npm test", undefined],
  ["pytest && ./test", undefined],
  ["cat recorded.log", undefined],
])("knows which runners %s may start", async ([command, runners]) => {
  expect((await inspect(command, { Makefile: "test:\n\tgo vet ./...\n\tgo test ./...\n" })).runners).toEqual(runners);
});

test("adds every variable if it cannot tell which runner starts", async () => {
  expect((await inspect("just test")).env).toEqual(ADDED);
});
