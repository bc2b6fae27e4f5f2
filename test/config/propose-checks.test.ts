import { expect, it } from "vitest";
import { toolSteps } from "../../src/cli/init/tool-steps.ts";
import { detectProject } from "../../src/config/detect-project.ts";
import { proposeChecks } from "../../src/config/propose-checks.ts";
import { type Contents, projectOf } from "./project-of.ts";

const propose = (contents: Contents) => proposeChecks(projectOf(contents));
const checksOf = async (contents: Contents) =>
  (await propose(contents)).checks.map(({ name, run, from }) => `${name}: ${run} (${from})`);
const namesOf = async (contents: Contents) => (await propose(contents)).checks.map(({ name }) => name);

const node = (scripts: object) => ({ "package.json": JSON.stringify({ scripts, devDependencies: { tape: "5" } }) });
const composer = (scripts: object) => ({ "composer.json": JSON.stringify({ scripts }) });
const ignoresDist = { ".gitignore": "node_modules\n/dist/\n" };
const BUNDLE = "BUNDLE_PATH=vendor/bundle bundle exec";
const CMAKE = "cmake -S . -B .cmake/build && cmake --build .cmake/build";
const LOGGER = '--logger "console;verbosity=normal"';

it.each<[string, Contents, string[]]>([
  [
    "package scripts, the build first",
    { ...node({ test: "tape", lint: "eslint .", "type-check": "tsc", build: "tsup", deploy: "x" }), ...ignoresDist },
    [
      "build: npm run build (package.json)",
      "lint: npm run lint (package.json)",
      "types: npm run type-check (package.json)",
      "test: npm test (package.json)",
    ],
  ],
  [
    "another script where the test script watches",
    node({ test: "jest --watchAll", "test:ci": "jest" }),
    ["test: npm run test:ci (package.json)"],
  ],
  [
    "make targets",
    { "go.mod": "", makefile: "lint:\n\tgo vet ./...\ntest:\n\tgo test ./...\n" },
    ["lint: make lint (makefile)", "test: make test (makefile)"],
  ],
  [
    "no make target that formats",
    { "go.mod": "", GNUmakefile: "fmt:\n\tgofmt -w .\nlint: fmt\n\tgo vet ./...\n" },
    ["test: go test ./... (go.mod)"],
  ],
  ["a Cargo workspace", { "Cargo.toml": "[package]\n[workspace]\n" }, ["test: cargo test --workspace (Cargo.toml)"]],
  ["a member of one", { "Cargo.toml": "[dependencies.a]\nworkspace = true\n" }, ["test: cargo test (Cargo.toml)"]],
  ["Maven, beside a Python test", { "pom.xml": "", "test/test_a.py": "" }, ["test: mvn -B verify (pom.xml)"]],
  [
    "Maven's wrapper, without signing",
    { "pom.xml": "<artifactId>maven-gpg-plugin</artifactId>", mvnw: "" },
    ["test: ./mvnw -B verify -Dgpg.skip (pom.xml)"],
  ],
  ["Gradle", { "settings.gradle": "" }, ["test: gradle check --continue --no-daemon (settings.gradle)"]],
  [
    "Gradle's wrapper before a bare Maven",
    { "pom.xml": "", "build.gradle.kts": "", gradlew: "" },
    ["test: ./gradlew check --continue --no-daemon (build.gradle.kts)"],
  ],
  ["rake", { Rakefile: "Rake::TestTask.new do |t|\nend\n" }, ["test: rake test TESTOPTS=-v (Rakefile)"]],
  [
    "rake under Bundler, and RuboCop",
    { Rakefile: "RSpec::Core::RakeTask.new(:spec)", Gemfile: 'gem "rubocop"', ".rubocop.yml": "" },
    [`lint: ${BUNDLE} rubocop (.rubocop.yml)`, `test: ${BUNDLE} rake spec (Rakefile)`],
  ],
  ["RSpec", { Gemfile: "", ".rspec": "" }, [`test: ${BUNDLE} rspec (.rspec)`]],
  [
    "Rails",
    { Gemfile: "", Rakefile: "Rails.application.load_tasks", "test/a_test.rb": "" },
    [`test: ${BUNDLE} rails test -v (Rakefile)`],
  ],
  ["nothing for a Rakefile without tests", { Gemfile: "", Rakefile: "# task :test\ntask default: :deploy\n" }, []],
  [
    "Composer's scripts",
    composer({ test: " phpunit ", lint: "pint --test", analyse: ["phpstan"] }),
    [
      "lint: composer run-script --timeout=0 lint (composer.json)",
      "types: composer run-script --timeout=0 analyse (composer.json)",
      "test: composer run-script --timeout=0 test -- --log-junit vendor/junit.xml (composer.json)",
    ],
  ],
  [
    "PHPUnit, and no Composer script that formats",
    { ...composer({ lint: ["@style", "@lint"], style: "@php vendor/bin/pint" }), "phpunit.xml.dist": "" },
    ["test: vendor/bin/phpunit --log-junit vendor/junit.xml (phpunit.xml.dist)"],
  ],
  [
    "CMake",
    { "CMakeLists.txt": "ENABLE_TESTING ()" },
    [`test: ${CMAKE} && ctest --test-dir .cmake/build --no-tests=error (CMakeLists.txt)`],
  ],
  ["CMake without tests", { "CMakeLists.txt": "# enable_testing()" }, [`build: ${CMAKE} (CMakeLists.txt)`]],
  [
    "a solution",
    { "My Shop.Samples.sln": "", "My Shop.sln": '"Shop.Tests", "tests\\Shop.Tests.csproj"' },
    ["build: dotnet build 'My Shop.sln' (My Shop.sln)", `test: dotnet test 'My Shop.sln' ${LOGGER} (My Shop.sln)`],
  ],
  ["a solution without tests", { "src/A.slnx": '"A.csproj"' }, ["build: dotnet build src/A.slnx (src/A.slnx)"]],
  [
    "a project on the newer test platform",
    { "A.csproj": "xunit", "global.json": '{"test":{"runner":"Microsoft.Testing.Platform"}}' },
    ["test: dotnet test --project A.csproj (A.csproj)"],
  ],
  [
    "the server behind a front end",
    { ...node({ test: "tape" }), "pom.xml": "" },
    ["test: npm test (package.json)", "test-maven: mvn -B verify (pom.xml)"],
  ],
])("proposes %s", async (_, contents, checks) => {
  expect(await checksOf(contents)).toEqual(checks);
});

