import type { Confirmation, Evidence, Ledger } from "../ledger/format.ts";
import {
  allAttempts,
  currentRound,
  isOnKnownFailures,
  lastPassOfHead,
  latestChecks,
  latestJudged,
} from "../ledger/queries.ts";
import { TESTS_COME_FIRST } from "../model/loop.ts";
import { isGreen } from "../model/verdict.ts";
import { count, listOf, oneLine } from "../text/format.ts";
import { code } from "./inert.ts";

// Puts what the checks showed into words.

const MOST_SHOWN = 10;
/** A reviewer must know of every edit that is missing from the change. This only keeps within GitHub's size limit. */
const MOST_UNDONE_SHOWN = 100;

/** The public JSON's `evidence`. */
export interface EvidenceSummary {
  grade: "proven" | "unproven";
  tests: readonly string[];
  known_failures: readonly string[];
  flaky: readonly string[];
  undone: readonly string[];
}

/** The sentence that the public JSON has as `proof`. */
export function proofSentence(
  proof: { provenBy: Evidence["provenBy"]; checks: string[] } | undefined,
  hasChanged: boolean,
) {
  if (!proof) return hasChanged ? "checks green, change unproven" : "checks green, nothing changed";
  if (proof.provenBy === "new-tests") return "the new tests fail without the change";
  if (proof.provenBy === "unloaded-tests")
    return "the new tests fail without the change, but only because they do not load or compile";
  return `${listOf(proof.checks)} went from red to green`;
}

/** The first release stored only a sentence, and one unlucky run could earn it. So its passes count as unproven. */
export const isProven = (confirmation: Confirmation | undefined) => !!confirmation?.evidence?.provenBy;

/** What the checks showed about the head. A round that changes nothing leaves the last pass standing. */
export function confirmationOf(ledger: Ledger): Confirmation | undefined {
  const round = currentRound(ledger);
  const pass = round.result?.outcome === "no_change" ? lastPassOfHead(ledger) : undefined;
  // `resume --check` replaces a local task's checks, and what the old ones showed is no evidence under the new.
  // A task on GitHub, which has a conversation, keeps its pass when the rules change.
  const stands = pass && (pass.rules === round.rules || !!ledger.conversation);
  return latestJudged(stands ? pass : round)?.confirmation;
}

export function evidenceSummary(ledger: Ledger): EvidenceSummary {
  const confirmation = confirmationOf(ledger);
  const { tests = [], flaky = [], knownFailures = [] } = confirmation?.evidence ?? {};
  return {
    grade: isProven(confirmation) ? "proven" : "unproven",
    tests,
    known_failures: knownFailures,
    flaky,
    // Format 1 stores each path with its reason in brackets.
    undone: [...new Set(undoneEdits(ledger).map((edit) => edit.replace(/ \([^()]*\)$/, "")))],
  };
}

/** What the agents changed in vain, each with its reason. Undoing the first agent's source is part of `tests.first`. */
export function undoneEdits(ledger: Ledger): string[] {
  const undone = allAttempts(ledger).flatMap(({ work }) => work?.undone ?? []);
  return [...new Set(undone.filter((edit) => !edit.endsWith(`(${TESTS_COME_FIRST})`)))];
}

/** Names the undone edits beside the agent's own words, which may still claim them. */
export function undoneWarning(ledger: Ledger): string | undefined {
  const [list] = markdownLists([undoneList(ledger)]);
  return list && `[!WARNING]\n${list}`.replace(/^/gm, "> ");
}

/** A proven pass and an unproven one must differ at a glance, and so must one that lacks some of the agent's edits. */
export function evidenceHeading(ledger: Ledger, confirmation: Confirmation): string {
  const undone = undoneEdits(ledger).length;
  const but = undone > 0 ? `, but ${count(undone, "edit")} ${undone > 1 ? "were" : "was"} undone` : "";
  return `${isProven(confirmation) ? "✅" : "🟡"} ${evidenceTitle(confirmation)}${but}`;
}

/** "Proven by 2 new tests, with 1 flaky test" */
export function evidenceTitle(confirmation: Confirmation): string {
  const { knownFailures = [], flaky = [], unchangedItems = 0 } = confirmation.evidence ?? {};
  const beside = [
    knownFailures.length > 0 && count(knownFailures.length, "known failure"),
    flaky.length > 0 && count(flaky.length, "flaky test"),
    unchangedItems > 0 && `${count(unchangedItems, "item")} closed without a change`,
  ].filter(Boolean);
  return provenBy(confirmation) + (beside.length > 0 ? `, with ${beside.join(" and ")}` : "");
}

