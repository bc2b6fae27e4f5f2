import type { Actor, Comment, Entry, Timeline } from "../../../model/timeline.ts";
import { answeredIn, isReply, pressIn } from "../../../text/markers.ts";
import { commandOfLabel, commandsIn, type LoopCommand } from "./commands.ts";
import { visibleText } from "./visible-text.ts";

/** Something that someone asked of us. Whether they may is decided later. */
export interface Request {
  id: string;
  at: string;
  /** The issue or pull request that it was made on. */
  on: number;
  actor: Actor;
  command: LoopCommand;
  /** A review alone never starts a task. */
  review: boolean;
  label?: boolean;
  /** We have replied to it. */
  answered: boolean;
  /** For a button: the commit that it was pressed on. */
  commit?: string;
}

/** Written by this identity, by Actions or by a listed bot, which is all that we may ever have been. */
export function isOurs({ mine, actor }: Pick<Comment, "mine" | "actor">, bots: readonly string[]): boolean {
  return mine || (!!actor?.bot && (actor.login === "github-actions" || isListed(actor, bots)));
}

/** With a personal token we share an identity with a person, and only our markers tell the two apart. */
export function isOurText(comment: Comment, bots: readonly string[]): boolean {
  return isOurs(comment, bots) && (!!comment.actor?.bot || comment.body.includes("<!-- untilgreen:"));
}

/** Our answer in a review thread, under whichever identity we had then. */
export function isOurReply({ body, mine, actor }: Comment): boolean {
  return isReply(body) && (mine || !!actor?.bot);
}

/** The bots that a setting lists, in lower case and without "[bot]". */
export function botsIn(setting: string): string[] {
  const logins = setting.toLowerCase().replaceAll("[bot]", "");
  return logins.match(/[^\s,]+/g) ?? [];
}

export function isListed({ login, bot }: Actor, bots: readonly string[]): boolean {
  return bot && bots.includes(login.toLowerCase());
}

export function commentsOf(timelines: readonly Timeline[]) {
  return timelines.flatMap(({ number, entries }) =>
    entries.flatMap((entry) => (entry.kind === "comment" ? { ...entry, on: number } : [])),
  );
}

export function answeredRequests(timelines: readonly Timeline[], bots: readonly string[]): Set<string> {
  return new Set(commentsOf(timelines).flatMap((comment) => (isOurs(comment, bots) ? answeredIn(comment.body) : [])));
}

/** The requests that are not among `handled`, oldest first. */
export function openRequests(
  timelines: readonly Timeline[],
  handled: readonly string[],
  bots: readonly string[],
): Request[] {
  const done = new Set(handled);
  const answered = answeredRequests(timelines, bots);
  const requests = timelines.flatMap((timeline) =>
    timeline.entries.flatMap((entry): Request[] => {
      if (done.has(entry.id)) return [];
      const ours = entry.kind === "comment" && isOurText(entry, bots);
      // Any workflow may repeat a stranger's words as Actions, and the app is never Actions.
      const press = ours && entry.actor?.login !== "github-actions" ? pressIn(entry.body) : undefined;
      const actor = press ? { login: press.login, bot: false } : entry.actor;
      if (!actor || (ours && entry.mine && !press)) return [];
      const { id, at } = entry;
      const facts = {
        id,
        at,
        on: timeline.number,
        actor,
        review: entry.kind === "review",
        label: entry.kind === "label",
        answered: answered.has(id),
        commit: press?.commit,
      };
      // Below its command, the record of a button only names the person, which is no feedback.
      const said = press && entry.kind === "comment" ? { ...entry, body: entry.body.split("\n")[0] ?? "" } : entry;
      return commandsOf(said, timeline).map((command) => ({ ...facts, command }));
    }),
  );
  return requests.sort((a, b) => a.at.localeCompare(b.at));
}

function commandsOf(entry: Entry, timeline: Timeline): LoopCommand[] {
  switch (entry.kind) {
    case "label": {
      const command = timeline.labels.includes(entry.name) && commandOfLabel(entry.name);
      return command ? [command] : [];
    }
    case "comment":
      return commandsIn(entry.body);
    case "review": {
      if (entry.state === "PENDING" || entry.state === "DISMISSED") return [];
      // GitHub wraps each reply in a review of its own, and ours must not start the next round.
      const inline = timeline.pull?.threads.some(
        ({ resolved, comments }) =>
          !resolved && comments.some(({ review, body }) => review === entry.id && !isReply(body)),
      );
      if (entry.state !== "CHANGES_REQUESTED" && !inline) return commandsIn(entry.body);
      return [{ verb: "feedback", text: visibleText(entry.body).trim() || "See the review threads." }];
    }
    case "rename":
      return [];
  }
}