it.each<object>([
  { lint: "eslint --fix ." },
  { lint: "prettier -w ." },
  { lint: "biome check --write" },
  { lint: "vue-cli-service lint" },
  { lint: "eslint .", prelint: "npm run format", format: "prettier --write ." },
  { lint: 'run-p "lint:*"', "lint:js": "eslint .", "lint:css": "stylelint --fix a.css" },
  { typecheck: "tsc -w" },
  { build: "vite build --watch" },
  { build: "tsc", postbuild: "wrangler deploy" },
  { build: "turbo run build deploy:staging" },
])("does not propose %j", async (scripts) => {
  expect(await namesOf({ ...node(scripts), ...ignoresDist })).toEqual([]);
});

it.each(["pnpm -w exec eslint .", "prettier --check .", "eslint . || echo try --fix", "vue-cli-service lint --no-fix"])(
  "proposes the harmless %s",
  async (lint) => {
    expect(await namesOf(node({ lint }))).toEqual(["lint"]);
  },
);

it.each<Contents>([{}, { ".gitignore": "node_modules\n" }, { ".gitignore": "out\n", "dist/index.js": "" }])(
  "proposes no build whose output would be committed: %j",
  async (files) => {
    expect(await namesOf({ ...node({ build: "tsup" }), ...files })).toEqual([]);
  },
);

it.each<[Contents, string[]]>([
  [{ ...composer({ test: "pest" }), "composer.lock": "" }, ["composer.json"]],
  [{ ...node({ lint: "eslint ." }), Gemfile: "", ".rspec": "" }, ["package.json", "Gemfile"]],
  [{ ...node({}), "go.mod": "" }, []],
  [{ "requirements.txt": "", "test_a.py": "" }, ["requirements.txt"]],
])("says where the setup of %j comes from", async (contents, sources) => {
  expect((await propose(contents)).setup.map(({ from }) => from)).toEqual(sources);
});

it.each<[Contents, string]>([
  [{ "composer.json": "{" }, "composer.json: not a valid JSON object"],
  [{ "pom.xml": " ".repeat(5 << 20) }, "pom.xml: the file is larger than 4 MiB"],
])("names a build file that it cannot read", async (contents, message) => {
  await expect(propose(contents)).rejects.toThrow(message);
});

it("without a loop file, still detects none of these tools", async () => {
  const files = { "pom.xml": "", Rakefile: "task :test", "CMakeLists.txt": "enable_testing()", "A.sln": "" };
  expect(await detectProject(projectOf({ ...files, ...composer({ test: "phpunit" }) }))).toBeUndefined();
});

it.each<[Contents, object[]]>([
  [{ "pom.xml": "<java.version>17</java.version>", "global.json": "{}", Gemfile: "" }, []],
  [{ "build.gradle": "JavaLanguageVersion.of(21)" }, [{ with: { "java-version": "21" } }]],
  [{ "pom.xml": "", ".java-version": "11" }, [{ with: { "java-version-file": "api/.java-version" } }]],
  [{ ".rspec": "", ".ruby-version": "" }, [{ with: { "ruby-version": ".ruby-version", "working-directory": "api" } }]],
  [{ "global.json": '{ "sdk": { "version": "9.0.100" } }' }, [{ with: { "global-json-file": "api/global.json" } }]],
])("installs what a hosted runner lacks for %j", async (contents, steps) => {
  expect(await toolSteps(projectOf(contents), "api")).toMatchObject(steps);
});