function provenBy({ evidence, proof }: Confirmation): string {
  if (!evidence?.provenBy)
    return proof === proofSentence(undefined, false) ? "Checks green, nothing changed" : "Checks green, fix unproven";
  const { provenBy, testCount } = evidence;
  if (provenBy === "new-tests" || provenBy === "unloaded-tests") return `Proven by ${count(testCount, "new test")}`;
  return `Proven by ${count(testCount, provenBy === "checks" ? "check" : "test")} that went from red to green`;
}

interface NamedList {
  title: string;
  names: readonly string[];
  /** How many there are, listed or not. */
  total?: number;
  mostShown?: number;
}

/** At a limit the known failures still fail the round, and are listed with its other failures. */
function listsOf({ evidence }: Confirmation, showsProof: boolean, areExcused: boolean): NamedList[] {
  const { provenBy, tests = [], testCount, knownFailures = [], notRun = [], flaky = [] } = evidence ?? {};
  const how =
    provenBy === "unloaded-tests"
      ? "Without the change, these do not load or compile"
      : "Without the change, these fail";
  return [
    { title: how, names: showsProof ? tests : [], total: testCount },
    { title: "Known failures, which failed in the same way before the task", names: areExcused ? knownFailures : [] },
    { title: "Because of the known failures, this may not have run", names: notRun },
    { title: "Flaky, since they both failed and passed on the same code", names: flaky },
  ];
}

function lines(
  lists: NamedList[],
  title: (text: string) => string,
  item: (name: string) => string,
  more: string,
): string[][] {
  return lists
    .filter(({ names }) => names.length > 0)
    .map(({ title: text, names, total = names.length, mostShown = MOST_SHOWN }) => {
      const shown = names.slice(0, mostShown).map((name) => item(oneLine(name, 200)));
      return [title(text), ...shown, ...(total > shown.length ? [`${more}and ${total - shown.length} more`] : [])];
    });
}

const UNPROVEN_ADVICE = "No test fails without this change, so the checks show only that nothing broke. Read the diff.";

function adviceOn(confirmation: Confirmation): string[] {
  return confirmation.proof === proofSentence(undefined, true) ? [UNPROVEN_ADVICE] : [];
}

function allLists(ledger: Ledger, confirmation: Confirmation | undefined, showsProof: boolean): NamedList[] {
  const areExcused = isGreen(latestChecks(currentRound(ledger)));
  return [...(confirmation ? listsOf(confirmation, showsProof, areExcused) : []), undoneList(ledger)];
}

function undoneList(ledger: Ledger): NamedList {
  return { title: "Edits by the agent that were undone", names: undoneEdits(ledger), mostShown: MOST_UNDONE_SHOWN };
}

/**
 * A person who is asked only about known failures is shown the proof too. If edits are held, it is not shown, because it
 * may rest on those edits.
 */
const asksOnlyAboutKnown = (confirmation?: Confirmation) =>
  !!confirmation?.holds.length && confirmation.holds.every(isOnKnownFailures);

/** The names behind the title, as paragraphs. */
export function evidenceMarkdown(ledger: Ledger, confirmation: Confirmation | undefined, isPass: boolean): string[] {
  const showsProof = isPass || asksOnlyAboutKnown(confirmation);
  const lists = markdownLists(allLists(ledger, confirmation, showsProof));
  return [...(confirmation && showsProof ? adviceOn(confirmation) : []), ...lists];
}

function markdownLists(lists: NamedList[]): string[] {
  const each = lines(
    lists,
    (title) => `**${title}:**`,
    (name) => `- ${code(name)}`,
    "- ",
  );
  return each.map((list) => list.join("\n"));
}

/** While known failures are waiting for approval, the title must not say that the checks are green. */
function titleOf(confirmation: Confirmation, isPass: boolean): string[] {
  if (isPass) return [evidenceTitle(confirmation)];
  return isProven(confirmation) ? [provenBy(confirmation)] : [];
}

export function evidenceText(ledger: Ledger, confirmation: Confirmation | undefined, isPass: boolean): string {
  const showsProof = isPass || asksOnlyAboutKnown(confirmation);
  const lists = allLists(ledger, confirmation, showsProof);
  const lead = confirmation && showsProof ? [...titleOf(confirmation, isPass), ...adviceOn(confirmation)] : [];
  return [
    ...lead,
    ...lines(
      lists,
      (title) => `${title}:`,
      (name) => `  ${name}`,
      "  ",
    ).flat(),
  ].join("\n");
}
