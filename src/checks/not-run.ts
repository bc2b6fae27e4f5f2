import type { NotRun, SuiteResult } from "../model/test-results.ts";
import { oneLine } from "../text/format.ts";
import { type Circumstances, RUNNERS, type Runner, stoppedEarly } from "./early-stops.ts";
import type { ReachedCommand } from "./reached-commands.ts";
import { withoutPaths } from "./runners-of.ts";

// A failing test ends more than itself: the commands after it in "a && b", and in some runners the rest of the suite.
// Whoever excuses that failure must know what it hides.

/** The shell's own words, and what only passes output on. */
const NO_STEP = /^(?:[}:]|done|fi|esac|exit|true|tee|cat|head|tail)(?: |$)/;

/** Linters and reporters. `c8` and `nyc` count as launchers, so only their subcommands are left. */
const TOOL =
  /^(?:eslint|prettier|biome|oxlint|tsc|ruff|mypy|flake8|black|pylint|rubocop|gofmt|go vet|cargo (?:clippy|fmt)|coverage (?!run)\w+|report|check-coverage|echo)(?: |$)/;

const textOf = (command: ReachedCommand) => withoutPaths(command).join(" ");

/** What a failed run may have left out. `suites` are those that it reported. */
export function notRunIn(
  all: readonly ReachedCommand[],
  suites: readonly SuiteResult[],
  circumstances: Circumstances,
): NotRun[] {
  // The commands inside $(…) have run before the one that uses their output.
  const commands = all.filter((command) => !command.observed && textOf(command) && !NO_STEP.test(textOf(command)));
  const failed = suites.find(({ totals, tests }) => totals?.failed || tests.some(({ status }) => status === "failed"));
  const suite = failed ?? suites.at(-1);
  if (!suite) return [];
  const starters = commands.flatMap((command, at) => {
    const runner = command.isFollowed ? undefined : RUNNERS.find((it) => it.command.test(textOf(command)));
    return runner && (runner.formats?.test(suite.runner) ?? true) ? { command, at, runner } : [];
  });
  const suitesBefore = suites.slice(0, suites.indexOf(suite)).filter(({ runner }) => runner === suite.runner);
  // One command may print several suites. Taking too early a command only lists too much.
  const starter = starters.length === suitesBefore.length + 1 && isOnlyRunner(starters) ? starters.at(-1) : starters[0];
  if (!starter) {
    const unknown = commands.findLast(({ isFollowed }) => !isFollowed) ?? commands[0];
    return [{ kind: "command", what: `whatever ${shown(unknown)} runs after the tests` }];
  }
  const stopped = stoppedEarly(starter.runner, starter.command.words, circumstances);
  const rest: NotRun = { kind: "rest-of-suite", what: `the rest of ${shown(starter.command)}` };
  return [...(stopped ? [rest] : []), ...outermost(commands.slice(starter.at + 1))];
}

/** False if one of these prints a suite for each package or binary, so that suites cannot be counted off against them. */
function isOnlyRunner(starters: { runner: Runner }[]): boolean {
  return starters.every(({ runner }) => runner.formats);
}

/** Names "npm run lint", and not the commands of that script too. */
function outermost(commands: readonly ReachedCommand[]): NotRun[] {
  const steps: (NotRun & { depth: number })[] = [];
  for (const command of commands) {
    if (command.depth <= (steps.at(-1)?.depth ?? command.depth))
      steps.push({ kind: "tool", what: shown(command), depth: command.depth });
    const step = steps.at(-1);
    if (step && !command.isFollowed && !TOOL.test(textOf(command))) step.kind = "command";
  }
  return steps.map(({ kind, what }) => ({ kind, what }));
}

const shown = (command: ReachedCommand | undefined) => `"${oneLine(command?.words.join(" ") ?? "the command", 80)}"`;
