import type { Actor, Entry, Timeline } from "../model/timeline.ts";
import { commandOfComment, commandOfLabel, type LoopCommand, visibleText } from "./commands.ts";

/** Something that someone asked of us. Whether they may is decided later. */
export interface Request {
  id: string;
  at: string;
  actor: Actor;
  command: LoopCommand;
  /** A review alone never starts a task. */
  review: boolean;
}

/** The requests that are not among `handled`, oldest first. */
export function openRequests(timelines: readonly Timeline[], handled: readonly string[]): Request[] {
  const done = new Set(handled);
  return timelines
    .flatMap((timeline) =>
      timeline.entries.flatMap((entry) => {
        const command = done.has(entry.id) ? undefined : commandOf(entry, timeline);
        const { id, at, actor } = entry;
        return command && actor ? { id, at, actor, command, review: entry.kind === "review" } : [];
      }),
    )
    .sort((a, b) => a.at.localeCompare(b.at));
}

function commandOf(entry: Entry, timeline: Timeline): LoopCommand | undefined {
  switch (entry.kind) {
    case "label":
      return timeline.labels.includes(entry.name) ? commandOfLabel(entry.name) : undefined;
    case "comment":
      return commandOfComment(entry.body);
    case "review": {
      if (entry.state === "PENDING" || entry.state === "DISMISSED") return undefined;
      const inline = (timeline.pull?.threads ?? []).flatMap(({ path, line, comments }) =>
        comments.filter(({ review }) => review === entry.id).map(({ body }) => `${path}:${line ?? ""}: ${body}`),
      );
      if (entry.state !== "CHANGES_REQUESTED" && inline.length === 0) return commandOfComment(entry.body);
      return {
        verb: "feedback",
        text: visibleText([entry.body, ...inline].join("\n\n")).trim() || "Changes were requested.",
      };
    }
    case "rename":
      return undefined;
  }
}
