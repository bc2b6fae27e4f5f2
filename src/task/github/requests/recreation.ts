import type { Ledger } from "../../../ledger/format.ts";
import type { Timeline } from "../../../model/timeline.ts";

/**
 * The commit with which a bot has last written the branch of its own pull request anew, as Dependabot does. A person
 * who rewrites a branch means to drop what is gone, but such a bot drops our work without knowing of it.
 */
export function recreatedHead({ task }: Ledger, pull: Timeline | undefined): string | undefined {
  const push = pull?.entries.findLast((entry) => entry.kind === "force-push");
  const isByAuthor = push?.actor?.bot && pull?.author?.bot && push.actor.login === pull.author.login;
  return task.kind === "pull" && isByAuthor ? push.commit : undefined;
}
