import { count } from "../../text/format.ts";
import { type GlobalFlags, print } from "../print.ts";
import { examine } from "./examine.ts";
import type { Finding } from "./finding.ts";

export async function doctor(flags: GlobalFlags): Promise<void> {
  const areas = await examine(flags.directory);
  const findings = Object.entries(areas).flatMap(([area, found]) => found.map((finding) => ({ area, ...finding })));
  const counted = (wanted: Finding["status"]) => findings.filter(({ status }) => status === wanted).length;
  const problems = counted("problem");
  const lines = findings.flatMap(({ status, area, text, fix }) => [
    `${status.padEnd(10)}${area}: ${text}`,
    ...(fix ? [`${" ".repeat(10)}fix: ${fix}`] : []),
  ]);
  const total = [
    problems > 0 ? count(problems, "problem") : "no problems",
    ...(counted("warning") > 0 ? [count(counted("warning"), "warning")] : []),
    `${counted("unchecked")} unchecked`,
  ];
  print(flags, { ok: problems === 0, findings }, [...lines, total.join(", ")].join("\n"));
  process.exitCode = problems > 0 ? 1 : 0;
}
