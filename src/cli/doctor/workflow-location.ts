import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { defaultBranch } from "../../git/history.ts";
import { WORKFLOW_FILE } from "../../github/workflow.ts";
import type { LocalProject } from "../../task/local/project.ts";
import { type Finding, warning } from "./finding.ts";
import type { Inputs } from "./read-workflow.ts";

/** Warns if GitHub would not run what doctor examined: the workflow is not pushed, or it works in another folder. */
export async function examineWorkflowLocation({ repo, directory }: LocalProject, inputs: Inputs): Promise<Finding[]> {
  if (!existsSync(join(repo.root, WORKFLOW_FILE))) return [];
  const findings: Finding[] = [];
  const base = await defaultBranch(repo);
  const tipIn = (refs: string) => repo.objects.commitId(`${refs}/${base}`);
  const tip = base && ((await tipIn("refs/remotes/origin")) ?? (await tipIn("refs/heads")));
  if (tip && !(await repo.objects.entry(tip, WORKFLOW_FILE))) {
    findings.push(warning(`it is not on ${base} yet, so a label starts nothing`, `commit it, and push it to ${base}`));
  }
  const folder = posix.join(inputs["working-directory"] ?? ".", ".").replace(/\/$/, "");
  if (folder !== (directory || ".") && !folder.includes("${{")) {
    const fix = `at the repository's root, run "untilgreen doctor -C ${folder}"`;
    findings.push(warning(`it works in "${folder}", which is not the folder that was examined`, fix));
  }
  return findings;
}
