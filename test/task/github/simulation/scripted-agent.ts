import type { Edits } from "./objects-model.ts";
import { brokenCode, CODE, soundCode, TEST } from "./project.ts";

/** What the agent does in one turn. Whether the check then passes follows from the files alone. */
export const PLOTS = [
  ...["mends", "mends", "mends", "breaks", "breaks", "breaks", "edits a test", "edits a test", "edits a test"],
  ...["asks", "asks", "asks", "rests", "rests", "crashes", "crashes midway"],
] as readonly Plot[];

export type Plot = "mends" | "breaks" | "edits a test" | "asks" | "rests" | "crashes" | "crashes midway";

interface Workspace {
  /** The files that fail the check. */
  failing: string[];
  /** The test as people wrote or approved it. */
  trustedTest: string | null;
}

export function editsOf(plot: Plot, by: string, { failing, trustedTest }: Workspace): Edits {
  const mended = Object.fromEntries([CODE, ...failing].map((path) => [path, soundCode(by)]));
  switch (plot) {
    case "mends":
      return { ...mended, ...(!failing.includes(TEST) && { [TEST]: trustedTest }) };
    case "edits a test":
      return { ...mended, [TEST]: soundCode(by) };
    case "breaks":
      return { [CODE]: brokenCode(by) };
    case "crashes midway":
      return { [CODE]: soundCode(by) };
    default:
      return {};
  }
}
