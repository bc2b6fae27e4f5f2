import type { StoredExamination } from "../ledger/format.ts";
import type { Examination } from "../model/shortcut.ts";
import { placeOf, shortcutsText } from "../report/shortcuts.ts";
import { listOf, shorten } from "../text/format.ts";
import { agentsShortcuts } from "./agents-shortcuts.ts";
import type { Confirmer } from "./confirmer.ts";
import { turnedGreen } from "./earlier-pass.ts";

const MOST_STORED = 50;
const MOST_CODE_BYTES = 1200;
const MOST_WHY_BYTES = 600;

/** Does the source that the agents added do the work, or only get the checks to pass? */
export const shortcuts: Confirmer = async (head, { checkout }, { runs }) => {
  const { ledger, loop, census, classifier, tree, changes, sourceEdits } = head;
  const examination = await agentsShortcuts(checkout.repo, ledger, {
    tree,
    changes,
    // A person may have moved such a file among the tests.
    edits: sourceEdits.filter(({ path }) => !classifier.kindOf(path)),
    kindOf: (path) => classifier.kindOf(path),
    turnedGreen: turnedGreen(ledger, census, runs),
  });
  if (examination.shortcuts.length === 0 || loop.tests.changes === "allow") return { examination };
  const places = examination.shortcuts.map(placeOf);
  const text = `the added source looks like a shortcut at ${listOf(places, 3)}`;
  return { examination, holds: [{ kind: "shortcuts", text, detail: shortcutsText(storedExamination(examination)) }] };
};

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
