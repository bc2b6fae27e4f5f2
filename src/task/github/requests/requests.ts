import type { Actor, Comment, Entry, Timeline } from "../../../model/timeline.ts";
import { answeredIn, isReply, pressIn } from "../../../text/markers.ts";
import { commandOfLabel, commandsIn, type LoopCommand } from "./commands.ts";
import { visibleText } from "./visible-text.ts";

/** A command from a label, comment, review or button. The author's permission is checked later. */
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
  /** Whether we have already replied to it. */
  answered: boolean;
  /** For a button: the commit that it was pressed on. */
  commit?: string;
}

/** Whether the author is an identity that we may have used: the current token's, GitHub Actions or a listed bot. */
export function isOurs({ mine, actor }: Pick<Comment, "mine" | "actor">, bots: readonly string[]): boolean {
  return mine || (!!actor?.bot && (actor.login === "github-actions" || isListed(actor, bots)));
}

/** Whether we wrote the comment. A personal token shares its owner's identity, so then we look for our marker. */
export function isOurText(comment: Comment, bots: readonly string[]): boolean {
  return isOurs(comment, bots) && (!!comment.actor?.bot || comment.body.includes("<!-- untilgreen:"));
}

/** Whether this is our reply in a review thread, even if we wrote it under another bot identity. */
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
      // Only the app records button presses. Don't trust one from github-actions: any workflow may echo a stranger's
      // text.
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
      // A button's comment has the command on its first line. The rest only names the person, and is not feedback.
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
