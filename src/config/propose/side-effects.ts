import { posix } from "node:path";
import { reachedCommands } from "../../checks/reached-commands.ts";
import { withoutPrefixes } from "../../guard/file-kinds/named-scripts.ts";
import { makefileOf, type Project } from "../detect-project.ts";

/** Why a command is unfit to be a check. */
export type SideEffect = "rewrites" | "watches" | "deploys";

/** Each pattern is tested against a command's words, joined by spaces. It also finds script names such as "lint:fix". */
const DEPLOYS =
  /(^|[ :/])(deploy|publish|upload)([ :.-]|$)|^(semantic-release|release-it|gh-pages|vercel|scp|codecov|coveralls)( |$)|^(git|docker|podman) push|^aws s3 /;
const WATCHES = /(^|[ :])watch([ :]|$)| --watch(All)?(=true)?( |$)|^(nodemon|watchexec|webpack-dev-server)( |$)/;
const TAKES_W_TO_WATCH = /^(tsc|vue-tsc|rollup|webpack|babel|vite|vitest|mocha|ava|sass) (.* )?-w( |$)/;
const REWRITES =
  /(^|[ :])fix([ :]|$)| --(fix|write|apply(-unsafe)?|in-place|auto-?correct(-all)?)( |$)|^(prettier|gofmt|goimports|gofumpt|shfmt) (.* )?-[ls]?w( |$)|^(rubocop|standardrb) (.* )?-[aAx]( |$)|^(phpcbf|pre-commit|lint-staged)( |$)|^go (fmt|mod tidy)( |$)/;
/** These rewrite files unless a flag tells them only to report. */
const FORMATTERS =
  /^(black|isort|pint|rector|oxfmt|php-cs-fixer fix|ruff format|(cargo|deno|dprint|terraform) fmt|dotnet format|vue-cli-service lint)( |$)/;
const ONLY_REPORTS = / (--(check(-only)?|diff|dry-run|test|no-fix|verify-no-changes)|-check)( |$)/;

const SCRIPT_RUNNERS = /^(run-[sp]|npm-run-all2?|concurrently)$/;

export function sideEffectOfWords(words: string[]): SideEffect | undefined {
  const [program = "", ...args] = withoutPrefixes(words);
  if (program === "echo" || program === "printf") return undefined;
  const line = [posix.basename(program), ...args].join(" ").replace(/^(python[\d.]* -m|php) (\S*\/)?/, "");
  if (DEPLOYS.test(line)) return "deploys";
  if (WATCHES.test(line) || TAKES_W_TO_WATCH.test(line)) return "watches";
  // php-cs-fixer prints a diff of what it has rewritten, so there --diff alone does not make it a dry run.
  const onlyReports = line.startsWith("php-cs-fixer") ? line.includes("--dry-run") : ONLY_REPORTS.test(line);
  return !onlyReports && (REWRITES.test(line) || FORMATTERS.test(line)) ? "rewrites" : undefined;
}

/** The side effects of these commands, and of the package scripts, make targets and shell scripts that they start. */
export async function sideEffectsOf(project: Project, commands: string[], scripts: string[] = []) {
  // reachedCommands asks for "Makefile", whatever this project calls it.
  const read = async (path: string) =>
    Buffer.from(await (path === "Makefile" ? makefileOf(project) : project.text(path)));
  const reach = async (runs: string[]) => (await reachedCommands(runs, { read })).commands.map(({ words }) => words);
  const direct = await reach(commands);
  const indirect = await reach(
    direct.flatMap((words) => scriptsStartedBy(words, scripts)).map((it) => `npm run ${it}`),
  );
  return [...direct, ...indirect].flatMap((words) => sideEffectOfWords(words) ?? []);
}

/** The package scripts that a command such as `run-p "lint:*"` or `concurrently npm:lint:js` starts. */
function scriptsStartedBy(words: string[], scripts: string[]): string[] {
  const [program = "", ...args] = withoutPrefixes(words);
  if (!SCRIPT_RUNNERS.test(program)) return [];
  const wanted = args.map((arg) => arg.replace(/^(npm|pnpm|yarn|bun)(:| run | )/, ""));
  const isWanted = (script: string) =>
    wanted.some((name) => (name.includes("*") ? script.startsWith(name.split("*")[0] ?? "") : name === script));
  return scripts.filter(isWanted);
}

/** The first of these candidates whose commands have no side effect. */
export async function firstHarmless(
  candidates: string[],
  effectsOf: (candidate: string) => Promise<SideEffect[]>,
): Promise<string | undefined> {
  for (const candidate of candidates) if ((await effectsOf(candidate)).length === 0) return candidate;
  return undefined;
}
