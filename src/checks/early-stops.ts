import type { Environment } from "../process/environment.ts";

// Whether a test runner ends its suite at a failure. A flag, a setting or a variable can make it do so.

/** What is known about a failed run, besides its command. */
export interface Circumstances {
  /** The end of its log. */
  output: string;
  env: Environment;
  /** The text of a file in the folder where it ran. Empty if there is none. */
  read(path: string): string;
}

export interface Runner {
  /** Matches a command that starts it. */
  command: RegExp;
  /** The names of the formats that it prints. Without them, any. */
  formats?: RegExp;
  /** Matches a command with which it stops early. */
  stopsWith: RegExp;
  /** For a runner that stops by default: matches a command with which it does not. */
  goesOnWith?: RegExp;
  /** The environment variable from which it takes further flags. */
  flagsVariable?: string;
  /** The files in which a setting can make it stop. */
  settings?: string[];
}

const SCRIPT_ENDINGS = ["js", "cjs", "mjs", "ts", "cts", "mts", "json"];
const withEndings = (name: string, endings = SCRIPT_ENDINGS) => endings.map((ending) => `${name}.${ending}`);

export const RUNNERS: Runner[] = [
  {
    // tox and nox have steps of their own, which we cannot read.
    command: /^(?:pytest|py\.test|python[\d.]*(?!.* -m [tn]ox\b)|coverage run)(?: |$)/,
    formats: /^(?:pytest|unittest|JUnit)/i,
    stopsWith: / (?:-[bcqsv]*[xf][bcqsv]*|--exitfirst|--maxfail\S*|--failfast|--sw|--stepwise)(?: |$)/,
  },
  {
    command: /^(?:node|tsx|vitest|jest|_?mocha|ava|tape|playwright|bun test|react-scripts test)(?: |$)/,
    formats: /^(?:vitest|jest|node:test|mocha|ava|bun|Playwright|TAP|JUnit)/i,
    stopsWith: / (?:-b|-x|--bail(?![= ](?:0|false))\S*|--fail-fast|--max-failures\S*)(?: |$)/,
    settings: [
      "package.json",
      ...withEndings(".mocharc", [...SCRIPT_ENDINGS, "jsonc", "yml", "yaml"]),
      ...["vitest", "vite", "jest", "ava"].flatMap((tool) => withEndings(`${tool}.config`)),
    ],
  },
  {
    command: /^rspec(?: |$)/,
    stopsWith: / --fail-fast/,
    settings: [".rspec", "spec/spec_helper.rb", "spec/rails_helper.rb"],
  },
  { command: /^(?:ruby|rails|rake test$)(?: |$)/, stopsWith: / (?:--fail-fast|-f(?: |$))/ },
  {
    command: /^(?:php|phpunit)(?: |$)/,
    stopsWith: / --stop-on-/,
    settings: ["phpunit.xml", "phpunit.xml.dist", "phpunit.dist.xml"],
  },
  { command: /^go test(?: |$)/, stopsWith: /-(?:test\.)?failfast/, flagsVariable: "GOFLAGS" },
  {
    command: /^cargo (?:\+\S+ )?(?:test|nextest)(?: |$)/,
    stopsWith: / --(?:fail-fast|ff)(?: |$)/,
    goesOnWith: / --(?:no-fail-fast|nff|max-fail[= ]all)(?: |$)/,
  },
  {
    command: /^gradlew?(?: |$)/,
    // Even with --continue, the tasks that depend on the failed tests are left out.
    stopsWith: /[ :](?:--fail-fast|check|build)(?: |$)/,
    goesOnWith: / --continue(?: |$)/,
    settings: ["build.gradle", "build.gradle.kts"],
  },
  {
    command: /^mvn[wd]?(?: |$)/,
    // Maven leaves out the phases after the tests. With -q, it does not say which modules it has left out.
    stopsWith: / (?:package|integration-test|verify|install|deploy|site|-q|--quiet)(?: |$)|skipAfterFailureCount/,
    settings: ["pom.xml"],
  },
  { command: /^(?:dotnet test|ctest)(?: |$)/, stopsWith: / --stop-on-failure/, settings: ["xunit.runner.json"] },
];

/**
 * One of these settings with any value but false or 0, or RSpec's flag on a line of .rspec. A version number does not
 * count either, because package.json may depend on the npm package "bail".
 */
const SETTING_THAT_STOPS =
  /\b(?:bail|fail_?fast|stopOn(?:Fail|Failure|Error|Defect)|skipAfterFailureCount)["']? ?[:=>] ?(?! ?["']?(?:false\b|0\b|[~^]|\d+\.\d))|^--fail-fast/im;

/** What pytest, Maven and Playwright print when they stop early. In Go, a panic ends the package's tests. */
const SAYS_IT_STOPPED =
  /!!! stopping after \d+ failures|^\[INFO\] .*\. SKIPPED$|Testing stopped early|\d+ did not run|^panic: /m;

/** `words` are those of the command, with any variables that it sets. */
export function stoppedEarly(runner: Runner, words: readonly string[], { output, env, read }: Circumstances): boolean {
  const { stopsWith, goesOnWith, flagsVariable, settings = [] } = runner;
  const command = words.join(" ");
  if (stopsWith.test(command) || (goesOnWith && !goesOnWith.test(command))) return true;
  if (flagsVariable && stopsWith.test(env[flagsVariable] ?? "")) return true;
  const named = /--config(?:uration)?[= ](\S+)| -c (\S+)/.exec(command)?.slice(1) ?? [];
  const hasSetting = [...settings, ...named].some((path) => path && SETTING_THAT_STOPS.test(read(path)));
  return hasSetting || SAYS_IT_STOPPED.test(output) || jestLeftOutFiles(output);
}

/** jest prints "3 of 5 total" when it stops early, but also when it skips files. So the skipped ones are added. */
function jestLeftOutFiles(output: string): boolean {
  const [, skipped = 0, ran = 0, all = 0] =
    /^Test Suites: (?:\d+ failed, )?(?:(\d+) skipped, )?(?:\d+ passed, )?(\d+) of (\d+) total/m.exec(output) ?? [];
  return Number(ran) + Number(skipped) < Number(all);
}
