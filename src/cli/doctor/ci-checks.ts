import { posix } from "node:path";
import { join as joinWords } from "shlex";
import { defaultBranch } from "../../git/history.ts";
import type { Command, Loop } from "../../model/loop.ts";
import type { LocalProject } from "../../task/local/project.ts";
import { listOf, oneLine } from "../../text/format.ts";
import { kindOfCommand, namesIn, withoutLaunchers } from "../init/ci/command-kinds.ts";
import { ProjectScripts, packageScriptOf } from "../init/ci/project-scripts.ts";
import { readCi } from "../init/ci/read-ci.ts";
import { statementsOf } from "../init/ci/shell.ts";
import { FileReader } from "../init/file-reader.ts";
import { commandLine, partName } from "../init/source-lines.ts";
import { type Finding, ok, unchecked, warning } from "./finding.ts";

/** How far one script is followed into the next. */
const MOST_LEVELS = 4;

interface Call {
  words: string[];
  /** From the repository's root. */
  folder: string;
}

/** Warns of each check that CI runs on a pull request and the loop does not. */
export async function examineCiChecks({ repo, directory }: LocalProject, loop: Loop): Promise<Finding[]> {
  const ci = await readCi(repo.root, directory, await defaultBranch(repo));
  const own = loop.checks.flatMap(({ run, cases }) => [...(run ? [run] : []), ...cases.map((it) => it.run)]);
  const isRun = runsOneOf(own, directory, new ProjectScripts(new FileReader(repo.root)));
  const missing = ci.checks.filter(({ run }) => !isRun(run));
  const unread = [...new Set(ci.leftOut.filter(({ mayMatter }) => mayMatter).map(partName))];
  return [
    ...missing.map(({ run, summary = run, from }) =>
      warning(
        `CI runs "${commandLine(summary)}" (${oneLine(from)}), and the loop ${loop.name} does not`,
        'add it under "checks" in the loop file, or else a passed task may fail CI',
      ),
    ),
    ...(ci.checks.length > 0 && missing.length === 0
      ? [ok(`the loop ${loop.name} runs the checks that were read from CI`)]
      : []),
    ...(unread.length > 0 ? [unchecked(`whether the loop covers these parts of CI: ${listOf(unread)}`)] : []),
  ];
}

/** Returns a function that tells whether these commands do what a script does. Flags and launchers are not compared. */
export function runsOneOf(
  commands: Command[],
  directory: string,
  scripts: ProjectScripts,
): (script: string) => boolean {
  const inner = ({ words, folder }: Call) => scripts.commandsIn(words, folder).map((it) => ({ words: it, folder }));
  const calls = commands.flatMap((it) => callsIn(Array.isArray(it) ? joinWords(it) : it, directory));
  const started = calls.flatMap(({ words, folder }) =>
    [words, ...scripts.allCommandsIn(words, folder)].map((it) => ({ words: it, folder })),
  );
  const known = new Set(started.flatMap(purposesOf));
  const isRun = (call: Call, level: number): boolean => {
    if (purposesOf(call).every((it) => known.has(it))) return true;
    const parts = level < MOST_LEVELS ? inner(call).filter(mayCheck) : [];
    return parts.length > 0 && parts.every((part) => isRun(part, level + 1));
  };
  return (script) => {
    if (commands.some((it) => typeof it === "string" && it.trim() === script.trim())) return true;
    const wanted = callsIn(script, directory).filter(mayCheck);
    return wanted.length > 0 && wanted.every((call) => isRun(call, 0));
  };
}

const mayCheck = ({ words }: Call) => ["check", "unknown"].includes(kindOfCommand(words));

function callsIn(script: string, directory: string): Call[] {
  let folder = directory;
  return (statementsOf(script) ?? []).flatMap(({ commands, text }) => {
    const before = folder;
    const calls = commands.map((words) => {
      if (words[0] === "cd") folder = posix.join(folder, words[1] ?? "");
      return { words, folder };
    });
    if (text.startsWith("(")) folder = before;
    return calls;
  });
}

/** These take several tasks at once. */
const TASK_RUNNER = /^(make|just|task|rake|gradle|mvn)$/;
/** The first argument of these says what they do. */
const HAS_SUBCOMMANDS =
  /^(cargo|go|dotnet|mix|deno|composer|ruff|biome|swift|dart|flutter|node|python[\d.]*|php|ruby|hatch|turbo|nx|rails|bazel)$/;

/** What a command does, in a form that is the same for `npm test` and `pnpm run test --coverage`. */
function purposesOf({ words, folder }: Call): string[] {
  const [written = "", ...args] = namesIn(withoutLaunchers(words));
  const program = written.replace(/^(gradle|mvn)w$/, "$1");
  const script = packageScriptOf(words);
  const [first, second] = args;
  const subcommand = HAS_SUBCOMMANDS.test(program) ? (/^run(-script)?$/.test(first ?? "") ? second : first) : "";
  const tasks = TASK_RUNNER.test(program) ? args.filter((it) => it !== "clean") : [];
  const purposes = script
    ? [`script ${script}`]
    : (tasks.length > 0 ? tasks : [subcommand]).map((it) => `${program} ${it}`);
  return purposes.map((purpose) => `${posix.join("/", folder, "/")} ${purpose}`);
}
