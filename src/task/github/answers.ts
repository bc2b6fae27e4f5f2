import { postComment } from "../../github/comments.ts";
import { LeaseLost, PushRefused } from "../../ledger/store.ts";
import { messageOf } from "../../model/errors.ts";
import { answerText, refusalText } from "../../report/answers.ts";
import { answerMarker } from "../../text/markers.ts";
import type { Job } from "./job.ts";
import type { Survey } from "./read-task.ts";
import type { Decision } from "./requests/reconcile.ts";
import { answeredRequests } from "./requests/requests.ts";

/** One reply for each comment. Its marker is all the record that is needed. */
export async function answerRequests({ github }: Job, { ledger }: Survey, answers: Decision["answers"]): Promise<void> {
  for (const id of new Set(answers.map(({ request }) => request.id))) {
    const mine = answers.filter(({ request }) => request.id === id);
    const texts = mine.map(({ request, why }) =>
      answerText(why === "command" ? request.command : { verb: why }, ledger),
    );
    await postComment(github, mine[0]?.request.on ?? 0, [...new Set(texts), answerMarker(id)].join("\n\n"));
  }
}

/** Whoever asked is on the issue, not in the run's log, so a problem with the set-up is answered there, once. */
export async function answerRefusal(job: Job, survey: Survey, decision: Decision, error: unknown): Promise<void> {
  const replied = new Set(decision.answers.map(({ request }) => request.id));
  const asked = survey.requests.filter(
    ({ id, on, command: { verb } }) =>
      on &&
      decision.handled.includes(id) &&
      (verb === "start" || verb === "feedback" || (verb === "continue" && !replied.has(id))),
  );
  const unasked = `refusal:${decision.handled.at(-1) ?? survey.pull?.pull?.head}`;
  const answered = answeredRequests(survey.timelines, job.bots);
  // Each is marked, or an earlier one that names an unknown loop would spoil every later try.
  const ids = (asked.length > 0 ? asked.map(({ id }) => id) : [unasked]).filter((id) => !answered.has(id));
  const on = asked.at(-1)?.on ?? (survey.pull ?? survey.origin)?.number;
  if (!on || error instanceof LeaseLost || ids.length === 0) return;
  const cause =
    error instanceof PushRefused
      ? `GitHub refused to store the ledger (${error.message}); give the job the permission "contents: write"`
      : messageOf(error);
  await postComment(
    job.github,
    on,
    `${refusalText(job.secrets.mask(cause))}\n\n${[...new Set(ids)].map(answerMarker).join("\n")}`,
  ).catch((failure) => job.warn(messageOf(failure)));
}
