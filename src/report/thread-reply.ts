import type { ReviewThread, Round } from "../ledger/format.ts";
import { replyMarker } from "../text/markers.ts";
import { prose } from "./inert.ts";

/** The agent's answer to one thread, with what the runner knows: the commit, and how the round ended. */
export function threadReply(round: Round, { reply }: ReviewThread): string {
  const commit = round.attempts.findLast(({ work }) => work?.changedFiles)?.work?.commit;
  const outcome = round.result?.outcome.replace("_", " ");
  return [
    reply ? prose(reply) : "The agent gave no answer to this thread.",
    `<sub>Round ${round.number}: ${outcome}, ${commit ? `at ${commit}` : "with nothing changed"}.</sub>`,
    replyMarker(round.number),
  ].join("\n\n");
}
