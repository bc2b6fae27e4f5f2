import type { Repository } from "../git/repository.ts";
import type { Ledger, Origin } from "../ledger/format.ts";
import type { Examination, Shortcut } from "../model/shortcut.ts";
import { examine, type SourceChange } from "../shortcuts/examine.ts";
import { editsSince, lastCleanPass } from "./earlier-pass.ts";
import { traceShortcuts } from "./trace-shortcuts.ts";

/** The shortcuts that agents added since the last clean pass, and the files that could not be searched. */
export async function agentsShortcuts(repo: Repository, ledger: Ledger, change: SourceChange): Promise<Examination> {
  const pass = lastCleanPass(ledger);
  const isNew = ({ by, round }: Origin) => by === "agent" && round > pass;
  const isNewRetry = (origin: Origin) => isNew(origin) && !!origin.isRetry;
  const filesWith = (test: (origin: Origin) => boolean) =>
    ledger.unapproved.filter(({ path, origins }) => origins?.some(test) && !change.kindOf(path));

  const againstReference = await examine(repo, change);
  // Where git cannot merge a person's edit apart from an agent's, as in a new file or on the next line, the reference
  // takes in both. So in a file that people have edited too, only its history tells whose a shortcut is.
  const shared = filesWith(({ by }) => by === "person");
  const sharedPaths = new Set(shared.map(({ path }) => path));
  const inOwnFiles = againstReference.shortcuts.filter(({ path }) => !sharedPaths.has(path));
  const inSharedFiles = await traceShortcuts(repo, change, shared, isNew);
  // A check that was green at the start can still fail after one attempt, and be turned green by the next.
  const retried = change.turnedGreen ? [] : filesWith(isNewRetry);
  const inRetries = await traceShortcuts(repo, { ...change, turnedGreen: true }, retried, isNewRetry);

  const shortcuts = [
    ...(await notPassedBefore(repo, ledger, change, inOwnFiles)),
    ...inSharedFiles.shortcuts,
    ...inRetries.shortcuts,
  ];
  return {
    shortcuts: onePer(shortcuts, ({ path, line }) => `${path}:${line}`).sort(byPlace),
    unexamined: onePer([...againstReference.unexamined, ...inSharedFiles.unexamined], ({ path }) => path),
  };
}

/**
 * Lines that passed in an earlier round can look like a shortcut later, when a test is added or a check turns green.
 * They are left out. A shortcut must show up both in `found` and in a search of only the edits since that round.
 */
async function notPassedBefore(repo: Repository, ledger: Ledger, change: SourceChange, found: Shortcut[]) {
  const pass = lastCleanPass(ledger);
  if (!pass || found.length === 0) return found;
  const recent = await examine(repo, { ...change, edits: editsSince(ledger, pass, change.edits) });
  return found.filter(({ path, line, endLine }) =>
    recent.shortcuts.some((other) => other.path === path && other.line <= endLine && line <= other.endLine),
  );
}

function onePer<T>(items: T[], keyOf: (item: T) => string): T[] {
  return [...new Map(items.map((item) => [keyOf(item), item])).values()];
}

function byPlace(one: Shortcut, other: Shortcut): number {
  if (one.path === other.path) return one.line - other.line;
  return one.path < other.path ? -1 : 1;
}
