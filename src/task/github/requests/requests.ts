import { type Actor, type Entry, oldestFirst, type Timeline } from "../../../model/timeline.ts";
import { hasMarker, pressIn } from "../../../text/markers.ts";
import { commandOfLabel, commandsIn, type LoopCommand } from "./commands.ts";
import { answeredRequests, isOurText } from "./our-comments.ts";
import { feedbackOfReview, threadCommandsOf } from "./reviews.ts";

/** Something that a person or a bot asks of a task. The author's permission is checked later. */
export interface Request {
  id: string;
  at: string;
  /** The issue or pull request that it was made on. */
  on: number;
  actor: Actor;
  command: LoopCommand;
  /**
   * How it was made. A "command" is a `/loop` anywhere, or a button. A "review" asks for changes with no command, and
   * never starts a task. An "answer" is a plain comment after our question, and an "approval" is GitHub's own. A
   * "closing" of the issue stops a task whose pull request is open.
   */
  source: "label" | "command" | "review" | "answer" | "approval" | "closing";
  /** Whether we have already replied to it. */
  answered: boolean;
  /** For a button or an approval: the commit that it was given on. */
  commit?: string;
}

/**
 * The labels, commands and reviews that are not among `handled`, oldest first. The first release saw neither a
 * lone reply nor a command in a resolved thread. So those count only if `isRecent` says so of their review's id.
 */
export function openRequests(
  timelines: readonly Timeline[],
  handled: readonly string[],
  bots: readonly string[],
  isRecent: (id: string) => boolean = () => false,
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
      // Our comments hold an agent's words, which must not become commands when we read them under another identity.
      if (!actor || (ours && !press && (entry.mine || hasMarker(entry.body)))) return [];
      const { id, at } = entry;
      const facts = { id, at, on: timeline.number, actor, answered: answered.has(id), commit: press?.commit };
      // A button's comment has the command on its first line. The rest only names the person, and is not feedback.
      const said = press && entry.kind === "comment" ? { ...entry, body: entry.body.split("\n")[0] ?? "" } : entry;
      return askedIn(said, timeline, isRecent).map((asked) => ({ ...facts, ...asked }));
    }),
  );
  return oldestFirst(requests);
}

export const asksForWork = ({ command }: Request) => command.verb === "start" || command.verb === "feedback";

/** Whether it responds to what the last round waits for. */
export const isResponse = ({ source }: Request) => source === "answer" || source === "approval";

function askedIn(entry: Entry, timeline: Timeline, isRecent: (id: string) => boolean) {
  const from = (source: Request["source"], commands: (LoopCommand | undefined)[]) =>
    commands.flatMap((command) => (command ? { source, command } : []));
  switch (entry.kind) {
    case "label":
      return timeline.labels.includes(entry.name) ? from("label", [commandOfLabel(entry.name)]) : [];
    case "comment":
      return from("command", commandsIn(entry.body));
    case "review": {
      if (entry.state === "PENDING" || entry.state === "DISMISSED") return [];
      if (entry.isFromThread && !isRecent(entry.id)) return [];
      const threads = timeline.pull?.threads ?? [];
      const commands = [...commandsIn(entry.body), ...threadCommandsOf(entry, threads, isRecent(entry.id))];
      // The commands come last, so that a `/loop stop` also holds back the review that it is part of.
      return [...from("review", [feedbackOfReview(entry, threads)]), ...from("command", commands)];
    }
    default:
      return [];
  }
}
