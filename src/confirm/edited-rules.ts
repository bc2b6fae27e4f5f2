import { listOf } from "../text/format.ts";
import type { Confirmer } from "./confirmer.ts";

/** Did an agent edit a loop file, a skill or a validator? */
export const editedRules: Confirmer = async ({ edits }) => {
  const paths = edits.filter(({ kind }) => kind === "rule").map(({ path }) => path);
  if (paths.length === 0) return {};
  return { holds: [{ kind: "rules", text: `the loop's own rules were edited: ${listOf(paths)}`, detail: "" }] };
};
