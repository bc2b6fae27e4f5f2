/** Commands that work once on a new machine, rewritten to work again and again in a loop's sandbox. */
const REWRITES: [RegExp, string][] = [
  [/\bmkdir (?!-)/g, "mkdir -p "],
  // Django asks before it overwrites the files of the last run.
  [/\bcollectstatic\b(?![^\n]*--no-?input)/g, "$& --noinput"],
  // Packages go into the virtual environment.
  [/\b(pip[\d.]* (?:install|sync)\b[^\n]{0,500}?) --(?:user|system)(?=\s|$)/g, "$1"],
  // Setup runs once, so the tests would import a copy of the project from before the agent's change.
  [
    /\b(pip[\d.]* install\b[^\n;&|]{0,500}?)(?<! (?:-e|--editable|-f|--find-links|-t|--target)) (?=["']?\.(?:\[[\w, -]*\])?["']?(?:\s|;|$))/g,
    "$1 -e ",
  ],
  // A browser's system libraries need sudo, so they become a step of the workflow.
  [/^([^\n]{0,100}\bplaywright install)((?: [\w-]+)*?) --with-deps\b/gm, "npx --yes playwright install-deps\n$1$2"],
  // Before the agent has changed anything, no project is affected and so no test would run.
  [/\bnx affected(?= +(?:-t|--targets?)\b)/g, "nx run-many"],
  // One job's default toolchain would become that of every job's checks.
  [
    /\brustup (?:default|override set) ([\w.-]+|\$\w+|\$\{\w+\})/g,
    'rustup toolchain install $1 --no-self-update && export RUSTUP_TOOLCHAIN=$1 && echo RUSTUP_TOOLCHAIN=$1 >> "$GITHUB_ENV"',
  ],
  // The same checks, without the upload.
  [/\b((?:gradlew?|psalm)\b[^\n]{0,500}?) --(?:scan|shepherd)(?=\s|$)/g, "$1"],
  [/\bmix coveralls\.(github|post)\b[^\n]*/g, "mix coveralls"],
  // These only turn a report into annotations, and are installed by an action.
  [/ *\| *(?:vendor\/bin\/)?cs2pr\b[^\n]*/g, ""],
  [/ *(?:\| *tee(?: -a)?|>>?) *"?\$\{?GITHUB_STEP_SUMMARY\}?"?/g, ""],
];

export function adaptCommands(source: string): string {
  return REWRITES.reduce((text, [pattern, replacement]) => text.replace(pattern, replacement), source);
}
