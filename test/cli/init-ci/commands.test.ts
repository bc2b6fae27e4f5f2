import { expect, test } from "vitest";
import { adaptCommands } from "../../../src/cli/init/ci/adapt-commands.ts";
import { kindOfCommand, runsTests } from "../../../src/cli/init/ci/command-kinds.ts";
import { installsTheProject } from "../../../src/cli/init/ci/tool-commands.ts";

test.each([
  ["npm ci", "install"],
  ["yarn --frozen-lockfile", "install"],
  ["npm update left-pad", "install"],
  ["python -m pip install -r requirements.txt", "install"],
  ["uv run --locked --group dev pytest -x", "check"],
  ["bundle exec rails db:prepare", "install"],
  ["npx eslint deploy/", "check"],
  ["npm run deploy", "publish"],
  ["npm run test:upload", "check"],
  ["cargo build --release", "check"],
  ["cargo publish", "publish"],
  ["./gradlew build publish", "publish"],
  ["curl -X POST https://example.org/hook", "publish"],
  ["sudo apt-get install -y libpq-dev", "tool"],
  ["npm install --global pnpm", "tool"],
  ["docker compose up -d", "tool"],
  ["docker build .", "docker"],
  ["cross test", "docker"],
  ["node --version", "print"],
  ["golangci-lint run --help", "print"],
  ["./bin/something", "unknown"],
])("%s is of the kind %s", (command, kind) => {
  expect(kindOfCommand(command.split(" "))).toBe(kind);
});

test.each([
  ["pnpm run test:unit", true],
  ["pnpm run test:format", false],
  ["go test ./...", true],
  ["cargo test --no-run", false],
  ["mvn -B verify", true],
  ["mvn -B", true],
  ["mvn package -DskipTests", false],
  ["tox -e py313", true],
  ["uv run tox run -f lint", false],
  ["eslint test/", false],
])("whether %s runs tests: %s", (command, expected) => {
  expect(runsTests(command.split(" "))).toBe(expected);
});

test.each([
  ["mkdir build", "mkdir -p build"],
  ["./manage.py collectstatic", "./manage.py collectstatic --noinput"],
  ["mix coveralls.github", "mix coveralls"],
  ["pip install --user tox", "pip install tox"],
  ["pip install .", "pip install -e ."],
  ['pip install pytest ".[test,docs]"', 'pip install pytest -e ".[test,docs]"'],
  ["pip install -e .", "pip install -e ."],
  ["pip install --find-links . thing", "pip install --find-links . thing"],
  [
    "npx playwright install --with-deps chromium",
    "npx --yes playwright install-deps && npx playwright install chromium",
  ],
  ["npx nx affected -t test", "npx nx run-many -t test"],
  ["phpcs --report=checkstyle | cs2pr", "phpcs --report=checkstyle | cat"],
  ["tox run --skip-pkg-install -e py", "tox run -e py"],
  ["./gradlew check --scan", "./gradlew check"],
  ["for d in a b; do mkdir $d; done", "for d in a b; do mkdir -p $d; done"],
  ['echo "mkdir a; pip install ."', 'echo "mkdir a; pip install ."'],
  ["cat <<END\nmkdir a\nEND", "cat <<END\nmkdir a\nEND"],
])("%s becomes %j", (written, adapted) => {
  expect(adaptCommands(written)).toBe(adapted);
});

test.each([
  ["cargo install --path .", true],
  ["go install ./cmd/shop", true],
  ["gem install shop-*.gem", true],
  ["sudo make install", true],
  ["go install example.org/lint@latest", false],
  ["sudo install -m 644 . /etc/keys", false],
  ["wget https://example.org/a.tgz\ntar xf a.tgz\nsudo make install", false],
])("whether %j installs the project: %s", (script, expected) => {
  expect(installsTheProject(script)).toBe(expected);
});
