import type { Feedback, Ledger } from "../ledger/format.ts";
import { unfinishedRound } from "../ledger/queries.ts";
import type { Timeline } from "../model/timeline.ts";
import { visibleText } from "./commands.ts";
import type { Request } from "./requests.ts";

export type Decision =
  { kind: "idle"; reason: string } | { kind: "round"; requests: string[]; loop?: string; feedback: Feedback[] };

/** What a wake-up should do, from the timelines, the ledger and the writers' open requests alone. */
export function reconcile(
  timelines: readonly Timeline[],
  ledger: Ledger | undefined,
  requests: readonly Request[],
): Decision {
  const closed = timelines.find((timeline) => !timeline.open);
  if (closed) return { kind: "idle", reason: `#${closed.number} is closed` };
  const asked = requests.some((request) => ledger || !request.review);
  if (!asked && !(ledger && unfinishedRound(ledger)))
    return { kind: "idle", reason: "no writer has asked for anything new" };
  return {
    kind: "round",
    requests: requests.map(({ id }) => id),
    loop: requests.map(({ command }) => (command.verb === "start" ? command.loop : undefined)).findLast(Boolean),
    feedback: requests.flatMap(({ actor, command }) =>
      command.verb === "feedback" ? { by: actor.login, text: command.text } : [],
    ),
  };
}

/** The title and text as they stood when a writer asked, so that a later edit reaches no agent unseen. */
export function textAsOf(timeline: Timeline, time: string): { title: string; text: string } {
  const rename = timeline.entries.find((entry) => entry.kind === "rename" && entry.at > time);
  const title = visibleText(rename?.kind === "rename" ? rename.from : timeline.title);
  const editedSince = timeline.versions.some(({ at }) => at > time);
  const body = editedSince ? (timeline.versions.find(({ at }) => at <= time)?.body ?? "") : timeline.body;
  return { title, text: `${title}\n\n${visibleText(body)}`.trim() };
}
