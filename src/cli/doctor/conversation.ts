import { stateLabel } from "../../model/state-labels.ts";
import { IS_ANSWER } from "../init/workflow-text.ts";
import { type Finding, warning } from "./finding.ts";
import { followsEvents, type Workflow } from "./read-workflow.ts";

const TRIGGERS = [
  { event: "issue_comment", type: "created", carries: "commands and answers in comments" },
  { event: "pull_request_review", type: "submitted", carries: "reviews, approvals and replies in threads" },
];

const LATER_PHASES = ["work", "verify", "publish"];

/** Warns of what people may write on an issue or a pull request that would not wake the workflow. */
export function examineConversation(workflow: Workflow): Finding[] {
  if (!followsEvents(workflow)) return [];
  return [...examineTriggers(workflow), ...examineClosing(workflow), ...examineCommentFilter(workflow)];
}

function examineTriggers({ on }: Workflow): Finding[] {
  return TRIGGERS.flatMap(({ event, type, carries }) => {
    const trigger = on[event];
    // Without `types`, every type of the event starts a run.
    if (trigger && (trigger.types?.includes(type) ?? true)) return [];
    const fix = trigger ? `add "${type}" to the types of ${event}` : `add "${event}: { types: [${type}] }" under "on"`;
    return [warning(`it does not run on ${event} (${type}), so ${carries} do not wake it`, fix)];
  });
}

function examineClosing({ on: { pull_request: trigger } }: Workflow): Finding[] {
  if (!trigger || trigger.types?.includes("closed")) return [];
  const text = "it does not run on pull_request (closed), so the state labels stay after a pull request is closed";
  // Without `types`, this event has only its three default types.
  const fix = trigger.types
    ? 'add "closed" to the types of pull_request'
    : 'give pull_request "types: [opened, reopened, synchronize, labeled, closed]"';
  return [warning(text, fix)];
}

function examineCommentFilter({ on, jobs }: Workflow): Finding[] {
  const first = Object.entries(jobs).find(([, { steps }]) =>
    steps.some((step) => step.isOurs && !LATER_PHASES.includes(step.with.phase ?? "")),
  );
  if (!on.issue_comment || !first) return [];
  const [id, job] = first;
  // GitHub ignores letter case in an expression.
  const condition = job.if.toLowerCase();
  if (!condition.includes("github.event.comment.body") || condition.includes(stateLabel("waiting"))) return [];
  return [
    warning(
      `the "if" of the job ${id} skips a comment without /loop, so a plain answer to the agent's question does not wake it`,
      // The label's name holds ": ", which YAML does not allow in a plain value.
      `write it as a block ("if: >-"), and start its expression with the line "${IS_ANSWER} ||"`,
    ),
  ];
}
