import { answeredIn, isReply, pressIn } from "../model/markers.ts";
import type { Actor, Comment, Entry, Timeline } from "../model/timeline.ts";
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
  /** We have replied to it. */
  answered: boolean;
  /** For a button: the commit that it was pressed on. */
  commit?: string;
}

/** Written by this identity, by Actions or by a listed bot, which is all that we may ever have been. */
export function isOurs({ mine, actor }: Pick<Comment, "mine" | "actor">, bots: readonly string[]): boolean {
  return mine || (!!actor?.bot && (actor.login === "github-actions" || isListed(actor, bots)));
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
      const press = entry.kind === "comment" && isOurs(entry, bots) ? pressIn(entry.body) : undefined;
      const actor = press ? { login: press.login, bot: false } : entry.actor;
      if (!actor || (entry.kind === "comment" && entry.mine && !press)) return [];
      const { id, at } = entry;
      const facts = {
        id,
        at,
        on: timeline.number,
        actor,
        review: entry.kind === "review",
        answered: answered.has(id),
        commit: press?.commit,
      };
      return commandsOf(entry, timeline).map((command) => ({ ...facts, command }));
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
