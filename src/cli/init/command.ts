import { type GlobalFlags, print } from "../print.ts";
import { type InitOptions, initProject } from "./init-project.ts";

export async function init(flags: GlobalFlags & InitOptions): Promise<void> {
  const result = await initProject(flags);
  const lines = [
    ...result.written.map((path) => `Wrote ${path}`),
    ...result.kept.map((path) => `Kept ${path}, which was there already; to have it written anew, delete it first`),
    ...(result.check ? [`The check: ${result.check}`] : []),
    "",
    "What remains:",
    ...result.steps.map((step, at) => `${at + 1}. ${step}`),
  ];
  print(flags, result, lines.join("\n"));
}
