import { expect, test, vi } from "vitest";
import { changesBetween, mergeTrees } from "../../src/git/history.ts";
import { RUNNER } from "../../src/git/own-refs.ts";
import {
  adoptConflictedMerge,
  adoptPeoplesEdits,
  openSourceEdits,
  recordEdits,
  referenceTree,
} from "../../src/guard/reference.ts";
import { LedgerStore } from "../../src/ledger/store.ts";
import { Secrets } from "../../src/text/secrets.ts";
import { emptyRepository } from "../support/empty-repository.ts";
import { ledgerOf } from "../support/ledger-of.ts";

type Texts = Record<string, string>;

const classifier = { kindOf: () => undefined };
/** The words on lines of their own, far enough apart for git to merge a change to each. */
const file = (words: string) =>
  `${words
    .split(" ")
    .map((word, at) => `${word}\n${at}a\n${at}b`)
    .join("\n")}\n`;

async function taskOn(files: Texts) {
  const repo = await emptyRepository();
  const commit = (parent: string | undefined, texts: Texts) =>
    repo.objects.commitFiles({ parent, files: Object.entries(texts), message: "A commit", author: RUNNER });
  const start = await commit(undefined, files);
  const store = new LedgerStore(repo, new Secrets({}, []), { ledger: ledgerOf([], { head: start }) });
  async function moveHead(texts: Texts) {
    const before = store.ledger.head;
    store.record({ type: "head-moved", head: await commit(before, texts) });
    return changesBetween(repo, before, store.ledger.head);
  }
  return {
    ...{ repo, store, start, commit, moveHead },
    agentWrites: async (texts: Texts) => recordEdits(store, classifier, await moveHead(texts)),
    personWrites: (texts: Texts) => moveHead(texts).then(() => adoptPeoplesEdits(store)),
    /** The reference version of each source file that has unapproved edits. */
    async references() {
      const texts: Record<string, string | undefined> = {};
      for (const { path, before } of await openSourceEdits(repo, store.ledger))
        texts[path] = before ? (await repo.objects.read(before.id))?.data.toString() : undefined;
      return texts;
    },
  };
}

test("only source in a language that we parse is tracked, and the rules' tree keeps it as it is", async () => {
  const { repo, store, agentWrites, references } = await taskOn({ "a.js": "old" });
  await agentWrites({ "a.js": "new", "a.c": "new", "README.md": "new" });
  expect(await references()).toEqual({ "a.js": "old" });
  expect(await referenceTree(repo, store.ledger)).toBe(await repo.objects.treeId(store.ledger.head));
});

test("a person's edits to a thousand files join the reference, in a few processes", async () => {
  const each = (text: string) => Object.fromEntries(Array.from({ length: 1000 }, (_, n) => [`${n}.js`, file(text)]));
  const { repo, agentWrites, personWrites, references } = await taskOn(each("one two"));
  const tries = vi.spyOn(repo, "try");
  await agentWrites(each("agent two"));
  await personWrites({ ...each("agent person"), "0.js": file("rewritten two") });
  const { "0.js": _, ...others } = each("one person");
  expect(await references()).toEqual(others);
  expect(tries.mock.calls.length).toBeLessThan(20);
});

test("when the base conflicts, the agent's lines stay unapproved, and neither the base's nor a person's become the agent's", async () => {
  const task = await taskOn({ "a.js": file("one two three four") });
  const { repo, store, start } = task;
  await task.agentWrites({ "a.js": file("agent clash three four") });
  await task.personWrites({ "a.js": file("agent clash person four") });
  const [ours, tip] = [store.ledger.head, await task.commit(start, { "a.js": file("one base three base") })];
  const { tree, conflicts } = await mergeTrees(repo, ours, tip);
  const head = await repo.objects.writeCommit({ tree, parents: [ours, tip], message: "Merge", author: RUNNER });
  store.record({ type: "head-moved", head });
  await adoptConflictedMerge(store, classifier, { ours, tip, mergeBase: start, conflicts });
  await task.agentWrites({ "a.js": file("agent resolved person base") });
  expect(await task.references()).toEqual({ "a.js": file("one base person base") });
});

test("lines that came while an older version had the task are not taken for the agent's", async () => {
  const { agentWrites, moveHead, references } = await taskOn({ "a.js": "old" });
  await agentWrites({ "a.js": "agent" });
  await moveHead({ "a.js": "unknown" });
  await agentWrites({ "a.js": "agent again" });
  expect(await references()).toEqual({ "a.js": "unknown" });
});
