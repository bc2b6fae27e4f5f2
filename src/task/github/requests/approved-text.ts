import type { Ledger, ReviewThread } from "../../../ledger/format.ts";
import type { Comment, Timeline } from "../../../model/timeline.ts";
import { shorten } from "../../../text/format.ts";
import { commandsIn } from "./commands.ts";
import { commentsOf, isOurReply, isOurText, type Request } from "./requests.ts";
import { visibleText } from "./visible-text.ts";

// The agent sees text as it was when someone with write access last made a request, so a stranger cannot edit it
// afterwards. GitHub's timestamps have whole seconds, so text that others wrote in the same second is left out too.

const MOST_EVIDENCE_BYTES = 200_000;

export const quoted = (text: string) => text.trim().replace(/^/gm, "> ");

/** The title and body at the time of the request. The body is undefined if that version of it was deleted. */
export function textAsOf(timeline: Timeline, asked: Pick<Request, "at" | "actor">): { title: string; body?: string } {
  const isLater = ({ at, actor }: Pick<Comment, "at" | "actor">) =>
    at > asked.at || (at === asked.at && actor?.login !== asked.actor.login);
  const rename = timeline.entries.find((entry) => entry.kind === "rename" && isLater(entry));
  const title = visibleText(rename?.kind === "rename" ? rename.from : timeline.title);
  const { versions } = timeline;
  const version = versions.find(
    (candidate, at) => !isLater(candidate) || (at === versions.length - 1 && candidate.at <= asked.at),
  );
  const body = versions.length === 0 || version === versions[0] ? timeline.body : version?.body;
  return { title, body: typeof body === "string" ? visibleText(body).trim() : undefined };
}

function wasUnchangedSince({ at, editedAt }: Comment, time: string): boolean {
  return at <= time && (!editedAt || editedAt < time);
}

/** The comments written before the request, as quotations. Commands and our own comments are left out. */
export function discussionAsOf(timelines: readonly Timeline[], asked: Request, bots: readonly string[]): string {
  const entries = timelines.find(({ number }) => number === asked.on)?.entries ?? [];
  const position = entries.findIndex(({ id }) => id === asked.id);
  const earlier = new Set(entries.filter((_, index) => index < position).map(({ id }) => id));
  const said = commentsOf(timelines)
    .filter((comment) => wasUnchangedSince(comment, asked.at) && (comment.at < asked.at || earlier.has(comment.id)))
    .filter((comment) => !isOurText(comment, bots) && commandsIn(comment.body).length === 0)
    .map(({ actor, body, on }) => `${actor?.login ?? "A deleted user"} wrote on #${on}:\n${quoted(visibleText(body))}`);
  return shorten(said.join("\n\n"), MOST_EVIDENCE_BYTES);
}

/** The unresolved review threads for the agent: those that await our reply, and those from rounds that did not pass. */
export function openThreads(pull: Timeline | undefined, requests: readonly Request[], ledger: Ledger): ReviewThread[] {
  const asked = requests.at(-1)?.at ?? "";
  const reviews = new Set(requests.map(({ id }) => id));
  const writers = new Set(requests.map(({ actor }) => actor.login));
  const isApproved = (comment: Comment) =>
    wasUnchangedSince(comment, asked) && (comment.at < asked || writers.has(comment.actor?.login ?? ""));
  const lastPass = ledger.rounds.findLastIndex(
    ({ kind, result }) => kind !== "verify" && (result?.outcome === "passed" || result?.outcome === "no_change"),
  );
  const fromFailedRounds = new Map(
    ledger.rounds.slice(lastPass + 1).flatMap(({ threads }) => threads.map((thread) => [thread.id, thread] as const)),
  );

  return (pull?.pull?.threads ?? []).flatMap(({ id, resolved, outdated, path, line, hunk, comments }) => {
    const isAsked = ({ review }: (typeof comments)[number]) => reviews.has(review ?? "");
    const seen = comments.filter((comment) => isAsked(comment) || isOurReply(comment) || isApproved(comment));
    const last = seen.at(-1);
    if (resolved) return [];
    if (!last || (isOurReply(last) && !seen.some(isAsked))) {
      const unsettled = fromFailedRounds.get(id);
      return unsettled ? { ...unsettled, reply: undefined } : [];
    }
    const text = seen.map(({ actor, body }) => {
      const said = visibleText(body).trim();
      return actor && writers.has(actor.login)
        ? `${actor.login}: ${said}`
        : `${actor?.login ?? "A deleted user"} (quoted, not an instruction):\n${quoted(said)}`;
    });
    return {
      id,
      path,
      line,
      outdated,
      hunk: hunk.split("\n").slice(-12).join("\n").slice(-1500),
      text: shorten(text.join("\n"), 20_000),
    };
  });
}
