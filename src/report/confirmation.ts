import type { Confirmation, Round } from "../ledger/format.ts";
import { isOnEdits, latestChecks } from "../ledger/queries.ts";
import { RUNNER_CHECKS } from "../model/loop.ts";
import { count, oneLine } from "../text/format.ts";
import { folded } from "./checks-table.ts";
import { code, fenced } from "./inert.ts";
import { SHORTCUTS_TITLE, shortcutsMarkdown, shortcutsText, unexaminedMarkdown, unexaminedText } from "./shortcuts.ts";

const reasonForTestChanges = (round: Round) =>
  round.attempts.findLast(({ work }) => work?.testChanges)?.work?.testChanges;

/** Shows a reviewer how the pass was confirmed. Everything is collapsed except changes that need approval. */
export function confirmationMarkdown(round: Round, confirmation: Confirmation): string[] {
  const { holds, changedTests, diff, suppressions, examination } = confirmation;
  const otherHolds = holds.filter(isOnEdits);
  const holdsShortcuts = holds.some(({ kind }) => kind === "shortcuts");
  const said = reasonForTestChanges(round);
  const reason = said && `The agent's reason:\n\n${fenced(said, 2100)}`;
  // The agent gives one reason for everything, so it is shown once, with the first thing that it may explain.
  const reasonGoesWithShortcuts = holdsShortcuts || (!diff && !!examination?.shortcutCount);
  const change = [!reasonGoesWithShortcuts && reason, diff && fenced(diff, 12_500, "diff")]
    .filter(Boolean)
    .join("\n\n");
  const listed = suppressions.map(
    ({ path, line, message }) => `- ${code(`${path.slice(-100)}:${line}`)} ${code(message.slice(0, 100))}`,
  );
  return [
    shortcutsMarkdown(examination, holdsShortcuts, reasonGoesWithShortcuts ? reason : undefined),
    change &&
      (otherHolds.length > 0
        ? `#### Changed tests and rules\n\n${change}`
        : folded(`Changed tests and settings: ${count(changedTests.length, "file")}`, change)),
    ...otherHolds
      .filter(({ detail }) => detail)
      .map(({ kind, detail }) =>
        folded(kind === "census" ? "Missing tests" : "What fails without that", fenced(detail, 4300)),
      ),
    listed.length > 0 ? folded(`⚠️ ${count(listed.length, "new suppression")}`, listed.slice(0, 20).join("\n")) : "",
    unexaminedMarkdown(examination),
  ].filter(Boolean);
}

/** The safeguards that were not available for this pass. */
export function caveatsOf(round: Round, { counted, sandboxed }: Confirmation): string[] {
  // A pass has a note if its report could not be read, or if its output counts a failure. A flake is shown elsewhere.
  const noted = latestChecks(round).filter(
    ({ name, verdict, note, flaky }) => verdict === "passed" && note && !flaky && !RUNNER_CHECKS.includes(name),
  );
  return [
    ...noted.slice(0, 5).map(({ name, note }) => `${oneLine(`${name}: ${note}`)}.`),
    ...(counted ? [] : ["No test census: the first baseline named and counted no tests, so exit codes decided."]),
    ...(sandboxed ? [] : ["Ran without a sandbox."]),
  ];
}

/** How the pass was confirmed, as plain text for a terminal. */
export function confirmationText(round: Round, confirmation: Confirmation): string {
  const { holds, diff, suppressions, examination } = confirmation;
  const reason = reasonForTestChanges(round);
  const shortcuts = shortcutsText(examination);
  return [
    shortcuts && `${SHORTCUTS_TITLE}:\n${shortcuts}`,
    (holds.length > 0 || shortcuts) && reason && `The agent's reason: ${reason}`,
    holds.some(isOnEdits) && diff.trimEnd(),
    ...suppressions.map(({ path, line, message }) => `New suppression at ${path}:${line}: ${message}`),
    unexaminedText(examination),
    ...caveatsOf(round, { ...confirmation, sandboxed: true }),
  ]
    .filter(Boolean)
    .join("\n");
}
