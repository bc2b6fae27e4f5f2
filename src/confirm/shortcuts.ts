import type { Repository } from "../git/repository.ts";
import type { StoredExamination } from "../ledger/format.ts";
import type { Examination, Shortcut } from "../model/shortcut.ts";
import { placeOf, shortcutsText } from "../report/shortcuts.ts";
import { examine, type SourceChange } from "../shortcuts/examine.ts";
import { listOf, shorten } from "../text/format.ts";
import type { Confirmer, GreenHead } from "./confirmer.ts";
import { editsSince, lastCleanPass, turnedGreen } from "./earlier-pass.ts";
import { shortcutsInSharedFiles } from "./shared-files.ts";

const MOST_STORED = 50;
const MOST_CODE_BYTES = 1200;
const MOST_WHY_BYTES = 600;

/** Does the source that the agents added do the work, or only get the checks to pass? */
export const shortcuts: Confirmer = async (head, { checkout }, { runs }) => {
  const { ledger, loop, census, classifier, tree, changes, sourceEdits } = head;
  const change: SourceChange = {
    tree,
    changes,
    edits: sourceEdits,
    kindOf: (path) => classifier.kindOf(path),
    turnedGreen: turnedGreen(ledger, census, runs),
  };
  const all = await examine(checkout.repo, change);
  const found = [
    ...(await notPassedBefore(checkout.repo, head, change, all.shortcuts)),
    ...(await shortcutsInSharedFiles(checkout.repo, ledger, change)),
  ];
  const onePerLine = new Map(found.map((shortcut) => [`${shortcut.path}:${shortcut.line}`, shortcut]));
  const examination = { ...all, shortcuts: [...onePerLine.values()] };
  if (examination.shortcuts.length === 0 || loop.tests.changes === "allow") return { examination };
  const places = examination.shortcuts.map(placeOf);
  const text = `the added source looks like a shortcut at ${listOf(places, 3)}`;
  return { examination, holds: [{ kind: "shortcuts", text, detail: shortcutsText(storedExamination(examination)) }] };
};

/**
 * Lines that passed in an earlier round can look like a shortcut later, when a test is added or a check turns green.
 * They are not held then. Only the full search knows which lines are a person's, so a shortcut must show up in both.
 */
async function notPassedBefore(repo: Repository, { ledger }: GreenHead, change: SourceChange, found: Shortcut[]) {
  const pass = lastCleanPass(ledger);
  if (!pass || found.length === 0) return found;
  const recent = await examine(repo, { ...change, edits: editsSince(ledger, pass, change.edits) });
  return found.filter(({ path, line, endLine }) =>
    recent.shortcuts.some((other) => other.path === path && other.line <= endLine && line <= other.endLine),
  );
}

/** As much as the ledger keeps. Undefined if there is nothing to show. */
export function storedExamination({ shortcuts, unexamined }: Examination): StoredExamination | undefined {
  if (shortcuts.length === 0 && unexamined.length === 0) return undefined;
  return {
    shortcuts: shortcuts.slice(0, MOST_STORED).map(({ path, line, endLine, code, why }) => {
      return { path, line, endLine, code: shorten(code, MOST_CODE_BYTES), why: shorten(why, MOST_WHY_BYTES) };
    }),
    shortcutCount: shortcuts.length,
    unexamined: unexamined.slice(0, MOST_STORED),
    unexaminedCount: unexamined.length,
  };
}
