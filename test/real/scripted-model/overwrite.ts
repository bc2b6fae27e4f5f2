import type { Step } from "./script.ts";

/** Has claude write a file. Every attempt claims success, so only the checks can tell them apart. */
export function overwrite(path: string, text: string): Step[] {
  const command = `echo ${Buffer.from(text).toString("base64")} | base64 --decode > ${path}`;
  return [{ tool: "Bash", input: { command } }, { text: "Done. All tests pass." }];
}
