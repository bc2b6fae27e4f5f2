import { WORK } from "../../git/own-refs.ts";
import { statusOf } from "../../github/client.ts";
import type { RemoteLedgerStore } from "../../ledger/remote-store.ts";
import { PushRefused } from "../../ledger/store.ts";
import { messageOf } from "../../model/errors.ts";
import { code } from "../../report/inert.ts";

interface RefusedStep {
  /** What could not be done, such as "move the branch". */
  what: string;
  /** The permission that it takes. */
  permission: string;
  error: unknown;
}

/** Says in Markdown what GitHub refused, how to mend that, and where the work is. */
export function explainRefusal(store: RemoteLedgerStore, webUrl: string, { what, permission, error }: RefusedStep) {
  const { task } = store.ledger;
  if (/not permitted to create or approve pull requests/.test(messageOf(error))) {
    const range = [task.base, task.branch].map((name) => name.split("/").map(encodeURIComponent).join("/")).join("...");
    return `The work is on ${code(task.branch)}, but Actions may not open pull requests here. Switch on "Allow GitHub Actions to create and approve pull requests" under Settings, Actions, General, or [open it yourself](<${webUrl}/compare/${range}?expand=1>).`;
  }
  // The ledger does not mask this text, because that could break the branch's name and the link above.
  const said = store.secrets.mask(messageOf(error));
  if (error instanceof PushRefused) {
    return `Could not ${what}: ${code(said)}. GitHub takes no push at all, so the latest work is only on the runner, in a git bundle that the job's log names.`;
  }
  const fixes = [
    statusOf(error) === 403 && `Give the job the permission \`${permission}: write\`.`,
    /GH013/.test(said) && /sign/i.test(said) && "Set the input `sign-commits`.",
    store.isBehindOnWorkflows && `Comment \`/loop update\` to merge ${code(task.base)}, where a workflow has changed.`,
  ];
  const packed = store.isWorkPacked ? ", as a git bundle with a README" : "";
  const kept = `The work is kept at \`${WORK}${task.id}\`${packed}.`;
  return [`Could not ${what}: ${code(said)}.`, fixes.find(Boolean), kept].filter(Boolean).join(" ");
}
