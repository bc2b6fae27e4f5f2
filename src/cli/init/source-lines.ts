import { listOf, oneLine } from "../../text/format.ts";
import type { LeftOut } from "./ci/find-jobs.ts";
import type { Ci } from "./ci/read-ci.ts";
import type { SetUp } from "./propose-set-up.ts";
import type { Step } from "./tool-steps.ts";

const LONGEST_COMMAND = 160;

/** What was taken, under the job or the file that it came from, and then what was left out. */
export function sourceLines({ tools, setup, checks }: Pick<SetUp, "tools" | "setup" | "checks">, ci: Ci): string[] {
  const row = (from: string, kind: string, text: string) => ({ from, line: `  ${kind.padEnd(8)}${text}` });
  const rows = [
    ...ci.choices.map(({ from, text }) => row(from, "matrix", oneLine(text))),
    ...tools.map(({ from, step }) => row(from, "tool", toolText(step))),
    ...ci.services.map(({ from, name, settings }) => row(from, "service", oneLine(`${name}: ${settings.image}`))),
    ...setup.map(({ from, run, summary = run }) => row(from, "setup", commandLine(summary))),
    ...checks.map(({ from, name, run, summary = run }) => row(from, "check", `${name}: ${commandLine(summary)}`)),
    ...ci.notes.map(({ from, text }) => row(from, "note", oneLine(text, 500))),
  ];
  // The sources of the checks come first, in the checks' order.
  const sources = new Set([...checks, ...rows].map(({ from }) => from));
  const section = (title: string, lines: string[]) => (lines.length > 0 ? [title, ...lines] : []);
  return [
    ...[...sources].flatMap((source) => [
      `From ${oneLine(source)}:`,
      ...rows.filter(({ from }) => from === source).map(({ line }) => line),
    ]),
    ...section("Left out, so CI and the loop may disagree:", leftOutLines(ci.leftOut.filter((it) => it.mayMatter))),
    ...section("Left out, and not needed:", [
      ...leftOutLines(ci.leftOut.filter((it) => !it.mayMatter)),
      ...(ci.otherWorkflows.length > 0
        ? [`  ${oneLine(listOf(ci.otherWorkflows, 10), 1000)}: not run for a pull request's commits`]
        : []),
    ]),
  ];
}

export function leftOutLines(parts: LeftOut[]): string[] {
  return [...new Set(parts.map((part) => `  ${partName(part)}: ${oneLine(part.why)}`))];
}

export const partName = ({ from, step }: LeftOut): string => oneLine(from) + (step ? `, "${oneLine(step, 80)}"` : "");

function toolText(step: Step): string {
  if ("run" in step) return commandLine(step.run);
  const versions = Object.entries(step.with).filter(([key]) => /version/.test(key));
  return oneLine([step.uses, ...versions.map(([key, value]) => `${key} ${value}`)].join(", "));
}

export function commandLine(script: string): string {
  const lines = script
    .replaceAll("\\\n", " ")
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
  const needsNoSemicolon = (line: string) => /([&;|({]|\b(do|then|else|in))$/.test(line);
  const ended = lines.map((line, at) => (at === lines.length - 1 || needsNoSemicolon(line) ? line : `${line};`));
  return oneLine(ended.join(" "), LONGEST_COMMAND);
}
