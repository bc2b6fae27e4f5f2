import type { GitHub } from "../../github/client.ts";
import { hasMergeQueue } from "../../github/merge-queue.ts";
import { type Finding, ok, unchecked, warning } from "./finding.ts";
import { followsEvents, type Workflow } from "./read-workflow.ts";

/** A merge queue waits for each required status, so something must set our gate on the queue's own commits. */
export async function examineMergeQueue(github: GitHub, branch: string, workflow: Workflow): Promise<Finding[]> {
  if (!(await hasMergeQueue(github, branch))) return [];
  if (workflow.on.merge_group) return [ok(`the workflow runs for the merge queue of ${branch}`)];
  const lack = `${branch} has a merge queue, and the workflow does not run on merge_group`;
  if (!followsEvents(workflow)) {
    const needs = 'the event merge_group and the permission "Merge queues: read"';
    return [unchecked(`whether your app has ${needs}, which it needs since ${lack}`)];
  }
  const fix = 'add "merge_group: { types: [checks_requested] }" under "on"';
  return [warning(`${lack}, so nothing merges while the status untilgreen is required`, fix)];
}
