import { rewriteCommands } from "./shell.ts";

/** Commands that work once on a new machine, rewritten to work again and again in a loop's sandbox. */
const REWRITES: [RegExp, string][] = [
  [/^mkdir (?!-)/, "mkdir -p "],
  // Django asks before it overwrites the files of the last run.
  [/\bcollectstatic\b(?!.*--no-?input)/, "$& --noinput"],
  // Packages go into the virtual environment.
  [/\b(pip[\d.]* (?:install|sync)\b.{0,500}?) --(?:user|system)(?=\s|$)/s, "$1"],
  // Setup runs only once. A copy of the project that it installs would lack the agent's changes, so pip must link to
  // the project, and tox must install it again for each run.
  [
    /\b(pip[\d.]* install\b.{0,500}?)(?<! (?:-e|--editable|-f|--find-links|-t|--target)) (?=["']?\.(?:\[[\w, -]*\])?["']?(?:\s|$))/s,
    "$1 -e ",
  ],
  [/\b(tox\b.{0,500}?) --skip-pkg-install\b/s, "$1"],
  // A browser's system libraries need sudo, so they become a step of the workflow.
  [/^([\w ./-]{0,100}\bplaywright install(?: [\w-]+){0,10}?) --with-deps\b/, "npx --yes playwright install-deps && $1"],
  // Before the agent has changed anything, no project is affected and so no test would run.
  [/\bnx affected(?= +(?:-t|--targets?)\b)/, "nx run-many"],
  // One job's default toolchain would become that of every job's checks.
  [
    /^rustup (?:default|override set) ([\w.-]+|\$\w+|\$\{\w+\})$/,
    'rustup toolchain install $1 --no-self-update && export RUSTUP_TOOLCHAIN=$1 && echo RUSTUP_TOOLCHAIN=$1 >> "$GITHUB_ENV"',
  ],
  // The same checks, without the upload.
  [/\b((?:gradlew?|psalm)\b.{0,500}?) --(?:scan|shepherd)(?=\s|$)/s, "$1"],
  [/^mix coveralls\.(github|post)\b.*/, "mix coveralls"],
  // It only turns a report into annotations, and is installed by an action.
  [/^(vendor\/bin\/)?cs2pr\b.*/, "cat"],
];

export const adaptCommands = (source: string): string =>
  rewriteCommands(source, (command) => REWRITES.reduce(rewritten, command));

function rewritten(command: string, [pattern, replacement]: [RegExp, string]): string {
  // A match after a quote may be in a string.
  const isInCommand = !/["']/.test(command.slice(0, Math.max(command.search(pattern), 0)));
  return isInCommand ? command.replace(pattern, replacement) : command;
}
