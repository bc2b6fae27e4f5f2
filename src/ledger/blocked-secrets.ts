import { changesBetween, isAncestor } from "../git/history.ts";
import type { TreeEntry } from "../git/objects.ts";
import type { SecretPlace } from "../git/refusal.ts";
import type { Repository } from "../git/repository.ts";
import { possibleSecrets } from "../text/possible-secrets.ts";
import { textsIn } from "./mask.ts";
import { moveResult } from "./moved-result.ts";
import { baseOf, lastRoundWithAttempts } from "./queries.ts";
import { LEDGER_FILES, type LedgerStore } from "./store.ts";

// Push protection names the line of a secret, but not its value. So the words there that could be one are masked.

const REMOVED = "GitHub's push protection found a secret in this file, so it was not kept.\n";

/**
 * Takes the secrets that GitHub found out of the ledger and the task's commits. `pushed` is the last commit of the
 * ledger that GitHub took. False if there is nothing more to try.
 */
export async function removeSecrets(store: LedgerStore, places: readonly SecretPlace[], pushed?: string) {
  const { repo, ledger, secrets } = store;
  const inWork: SecretPlace[] = [];
  for (const place of places) if (await isAncestor(repo, place.commit, ledger.head)) inWork.push(place);
  const inLogs = places.filter((place) => !inWork.includes(place) && !LEDGER_FILES.includes(place.path));

  // The ledger's own files are one line each. So they are searched only if no other file shows the secret.
  const lines: string[] = [];
  for (const place of [...inWork, ...inLogs]) lines.push(await lineAt(repo, place));
  const suspects = lines.length > 0 ? lines : [await textAddedSince(store, pushed)];
  // If masking already changes a line, its secret is probably one that we have learned since. Mask nothing more there.
  const words = suspects.filter((line) => secrets.mask(line) === line).flatMap(possibleSecrets);
  store.maskToo(words);

  for (const place of inLogs) {
    const text = await textOf(repo, place.commit, place.path);
    store.attach(place.path, (await isMasked(store, place)) ? text : place.path.endsWith(".json") ? "" : REMOVED);
  }
  if (inWork[0]) await rewriteWork(store, inWork[0].commit, inWork);
  return words.length > 0 || lines.length > 0;
}

async function textOf({ objects }: Repository, commit: string, path: string): Promise<string> {
  return (await objects.file(commit, path))?.toString() ?? "";
}

async function lineAt(repo: Repository, { commit, path, line }: SecretPlace): Promise<string> {
  return (await textOf(repo, commit, path)).split("\n")[line - 1] ?? "";
}

/** Whether masking changes the secret's line. */
async function isMasked({ repo, secrets }: LedgerStore, place: SecretPlace): Promise<boolean> {
  const line = await lineAt(repo, place);
  return secrets.mask(line) !== line;
}

async function textAddedSince({ repo, ledger }: LedgerStore, pushed: string | undefined): Promise<string> {
  let accepted = "";
  for (const path of LEDGER_FILES) accepted += pushed ? await textOf(repo, pushed, path) : "";
  return textsIn({ ...ledger, plan: undefined, census: undefined })
    .filter((text) => !accepted.includes(JSON.stringify(text)))
    .join("\n");
}

/** The head's file with the agent's lines masked. If masking does not reach the secret, the file as `parent` has it. */
async function cleanedFile(store: LedgerStore, parent: string, place: SecretPlace): Promise<TreeEntry | null> {
  const { repo, ledger, secrets } = store;
  const now = await repo.objects.entry(ledger.head, place.path);
  if (!now || !(await isMasked(store, place))) return now && repo.objects.entry(parent, place.path);
  const earlier = new Set((await textOf(repo, parent, place.path)).split("\n"));
  const lines = (await textOf(repo, ledger.head, place.path)).split("\n");
  const text = lines.map((line) => (earlier.has(line) ? line : secrets.mask(line))).join("\n");
  return { ...(await repo.objects.writeFile(text)), mode: now.mode };
}

/** GitHub scans every commit of a push. So those from `first` on become one commit, without the secrets. */
async function rewriteWork(store: LedgerStore, first: string, places: readonly SecretPlace[]): Promise<void> {
  const { repo, ledger } = store;
  const { objects } = repo;
  const parent = await repo.text(["rev-parse", `${first}^`]);
  const cleaned = new Map<string, TreeEntry | null>();
  for (const place of places) cleaned.set(place.path, await cleanedFile(store, parent, place));
  const tree = await objects.editTree(await objects.treeId(ledger.head), cleaned);
  const [author = "", ...message] = (await repo.text(["log", "-1", "--format=%an <%ae>%n%B", ledger.head])).split("\n");
  const hasMergedSince = ledger.task.kind !== "pull" && !(await isAncestor(repo, baseOf(ledger), parent));
  const parents = hasMergedSince ? [parent, baseOf(ledger)] : [parent];
  const commit = await objects.writeCommit({ tree, parents, message: store.secrets.mask(message.join("\n")), author });

  // The cleaned file is still the agent's edit, and must not pass for a person's.
  const edits = ledger.unapproved.map((edit) => {
    const version = cleaned.get(edit.path);
    return version === undefined ? edit : { ...edit, versions: edit.versions.with(-1, version) };
  });
  store.record(
    { type: "head-moved", head: commit },
    { type: "unapproved-edits-changed", edits },
    ...moveResult(ledger),
  );
  const work = lastRoundWithAttempts(store.unmasked)?.attempts.at(-1)?.work;
  if (!work) return;
  const changed = await changesBetween(repo, ledger.head, commit);
  const undone = changed.map(({ path }) => `${path} (GitHub's push protection found a secret in it)`);
  store.record({ type: "attempt-committed", work: { ...work, commit, tree, undone: [...work.undone, ...undone] } });
  // A verdict counts only for the tree that it ran on.
  if (tree !== work.tree) store.record({ type: "attempt-checks-reported", checks: undefined });
}
