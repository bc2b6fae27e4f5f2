/** Stands for the repository that hosts untilgreen, where that is not known. */
export const PLACEHOLDER = "OWNER/untilgreen";

/** Whether a step's `uses` names our action. `home` is the repository that this copy came from, which may have any name. */
export function isOurAction(uses: string, home: string | undefined): boolean {
  const [repository = ""] = uses.toLowerCase().split("@");
  return uses.includes("@") && (/^[^/]+\/untilgreen$/.test(repository) || repository === home?.toLowerCase());
}

/** It searches the text, so that it also recognises a workflow of ours that is broken. */
export function usesOurAction(workflow: string, home: string | undefined): boolean {
  const used = workflow.matchAll(/^[^#\n]*\buses: *["']?([\w./-]+@)/gm);
  return [...used].some(([, uses = ""]) => isOurAction(uses, home));
}
