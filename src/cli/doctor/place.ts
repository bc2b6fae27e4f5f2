import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { defaultBranch } from "../../git/history.ts";
import { WORKFLOW_FILE } from "../../github/workflow.ts";
import type { LocalProject } from "../../task/local/project.ts";
import { type Finding, warning } from "./finding.ts";
import type { Inputs } from "./read-workflow.ts";

/** Whether GitHub will run what was examined here. */
export async function examinePlace({ repo, directory }: LocalProject, inputs: Inputs): Promise<Finding[]> {
  if (!existsSync(join(repo.root, WORKFLOW_FILE))) return [];
  const findings: Finding[] = [];
  const base = await defaultBranch(repo);
  const tip =
    base &&
    ((await repo.objects.commitId(`refs/remotes/origin/${base}`)) ??
      (await repo.objects.commitId(`refs/heads/${base}`)));
  if (tip && !(await repo.objects.entry(tip, WORKFLOW_FILE))) {
    findings.push(warning(`it is not on ${base} yet, so a label starts nothing`, `commit it, and push it to ${base}`));
  }
  const folder = posix.join(inputs["working-directory"] ?? ".", ".").replace(/\/$/, "");
  if (folder !== (directory || ".") && !folder.includes("${{")) {
    findings.push(
      warning(
        `it works in "${folder}", which is not the folder that was examined`,
        `at the repository's root, run "untilgreen doctor -C ${folder}"`,
      ),
    );
  }
  return findings;
}
