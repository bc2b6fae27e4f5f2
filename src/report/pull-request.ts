import { createHash } from "node:crypto";
import type { Ledger } from "../ledger/format.ts";
import { awaitsApproval, describingWork, lastPassOfHead, latestJudged, unchangedItems } from "../ledger/queries.ts";
import { openItems, progressOf } from "../plan/items.ts";
import { count, oneLine } from "../text/format.ts";
import {
  CLOSES_MARKER,
  EVIDENCE_MARKER,
  taskMarker,
  withoutWroteMarker,
  wroteIn,
  wroteMarker,
} from "../text/markers.ts";
import { evidenceHeading, undoneEdits, undoneWarning } from "./evidence.ts";
import { CLOSING_KEYWORD, inertInCommit } from "./inert.ts";
import { inertMarkdown } from "./inert-markdown.ts";
import { CI_NOTE, joinParts } from "./parts.ts";
import { splitSummary } from "./summary.ts";

export interface PullText {
  title: string;
  body: string;
}

const MOST_SUMMARY_BYTES = 24_000;

/** The title and the body of a pull request that we open. */
export function pullRequestText(ledger: Ledger): PullText {
  const { task, published } = ledger;
  const descriptions = describingWork(ledger);
  const { summary = "", wroteSummary } = descriptions[0] ?? {};
  const headline = descriptions.map((work) => work.wroteSummary && splitSummary(work.summary).headline).find(Boolean);
  const rest = wroteSummary ? splitSummary(summary).rest : summary;
  // Templates ask for "Fixes #1". Whether the merge closes the issue is for our own line to say.
  const closesOwnIssue = new RegExp(`${CLOSING_KEYWORD}:? (?=#${task.number}\\b)`, "gi");
  const reworded = rest.replace(closesOwnIssue, (keyword) => (/^[A-Z]/.test(keyword) ? "Addresses " : "addresses "));
  const description = inertMarkdown(reworded, { bytes: MOST_SUMMARY_BYTES, mayBecomeCommit: true });
  const title = oneLine(inertInCommit(headline || titleOfTask(task.title)), 200) || "Make the checks pass";
  const body = joinParts(
    inertInCommit(undoneWarning(ledger) ?? ""),
    description,
    description && "---",
    task.kind === "issue" && linkToIssue(ledger),
    evidenceLine(ledger),
    published.byActions && `> [!NOTE]\n> ${CI_NOTE}`,
    taskMarker(task.id),
  );
  return { title, body: withMarker(body, { title: hashOf(title), body: hashOf(body) }) };
}

/** With items left unticked, or without the edits that were undone, the change may be only a part of what the issue needs. */
function linkToIssue(ledger: Ledger): string {
  const unchanged = unchangedItems(ledger).length;
  if (unchanged > 0)
    return `Refs #${ledger.task.number}, which stays open after the merge because the agent changed nothing for ${count(unchanged, "item")} of the plan.`;
  // Feedback has reopened items, and the commit that passed without them can still be merged.
  if (ledger.plan && openItems(ledger.plan).length > 0 && lastPassOfHead(ledger))
    return `Refs #${ledger.task.number}, which stays open after the merge because only ${progressOf(ledger.plan)}.`;
  if (undoneEdits(ledger).length === 0) return closingLine(ledger);
  return `Part of #${ledger.task.number}, which stays open after the merge because edits were undone.`;
}

const closingLine = ({ task }: Ledger) => `Closes #${task.number} ${CLOSES_MARKER}`;

/** An issue's title without what only a report has, such as "[Bug]:" and "??". */
function titleOfTask(title: string): string {
  const bare = title.replace(/^\s*\[(bug|feature|issue|question)[^\]]{0,20}\]:?\s*/i, "");
  // A word with a capital, a digit or a dot in it is probably a name from the code.
  const sentence = bare === title ? title : bare.replace(/^[a-z](?=[a-z]* )/, (letter) => letter.toUpperCase());
  return sentence.replace(/[\s?!]{1,20}$/, "") || title;
}

function evidenceLine(ledger: Ledger): string {
  const pass = lastPassOfHead(ledger);
  const confirmation = pass && latestJudged(pass)?.confirmation;
  const unpassed = awaitsApproval(ledger) ? "This is waiting for approval" : "This has not passed yet";
  const lead = confirmation ? evidenceHeading(ledger, confirmation) : unpassed;
  return `**${lead}.** What the checks showed is in the status comment below. ${EVIDENCE_MARKER}`;
}

/**
 * What a pull request of ours should say now. A title or a body that a person has changed is theirs, and stays. The
 * first release left no marker, so for its pull requests the caller says whether each was never edited.
 */
export function refreshedText(
  ledger: Ledger,
  current: PullText,
  neverEdited: Record<keyof PullText, boolean>,
): PullText {
  const wanted = pullRequestText(ledger);
  const wrote = wroteIn(current.body);
  const body = withoutWroteMarker(current.body);
  const isOursByHistory = (part: keyof PullText) => neverEdited[part] && body.includes(taskMarker(ledger.task.id));
  const hasOurTitle = wrote ? wrote.title === hashOf(current.title) : isOursByHistory("title");
  const hasOurBody = wrote ? wrote.body === hashOf(body) : isOursByHistory("body");
  const title = hasOurTitle ? wanted.title : current.title;
  const titleHash = hasOurTitle ? hashOf(title) : (wrote?.title ?? hashOf(""));
  if (hasOurBody) {
    const fresh = withoutWroteMarker(wanted.body);
    return { title, body: withMarker(fresh, { title: titleHash, body: hashOf(fresh) }) };
  }
  // Our own two lines are kept true, unless they have removed them.
  const theirs = current.body
    .replace(new RegExp(`^.*${EVIDENCE_MARKER}`, "m"), () => evidenceLine(ledger))
    .replace(closingLine(ledger), () => linkToIssue(ledger));
  return {
    title,
    body: wrote ? theirs.replace(wroteMarker(wrote), wroteMarker({ ...wrote, title: titleHash })) : theirs,
  };
}

const withMarker = (body: string, hashes: PullText) => `${body}\n${wroteMarker(hashes)}`;

/** GitHub's editor changes the line ends even of a text that is saved as it was. */
function hashOf(text: string): string {
  return createHash("sha256").update(text.replaceAll("\r\n", "\n").trim()).digest("hex").slice(0, 12);
}
