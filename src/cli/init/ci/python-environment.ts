import { posix } from "node:path";
import type { FileReader } from "../file-reader.ts";
import { withoutLaunchers } from "./command-kinds.ts";
import { WORKSPACE } from "./expressions.ts";
import type { JobParts } from "./read-job.ts";
import { commandsOf, type Script } from "./script-text.ts";

/** Python writes the .gitignore itself only from 3.13 on. */
export const MAKE_VENV = "test -x .venv/bin/pip || python3 -m venv .venv\necho '*' > .venv/.gitignore";

/**
 * Whether the job installs into the runner's own Python. In a loop it gets .venv instead, because on a person's machine
 * that Python is theirs, and in the sandbox it is read-only.
 */
export function needsVenv({ tools, installs, checks }: JobParts): boolean {
  const written = commandsOf([...installs, ...checks.flatMap(({ scripts }) => scripts)]);
  const lines = written.map((words) => withoutLaunchers(words).join(" "));
  if (lines.some((line) => /^(uv (venv|sync)|venv|virtualenv)\b/.test(line))) return false;
  if (lines.some((line) => /^(uv )?pip[\d.]* install|^poetry /.test(line))) return true;
  const hasPython = tools.some((step) => "uses" in step && step.uses.startsWith("actions/setup-python@"));
  return (
    hasPython && !written.some(([program = ""]) => /^(uvx?|pdm|hatch|pipenv|npm|pnpm|yarn|cargo|go)$/.test(program))
  );
}

/** The script, run with the .venv of `directory`. */
export function inVenv(script: Script, directory: string, reader: FileReader): Script {
  const venv = posix.join(WORKSPACE, directory, ".venv");
  const usesPoetry = commandsOf([script]).some(([program]) => program === "poetry");
  // Unlike other linters, flake8 looks into .venv. Its flag would replace the same key in the project's settings.
  const excludes = [".flake8", "setup.cfg", "tox.ini"].flatMap((name) =>
    reader.read(posix.join(script.folder, name), (text) => text.match(/extend[-_]exclude|\.venv/) ?? []),
  );
  const statements = script.statements.map((statement) => {
    const isFlake8 = statement.shape === "simple" && withoutLaunchers(statement.commands[0] ?? [])[0] === "flake8";
    const needsFlag = isFlake8 && excludes.length === 0 && !statement.text.includes("--extend-exclude");
    return needsFlag ? { ...statement, text: `${statement.text} --extend-exclude=.venv` } : statement;
  });
  const env = usesPoetry ? { ...script.env, VIRTUAL_ENV: venv } : script.env;
  return { ...script, statements, env, path: [...script.path, `${venv}/bin`] };
}
