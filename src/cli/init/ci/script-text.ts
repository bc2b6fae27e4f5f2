import { posix } from "node:path";
import { quote } from "shlex";
import { WORKSPACE } from "./expressions.ts";
import { readsVariable, type Statement } from "./shell.ts";

/** Statements that CI runs in one shell. */
export interface Script {
  statements: Statement[];
  /** From the repository's root. */
  folder: string;
  env: Record<string, string>;
  /** Folders that go in front of the PATH. */
  path: string[];
}

/** The scripts as one command for a loop that runs in `directory`. No script's folder or variables reach the next. */
export function commandText(scripts: Script[], directory: string, { isLast = true } = {}): string {
  return scripts
    .map((script, at) => {
      const { lines, changesShell } = linesOf(script, directory);
      const needsOwnShell = changesShell && !(isLast && at === scripts.length - 1);
      // The lines are not indented, since that would change a here-document or a string of several lines.
      return needsOwnShell ? ["(", ...lines, ")"].join("\n") : lines.join("\n");
    })
    .join("\n");
}

/** The script without its variables, which would hide the command in a line of output. */
export function summaryOf(script: Script, directory: string): string {
  return [...cdLines(script.folder, directory), ...script.statements.map(({ text }) => text)].join("\n");
}

/** The command that leads from `directory` to `folder`, or none if they are the same. */
function cdLines(folder: string, directory: string): string[] {
  const to = posix.relative(`/${directory}`, `/${folder}`);
  return to ? [`cd ${quote(to)}`] : [];
}

function linesOf({ statements, folder, env, path }: Script, directory: string) {
  const up = posix.relative(`/${directory}`, "/");
  const root = up ? `$PWD/${up}` : "$PWD";
  const inRoot = (value: string) => value.replaceAll(WORKSPACE, () => root);
  const texts = statements.map(({ text }) => text);
  const reads = (name: string) => texts.some((text) => readsVariable(text, name));
  const variables = [
    ...(reads("GITHUB_WORKSPACE") ? [`GITHUB_WORKSPACE="${root}"`] : []),
    ...["GITHUB_ENV", "GITHUB_OUTPUT", "GITHUB_STATE", "GITHUB_STEP_SUMMARY"]
      .filter(reads)
      .map((name) => `${name}=/dev/null`),
    ...(reads("RUNNER_OS") ? ["RUNNER_OS=Linux"] : []),
    ...Object.entries(env).map(([name, value]) => {
      const quoted = value.includes(WORKSPACE) ? `"${inRoot(escaped(value))}"` : quote(value);
      return `${name}=${quoted}`;
    }),
    ...(path.length > 0 ? [`PATH="${path.map((it) => inRoot(escaped(it))).join(":")}:$PATH"`] : []),
  ];
  const cd = cdLines(folder, directory);
  const [only] = statements;
  // In `A=1 echo $A`, the shell reads $A before it is set.
  if (cd.length === 0 && statements.length === 1 && only?.shape === "simple" && !only.text.includes("$")) {
    return { lines: [[...variables, only.text].join(" ")], changesShell: false };
  }
  const before = [...(variables.length > 0 ? [`export ${variables.join(" ")}`] : []), ...cd];
  const changesItself = statements.some(
    ({ shape, commands }) =>
      shape === "definition" || commands.some(([program = ""]) => /^(cd|pushd|source|\.|set|exit)$/.test(program)),
  );
  return { lines: [...before, ...texts], changesShell: before.length > 0 || changesItself };
}

/** For use between double quotes. */
function escaped(value: string): string {
  return value
    .split(WORKSPACE)
    .map((part) => part.replace(/["$`\\]/g, "\\$&"))
    .join(WORKSPACE);
}

export const commandsOf = (scripts: Script[]): string[][] =>
  scripts.flatMap(({ statements }) => statements.flatMap(({ commands }) => commands));
