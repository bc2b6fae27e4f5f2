import { expect, test, vi } from "vitest";
import { referenceTree } from "../../src/guard/reference.ts";
import { taskOn } from "../support/tracked-source.ts";

/** The words on lines of their own, far enough apart for git to merge a change to each. */
const file = (words: string) =>
  `${words
    .split(" ")
    .map((word, at) => `${word}\n${at}a\n${at}b`)
    .join("\n")}\n`;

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
  await task.agentWrites({ "a.js": file("agent clash three four") });
  await task.personWrites({ "a.js": file("agent clash person four") });
  await task.baseConflicts({ "a.js": file("one base three base") });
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
