import type { ReadJob } from "./choose-entries.ts";
import { commandsOf } from "./script-text.ts";

const OTHER_VERSIONS =
  /^(npm|pnpm|yarn|bun) up(date|grade)\b|--prefer-lowest|minimal-versions|--resolution[ =]lowest|--precise\b/;
const FEWER =
  /\b(pip[\d.]* uninstall|composer remove|(npm|pnpm|yarn|bun|composer) .*--(prod(uction)?|omit[= ]dev|no-dev))\b/;
const ONE_VERSION = /^((npm|pnpm|yarn|bun) (add|i|install) .*\w@\S|composer require .*\w:\S)/;

/** Why the job would spoil the other jobs' checks, since a loop has one checkout for all of them. */
export function whyNeedsOwnCheckout({ installs, checks, size }: ReadJob): string | undefined {
  const lines = commandsOf(installs).map((words) => words.join(" "));
  // In a job with a matrix, a version that is asked for by name is the one under test.
  if (lines.some((line) => OTHER_VERSIONS.test(line) || (size > 1 && ONE_VERSION.test(line))))
    return "it installs other versions of the dependencies";
  if (lines.some((line) => FEWER.test(line))) return "it installs only some of the dependencies";
  const all = commandsOf([...installs, ...checks.flatMap(({ scripts }) => scripts)]);
  const edits = all.some(([program, ...args]) => program === "sed" && args.some((arg) => arg.startsWith("-i")));
  return edits ? "it edits the project's files first" : undefined;
}
