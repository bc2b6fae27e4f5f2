import type { Annotation } from "../github/checks.ts";
import type { Attempt } from "../ledger/format.ts";

/** A check run's annotations. Shortcuts come first, since GitHub takes only so many and a person must judge these. */
export function annotationsOf({ checks = [], confirmation }: Pick<Attempt, "checks" | "confirmation">): Annotation[] {
  const isHeld = confirmation?.holds.some(({ kind }) => kind === "shortcuts");
  const shortcuts = (confirmation?.examination?.shortcuts ?? []).map(({ path, line, endLine, why }): Annotation => {
    return { path, line, endLine, message: why, title: "Looks like a shortcut", level: isHeld ? "failure" : "warning" };
  });
  const findings = checks.flatMap(({ name, required, findings = [] }) =>
    findings.map((finding): Annotation => ({ ...finding, title: name, level: required ? "failure" : "warning" })),
  );
  return [...shortcuts, ...findings];
}
