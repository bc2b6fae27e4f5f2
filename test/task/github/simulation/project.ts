// The files of the simulated repository, and its one check.
import type { Edits, ObjectsModel } from "./objects-model.ts";

/** Agents always change this file, so whoever else does so conflicts with them. */
export const CODE = "sum.js";
/** Agents change this file only to mend it. */
export const LIBRARY = "round.js";
export const TEST = "sum.test.js";
export const WORKFLOW = ".github/workflows/ci.yml";

export const soundCode = (by: string) => `// Written by ${by}\n`;
export const brokenCode = (by: string) => `throw new Error("broken by ${by}");\n`;

export const FIRST_FILES: Edits = {
  [CODE]: soundCode("the founder"),
  [LIBRARY]: soundCode("the founder"),
  [TEST]: soundCode("the founder"),
  [WORKFLOW]: "name: CI\n",
};

/** What push protection blocks. No job knows it as one of its own secrets. */
export const BLOCKED_SECRET = "acme_key_7c1f09b24e6d83a5";

/** The check passes if there are none. */
export function failingFiles(objects: ObjectsModel, commit: string): string[] {
  return [...objects.filesOf(commit).keys()].filter((path) =>
    /^(throw|<<<<<<<) /m.test(objects.text(commit, path) ?? ""),
  );
}

export function hasConflictMarkers(objects: ObjectsModel, commit: string): boolean {
  return failingFiles(objects, commit).some((path) => objects.text(commit, path)?.includes("<<<<<<< "));
}
