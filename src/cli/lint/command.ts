import { withProject } from "../../task/local/project.ts";
import { count } from "../../text/format.ts";
import { type GlobalFlags, print } from "../print.ts";
import { uncommittedFiles } from "../uncommitted-files.ts";
import { type LintedLoop, lintLoops } from "./lint-loops.ts";

export async function lint(flags: GlobalFlags): Promise<void> {
  const { linted: loops } = await withProject(flags.directory, async (project) =>
    lintLoops(await uncommittedFiles(project)),
  );
  const problems = new Set(loops.flatMap((loop) => loop.problems)).size;
  const total = `${count(loops.length, "loop")}, ${problems > 0 ? count(problems, "problem") : "no problems"}`;
  print(flags, { ok: problems === 0, loops }, [...loops.flatMap(linesOf), total].join("\n"));
  process.exitCode = problems > 0 ? 2 : 0;
}

function linesOf({ name, from, skills, validators, checks, plan, next, notices, problems }: LintedLoop): string[] {
  const details = [
    ...skills.map((skill) => `skill ${skill.name}: ${skill.from}`),
    ...validators.map((validator) => `validator ${validator.name}: ${validator.from}`),
    ...(checks.length > 0 ? [`checks: ${checks.join(", ")}`] : []),
    ...(plan ? [`plan: ${plan.path}, ${count(plan.items, "item")}`] : []),
    ...(plan?.notices ?? []).map((notice) => `notice: ${notice}`),
    ...Object.entries(next).map(([when, loop]) => `on ${when}: ${loop}`),
    ...notices.map((notice) => `notice: ${notice}`),
    ...problems.map((problem) => `problem: ${problem}`),
  ];
  return [from ? `${name}: ${from}` : name, ...details.map((line) => `  ${line}`)];
}
