import { changesBetween, isAncestor } from "../git/history.ts";
import type { TreeEntry } from "../git/objects.ts";
import type { SecretPlace } from "../git/refusal.ts";
import type { Repository } from "../git/repository.ts";
import { baseOf, lastRoundWithAttempts } from "./queries.ts";
import { LEDGER_FILES, type LedgerStore } from "./store.ts";

// Push protection names the line of a secret, but not its value. So every word there that could be one is masked.

const REMOVED = "GitHub's push protection found a secret in this file, so it was not kept.\n";
const OBJECT_ID = /^([0-9a-f]{40}|[0-9a-f]{64})$/;

/** The words that look generated: long, with both letters and digits. */
export function possibleSecrets(line: string): string[] {
  const words = line.match(/[\w+-]{16,}/g) ?? [];
  return [...new Set(words.filter((word) => /\d/.test(word) && /[a-z]/i.test(word)))];
}

/** Takes the secrets that GitHub found out of the ledger and the task's commits. False if it can do nothing more. */
export async function removeSecrets(store: LedgerStore, places: readonly SecretPlace[]): Promise<boolean> {
  const { repo, ledger } = store;
  const inWork: SecretPlace[] = [];
  for (const place of places) if (await isAncestor(repo, place.commit, ledger.head)) inWork.push(place);
  const inLedger = places.filter((place) => !inWork.includes(place));
  const inLogs = inLedger.filter(({ path }) => !LEDGER_FILES.includes(path));

  // The ledger's own files are one line each, so their words are masked only if no other file shows the secret.
  const inLines = await wordsAt(repo, [...inWork, ...inLogs]);
  const words = inLines.length > 0 ? inLines : (await wordsAt(repo, inLedger)).filter((word) => !OBJECT_ID.test(word));
  const isNew = (word: string) => store.secrets.mask(word) === word;
  const hasLearned = words.some(isNew);
  store.maskToo(words.filter(isNew));

  for (const place of inLogs) store.attach(place.path, (await masked(store, place)) ?? noteFor(place));
  const [first] = inWork;
  if (first) await rewriteWork(store, first.commit, inWork);
  return hasLearned || inLogs.length > 0 || inWork.length > 0;
}

const noteFor = ({ path }: SecretPlace) => (path.endsWith(".json") ? "" : REMOVED);

async function lineAt({ objects }: Repository, { commit, path, line }: SecretPlace): Promise<string> {
  return (await objects.file(commit, path))?.toString().split("\n")[line - 1] ?? "";
}

async function wordsAt(repo: Repository, places: readonly SecretPlace[]): Promise<string[]> {
  const lines: string[] = [];
  for (const place of places) lines.push(await lineAt(repo, place));
  return possibleSecrets(lines.join("\n"));
}

/** The file as it is in `commit`, masked. Undefined if masking leaves the secret's line as it is. */
async function masked({ repo, secrets }: LedgerStore, place: SecretPlace, commit = place.commit) {
  const line = await lineAt(repo, place);
  const text = (await repo.objects.file(commit, place.path))?.toString();
  return text === undefined || secrets.mask(line) === line ? undefined : secrets.mask(text);
}

/** GitHub scans every commit of a push. So those from `first` on become one commit, without the secrets. */
async function rewriteWork(store: LedgerStore, first: string, places: readonly SecretPlace[]): Promise<void> {
  const { repo, ledger } = store;
  const { objects } = repo;
  const parent = await repo.text(["rev-parse", `${first}^`]);
  const cleaned = new Map<string, TreeEntry | null>();
  for (const place of places) {
    const now = await objects.entry(ledger.head, place.path);
    if (!now) continue;
    const text = await masked(store, place, ledger.head);
    const entry = text === undefined ? await objects.entry(parent, place.path) : await objects.writeFile(text);
    cleaned.set(place.path, entry && { id: entry.id, mode: now.mode });
  }
  const tree = await objects.editTree(await objects.treeId(ledger.head), cleaned);
  const [author = "", ...message] = (await repo.text(["log", "-1", "--format=%an <%ae>%n%B", ledger.head])).split("\n");
  const base = ledger.task.kind === "pull" || (await isAncestor(repo, baseOf(ledger), parent)) ? [] : [baseOf(ledger)];
  const commit = await objects.writeCommit({
    tree,
    parents: [parent, ...base],
    message: store.secrets.mask(message.join("\n")),
    author,
  });

  // The cleaned file is still the agent's edit, and must not pass for a person's.
  const edits = ledger.unapproved.map((edit) => {
    const version = cleaned.get(edit.path);
    return version === undefined ? edit : { ...edit, versions: edit.versions.with(-1, version) };
  });
  store.record({ type: "head-moved", head: commit }, { type: "unapproved-edits-changed", edits });
  const work = lastRoundWithAttempts(store.unmasked)?.attempts.at(-1)?.work;
  if (!work) return;
  const changed = await changesBetween(repo, ledger.head, commit);
  const undone = changed.map(({ path }) => `${path} (GitHub's push protection found a secret in it)`);
  store.record({ type: "attempt-committed", work: { ...work, commit, tree, undone: [...work.undone, ...undone] } });
  // A verdict counts only for the tree that it ran on.
  if (tree !== work.tree) store.record({ type: "attempt-checks-reported", checks: undefined });
}
