import type { GitHub } from "../../github/client.ts";
import { postComment } from "../../github/comments.ts";
import type { Ledger } from "../../ledger/format.ts";
import { LeaseLost, PushRefused } from "../../ledger/store.ts";
import { messageOf } from "../../model/errors.ts";
import { answerText, refusalText, STANDARD_REPLIES } from "../../report/answers.ts";
import { answerMarker } from "../../text/markers.ts";
import type { Job } from "./job.ts";
import { conversationOf, type TaskSnapshot } from "./read-task.ts";
import type { Decision } from "./requests/decision.ts";
import { answeredRequests } from "./requests/our-comments.ts";

/** Posts one reply for each comment. A hidden marker in the reply records that the comment was answered. */
export async function answerRequests(
  github: GitHub,
  ledger: Ledger | undefined,
  answers: Decision["answers"],
): Promise<void> {
  for (const id of new Set(answers.map(({ request }) => request.id))) {
    const mine = answers.filter(({ request }) => request.id === id);
    const texts = mine.map(({ request, why }) =>
      why === "command" ? answerText(request.command, ledger) : STANDARD_REPLIES[why],
    );
    await postComment(github, mine[0]?.request.on ?? 0, [...new Set(texts), answerMarker(id)].join("\n\n"));
  }
}

/** Says on the issue why a round cannot start, since whoever asked will not read the job's log. It says so once. */
export async function answerRefusal(
  { github, bots, secrets, warn }: Pick<Job, "github" | "bots" | "secrets" | "warn">,
  snapshot: TaskSnapshot,
  decision: Decision,
  error: unknown,
): Promise<void> {
  const replied = new Set(decision.answers.map(({ request }) => request.id));
  const asked = snapshot.requests.filter(
    ({ id, on, command: { verb } }) =>
      on &&
      decision.handled.includes(id) &&
      (verb === "start" || verb === "feedback" || verb === "update" || (verb === "continue" && !replied.has(id))),
  );
  const unasked = `refusal:${decision.handled.at(-1) ?? snapshot.pull?.pull?.head}`;
  const answered = answeredRequests(conversationOf(snapshot), bots);
  // Mark each request as answered. Otherwise an earlier one that names an unknown loop would make every later one fail.
  const ids = (asked.length > 0 ? asked.map(({ id }) => id) : [unasked]).filter((id) => !answered.has(id));
  const on = asked.at(-1)?.on ?? (snapshot.pull ?? snapshot.origin)?.number;
  if (!on || error instanceof LeaseLost || ids.length === 0) return;
  const cause =
    error instanceof PushRefused
      ? `GitHub refused to store the ledger (${error.message}); give the job the permission "contents: write"`
      : messageOf(error);
  await postComment(
    github,
    on,
    `${refusalText(secrets.mask(cause))}\n\n${[...new Set(ids)].map(answerMarker).join("\n")}`,
  ).catch((failure) => warn(messageOf(failure)));
}
