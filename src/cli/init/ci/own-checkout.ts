import { posix } from "node:path";
import type { ReadJob } from "./choose-entries.ts";
import { FEWER_DEPENDENCIES, ONE_VERSION, OTHER_VERSIONS } from "./dependency-changes.ts";
import { WORKSPACE } from "./expressions.ts";
import { commandsOf } from "./script-text.ts";

/** Why the job would spoil the other jobs' checks, since a loop has one checkout for all of them. */
export function whyNeedsOwnCheckout({ installs, checks, size }: ReadJob): string | undefined {
  const lines = commandsOf(installs).map((words) => words.join(" "));
  const all = commandsOf([...installs, ...checks.flatMap(({ scripts }) => scripts)]);
  const hasOtherVersions =
    // In a job with a matrix, a version that is asked for by name is the one under test.
    lines.some((line) => OTHER_VERSIONS.test(line) || (size > 1 && ONE_VERSION.test(line))) ||
    // Cargo takes this flag in a check too, and then rewrites its lockfile.
    all.some((words) => words.join(" ").includes("minimal-versions"));
  if (hasOtherVersions) return "it installs other versions of the dependencies";
  if (lines.some((line) => FEWER_DEPENDENCIES.test(line))) return "it installs only some of the dependencies";
  const edits = all.some(([program, ...args]) => program === "sed" && args.some((arg) => arg.startsWith("-i")));
  return edits ? "it edits the project's files first" : undefined;
}

/** The folders that the job lets CMake configure. CMake remembers the compiler and the options of the first run there. */
export function cmakeFoldersOf({ checks }: ReadJob): string[] {
  return checks
    .flatMap(({ scripts }) => scripts)
    .flatMap((script) => {
      const commands = commandsOf([script]);
      const moved = commands.find(([program]) => program === "cd")?.[1] ?? "";
      const lines = commands.map((words) => words.join(" ").replaceAll(WORKSPACE, "."));
      return lines
        .filter((line) => /^cmake (?!--(build|install|preset|workflow)|-[EP] )/.test(line))
        .map((line) => posix.join(script.folder, moved, / -B ?(\S+)/.exec(line)?.[1] ?? "."));
    });
}
