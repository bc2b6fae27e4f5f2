import { posix } from "node:path";
import { withoutPrefixes } from "../guard/file-kinds/named-scripts.ts";
import type { ReachedCommand } from "./reached-commands.ts";

/** The shell's own words and everyday tools. None of them starts a test runner. */
const PLAIN_PROGRAMS = new Set(
  `[ [[ : } awk basename break case cat cd chmod continue cp cut date diff dirname done echo esac exit export false fi for
  git gofmt grep head kill ln local ls mkdir mktemp mv nproc printf pwd read readlink realpath return rm sed seq set shift
  sleep sort tail tee test touch tr trap true uname unset wc which`.split(/\s+/),
);

const JAVASCRIPT = ["vitest", "jest", "node:test", "mocha", "ava", "bun", "Playwright", "TAP"];

/** The runners that a command may start, by the names of their formats. The first pattern that fits its words decides. */
const RUNNERS: [RegExp, string[]][] = [
  [/^(?:pytest|py\.test|(?:python[\d.]*|coverage run) .*-m pytest)(?: |$)/, ["pytest"]],
  [/^(?:python[\d.]*|coverage run) .*(?:-m unittest|manage\.py test)(?: |$)/, ["unittest"]],
  [/^python[\d.]*(?: |$)/, ["pytest", "unittest"]],
  [/^(?:node|tsx|vitest|jest|mocha|ava|tape|playwright|bun test)(?: |$)/, JAVASCRIPT],
  [/^(?:ruby|rspec|rails)(?: |$)/, ["RSpec", "minitest"]],
  [/^(?:php|phpunit)(?: |$)/, ["PHPUnit"]],
  [/^go test(?: |$)/, ["go test"]],
  [/^cargo (?:test|nextest)(?: |$)/, ["cargo test", "nextest"]],
];

/** The command's program and its arguments, with no launcher before it and no folder in the program's name. */
export function withoutPaths({ words }: ReachedCommand): string[] {
  const [program, ...args] = withoutPrefixes(words);
  return program ? [posix.basename(program), ...args] : [];
}

/** False for a script's other commands, such as `mkdir out` or `go list ./...`. */
export function mayRunTests(command: ReachedCommand): boolean {
  const [program, verb = ""] = withoutPaths(command);
  if (program === "go") return ["test", "run", "tool"].includes(verb);
  // A script of the project may have a plain name too, as ./test does.
  return !!program && (!PLAIN_PROGRAMS.has(program) || withoutPrefixes(command.words)[0] !== program);
}

/** The test runners that these commands may start. Undefined if we cannot tell, so that it may be any. */
export function runnersOf(commands: readonly ReachedCommand[]): string[] | undefined {
  const each = commands
    .filter((command) => mayRunTests(command) && !command.isFollowed)
    .map((command) => RUNNERS.find(([pattern]) => pattern.test(withoutPaths(command).join(" ")))?.[1]);
  return each.length > 0 && each.every((runners) => runners !== undefined) ? each.flat() : undefined;
}
