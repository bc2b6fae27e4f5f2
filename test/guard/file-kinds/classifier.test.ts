import { expect, test } from "vitest";
import { createClassifier, type Kind } from "../../../src/guard/file-kinds/classifier.ts";
import type { Command, Loop } from "../../../src/model/loop.ts";

function judge(run: Command, files: Record<string, string> = {}, directory = "", more: Partial<Loop> = {}) {
  const checks = [{ run, cases: [], heldOut: ["secret/**"] }];
  const loop = { checks, protect: ["migrations", "!migrations/new"], tests: { paths: ["qa/**"] }, ...more };
  const read = async (path: string) => (path in files ? Buffer.from(files[path] ?? "") : undefined);
  return createClassifier(loop as Loop, directory, read, [".claude/settings*.json"]);
}

const words = (text: string) => text.split(/\s+/).filter(Boolean);

const KINDS: [Kind | undefined, string][] = [
  [
    "protected",
    ".github/workflows/ci.yml .GitHub/Actions/a/action.yml .claude/settings.json Migrations/1.sql secret/a",
  ],
  ["rule", ".github/loops/fix.yml .dmx/skills/a.md .dmx/config.md validators/scan.py ward.toml AGENTS.md a/claude.md"],
  [
    "test",
    `test/a.js Tests/a.py src/a.test.ts src/__snapshots__/a.snap src/__mocks__/fs.js conftest.py a/test_b.py a/b_test.go
     a/testdata/in spec/a_spec.rb src/test/java/A.java src/integrationTest/A.java ATest.java src/tests.rs qa/smoke`,
  ],
  [
    "setting",
    `vitest.config.mts jest.e2e.config.js tsconfig.build.json .eslintrc.json .eslintignore a/.gitignore .gitattributes
     .npmrc .nvmrc MAKEFILE GNUmakefile a/b.mk gradlew .mvn/maven.config .cargo/config.toml rust-toolchain.toml .rspec
     sitecustomize.py a.pth pytest.py _pytest/__init__.py argparse.py a-1.dist-info/entry_points.txt pytest.ini
     test/node_modules/a.js node_modules package.json a/pyproject.toml Cargo.toml go.mod pom.xml Rakefile .golangci.yml`,
  ],
  [
    undefined,
    `src/app.js src/validators/email.js src/app.config.ts src/contest.py Contest.java src/main/java/LoadTest.java
     shop/types.py src/types.py src/snapshots/store.go README.md migrations/new/1.sql .dmx/tasks.md requirements.txt latest.js`,
  ],
];

test.each(KINDS.flatMap(([kind, paths]) => words(paths).map((path) => [path, kind] as const)))(
  "%s is of the kind %s",
  async (path, kind) => expect((await judge("true")).kindOf(path)).toBe(kind),
);

const scripts = (all: Record<string, string>) => ({ "package.json": JSON.stringify({ scripts: all }) });

test.each<[run: Command, files: Record<string, string>, settings: string, ordinary: string]>([
  ["./go.sh input.txt", {}, "go.sh", "input.txt"],
  [["python3", "grade.py", "app.py"], {}, "grade.py", "app.py"],
  ["CI=1 timeout 5 bash -eo pipefail grade > out.txt", {}, "grade", "out.txt"],
  ["cd web && sh -c 'node grade'", {}, "web/grade.js", "grade.js"],
  ["uv run python -m tools.grade", {}, "tools/grade.py", ""],
  ["npx mocha --require ./hooks.js --config=m.json", {}, "hooks.js m.json", ""],
  ["grep -c 42 answer.txt; grep -r x lib; eslint src; node --check a.js", {}, "", "answer.txt 42 x src lib a.js"],
  ['[ "$(node app.js)" = 42 ] && python main.py | grep 42 && node src/cli.js', {}, "", "app.js main.py src/cli.js"],
  [
    "npm test",
    scripts({ pretest: "node a.js", test: "npm run unit", unit: "./b && npm test", deploy: "node c.js" }),
    "a.js b",
    "c.js",
  ],
  [
    "./go.sh",
    { "go.sh": '. "$(dirname "$0")/common"\nnode src/app.js\nnode app.js\npython scripts/compare.py' },
    "common scripts/compare.py",
    "src/app.js app.js",
  ],
  ["ci/go.sh", { "ci/go.sh": 'source "$(dirname "$0")/common"' }, "ci/common", ""],
  ["make", { Makefile: "PY = python\ninclude rules\nall:\n\t@$(PY) check.py\n\t./app\n" }, "rules check.py", "app"],
  [
    "vitest",
    { "vitest.config.ts": 'import "./tools/plugin.ts"; ({ setupFiles: ["./boot.ts"], alias: "./src/index.ts" })' },
    "tools/plugin.ts boot.ts",
    "src/index.ts",
  ],
])("the check %j makes settings of the scripts that it names", async (run, files, settings, ordinary) => {
  const { kindOf } = await judge(run, files);
  expect([...words(settings), ...words(ordinary)].filter((path) => kindOf(path) === "setting")).toEqual(
    words(settings),
  );
});

test("a project in a folder has its globs, rules and scripts there", async () => {
  const { kindOf } = await judge("../grade.sh", {}, "Web", { setup: "./prepare", beforeChecks: "ruby reset.rb" });
  const kinds = {
    ".github/workflows/ci.yml": "protected",
    "Web/migrations/1.sql": "protected",
    "migrations/1.sql": undefined,
    "Web/validators/scan.py": "rule",
    "Web/qa/a": "test",
    "grade.sh": "setting",
    "Web/prepare": "setting",
    "Web/reset.rb": "setting",
    "Web/pytest.py": "setting",
  };
  expect(Object.fromEntries(Object.keys(kinds).map((path) => [path, kindOf(path)]))).toEqual(kinds);
});
