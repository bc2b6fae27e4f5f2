import { nameOfCommand, uniqueNamer } from "../../../config/check-names.ts";
import type { ProposedCheck, ProposedCommand } from "../../../config/propose-checks.ts";
import { slugOf } from "../../../text/format.ts";
import type { FileReader } from "../file-reader.ts";
import type { ReadJob } from "./choose-entries.ts";
import { kindOfCommand, sessionOf, withoutLaunchers } from "./command-kinds.ts";
import { isTest, type JobCheck, keyOf } from "./job-check.ts";
import { inVenv, MAKE_VENV, needsVenv } from "./python-environment.ts";
import { commandsOf, commandText, summaryOf } from "./script-text.ts";

export interface CiCheck extends ProposedCheck {
  /** Whether it runs tests, or may do so among other things, as a task named "check" may. */
  mayTest: boolean;
}

/** These install all of a project's dependencies, so a second one in the same folder would only undo the first. */
const WHOLE_INSTALL = /^(npm|pnpm|yarn|bun|composer|bundle)( (ci|i|install|update))?( -\S+)*$/;

/** The jobs' install commands in order, each once. */
export function mergeInstalls(jobs: ReadJob[], directory: string, reader: FileReader): ProposedCommand[] {
  const setup: ProposedCommand[] = [];
  const doneBy = new Map<string, ReadJob>();
  let hasSynced = false;
  for (const job of jobs) {
    const hasVenv = needsVenv(job);
    if (hasVenv && !setup.some(({ run }) => run === MAKE_VENV))
      setup.push({ run: MAKE_VENV, summary: "python3 -m venv .venv", from: job.from });
    for (const script of job.installs) {
      const lines = commandsOf([script]).map((words) => words.join(" "));
      // These variables choose another Gemfile, or leave out a group of gems.
      const gems = Object.entries(script.env).filter(([name]) => /^BUNDLE_(GEMFILE|WITH|WITHOUT|ONLY)$/.test(name));
      const keys = lines.map((line) => {
        const whole = !/--(filter|workspace|omit|prod|no-dev)/.test(line) && WHOLE_INSTALL.exec(line)?.[1];
        return JSON.stringify([script.folder, gems, whole || line]);
      });
      if (keys.every((key) => (doneBy.get(key) ?? job) !== job)) continue;
      for (const key of keys) if (!doneBy.has(key)) doneBy.set(key, job);
      const run = commandText([hasVenv ? inVenv(script, directory, reader) : script], directory, { isLast: false });
      // `uv sync` removes the packages that it was not asked for.
      setup.push({
        run: hasSynced ? run.replace(/\buv sync\b/g, "$& --inexact") : run,
        summary: summaryOf(script, directory),
        from: job.from,
      });
      hasSynced ||= /\buv sync\b/.test(run);
    }
  }
  return setup;
}

/** The jobs' checks in order, each once. The main job's first test is named "test". */
export function mergeChecks(jobs: ReadJob[], directory: string, reader: FileReader): CiCheck[] {
  const checks = new Map<string, CiCheck>();
  const unique = uniqueNamer();
  const mainTests = jobs[0]?.checks.filter(isTest) ?? [];
  const mainTest = mainTests.find((check) => nameOf(check) === "test") ?? mainTests[0];
  const used = new Set(mainTest ? [unique("test")] : []);
  for (const job of jobs) {
    const hasVenv = needsVenv(job);
    let build: string | undefined;
    for (const check of job.checks) {
      const script = check.scripts.at(-1);
      if (!script) continue;
      let merged = checks.get(keyOf(check));
      if (!merged) {
        const own = nameOf(check);
        const qualifier = job.share || (job === jobs[0] ? "" : job.id);
        const qualified = qualifier.toLowerCase().includes(own) ? qualifier : `${own} ${qualifier}`;
        const other =
          job.share || !check.title || check.title.length > 40 || used.has(slugOf(check.title))
            ? qualified
            : check.title;
        const name = check === mainTest ? "test" : unique(used.has(own) || job.share ? slugOf(other) : own);
        used.add(name);
        const scripts = check.scripts.map((it) => (hasVenv ? inVenv(it, directory, reader) : it));
        const needs = build ? [build] : undefined;
        const run = commandText(scripts, directory);
        merged = { name, run, summary: summaryOf(script, directory), from: job.from, needs, mayTest: mayTest(check) };
        checks.set(keyOf(check), merged);
      }
      if (isBuild(check)) build = merged.name;
    }
  }
  return [...checks.values()];
}

function mainCommandOf({ scripts }: JobCheck): string[] {
  const commands = commandsOf(scripts.slice(-1));
  const ofKind = (kind: string) => commands.find((words) => kindOfCommand(words) === kind);
  return withoutLaunchers(ofKind("check") ?? ofKind("unknown") ?? commands.at(-1) ?? []);
}

function nameOf(check: JobCheck): string {
  const command = mainCommandOf(check);
  if (command[0] === "cmake") return command.includes("--build") ? "build" : "configure";
  const session = sessionOf(command);
  const words = command.filter(
    (word, at) => (word !== "clean" || at === command.length - 1) && command[at - 1] !== "--manifest-path",
  );
  const name = session ?? (words[0]?.startsWith("$") ? words[1] : nameOfCommand(words.join(" ")));
  // "format" is free as a check's name, but "build:types" is not a file name everywhere.
  return (name || slugOf(check.title) || "check").replace(/[^\w.-]+/g, "-");
}

function mayTest(check: JobCheck): boolean {
  const [program = "", ...args] = mainCommandOf(check);
  const isRunner = /^(make|just|task|poe|hatch|invoke|rake|npm|pnpm|yarn|composer|pwsh|turbo|nx)$|\.(sh|ps1)$/.test(
    program,
  );
  const isGeneral = (word: string) => /^(check|ci|all|verify|qa|cover|coverage)(\.\w+)?$/.test(word);
  return isTest(check) || (isRunner && [program, ...args].some(isGeneral));
}

/** The job's later checks use what this one makes, and would otherwise run on an old build when it fails. */
function isBuild(check: JobCheck): boolean {
  const [program = ""] = mainCommandOf(check);
  return (
    !isTest(check) &&
    !/^(cargo|go|gradlew?|mvnw?)$/.test(program) &&
    /^(build|make|compile|configure|generate|codegen)$/.test(nameOf(check))
  );
}
