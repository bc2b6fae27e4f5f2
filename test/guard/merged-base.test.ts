import { describe, expect, test } from "vitest";
import { taskOn } from "../support/tracked-source.ts";

/** A file of ten lines, with these replaced. It is long enough for git to follow it through a rename. */
const lines = (changed: Record<number, string> = {}) =>
  Array.from({ length: 10 }, (_, at) => `${changed[at] ?? `expect(${at})`}\n`).join("");

const WEAKENED = { 1: "// nothing" };
const ON_MAIN = { 8: "expect(more)" };

type Texts = Record<string, string | null>;

describe.each(["us", "a person"] as const)("when the base is merged by %s, the reference has its edits alone", (by) => {
  test.each<[string, Texts, Texts, Texts]>([
    [
      "in another file",
      { "test/a.js": lines(WEAKENED) },
      { "test/b.js": "new\n" },
      { "test/a.js": lines(), "test/b.js": "new\n" },
    ],
    [
      "in the same file",
      { "test/a.js": lines(WEAKENED) },
      { "test/a.js": lines(ON_MAIN) },
      { "test/a.js": lines(ON_MAIN) },
    ],
    [
      "in a file that it renamed",
      { "test/a.js": lines(WEAKENED) },
      { "test/a.js": null, "test/b.js": lines(ON_MAIN) },
      { "test/b.js": lines(ON_MAIN) },
    ],
    ["beside a test that the agent deleted", { "test/a.js": null }, { "other.js": "1\n" }, { "test/a.js": lines() }],
    ["beside a test that the agent added", { "test/new.js": "1\n" }, { "other.js": "1\n" }, { "test/a.js": lines() }],
  ])("%s", async (_, byAgent, onBase, reference) => {
    const task = await taskOn({ "test/a.js": lines() });
    await task.agentWrites(byAgent);
    expect(await task.mergeBase(onBase, by)).toEqual([]);
    expect(await task.referenceTests()).toEqual(reference);
  });
});

test("an edit to a file of no kind is not trusted once the base has made that a test", async () => {
  const task = await taskOn({ "data.txt": lines() });
  await task.agentWrites({ "data.txt": lines(WEAKENED) });
  await task.mergeBase({ "data.txt": null, "test/data.txt": lines() });
  expect(await task.referenceTests()).toEqual({ "test/data.txt": lines() });
});

test("a test that the agent renamed and weakened does not become the reference under its new name", async () => {
  const task = await taskOn({ "test/a.js": lines() });
  await task.agentWrites({ "test/a.js": null, "test/b.js": lines(WEAKENED) });
  await task.mergeBase({ "test/a.js": lines(ON_MAIN) });
  expect(await task.referenceTests()).toEqual({ "test/a.js": lines(ON_MAIN) });
});

test("whatever the agent makes of a conflict in a test is unapproved, and a person's line in it is kept", async () => {
  const task = await taskOn({ "test/a.js": lines() });
  await task.personWrites({ "test/a.js": lines({ 5: "expect(mine)" }) });
  await task.agentWrites({ "test/a.js": lines({ ...WEAKENED, 5: "expect(mine)" }) });
  await task.baseConflicts({ "test/a.js": lines({ 1: "expect(one)" }) });
  await task.agentWrites({ "test/a.js": "// all gone\n" });
  expect(await task.referenceTests()).toEqual({ "test/a.js": lines({ 1: "expect(one)", 5: "expect(mine)" }) });
});

test("an edit that the agent took back does not leave an old reference behind", async () => {
  const task = await taskOn({ "test/a.js": lines() });
  await task.agentWrites({ "test/a.js": lines(WEAKENED) });
  await task.agentWrites({ "test/a.js": lines() });
  await task.mergeBase({ "test/a.js": lines(ON_MAIN) });
  await task.agentWrites({ "test/a.js": lines() });
  expect(await task.referenceTests()).toEqual({ "test/a.js": lines(ON_MAIN) });
});

test("an approved edit stays approved, and the base's source is not the agent's", async () => {
  const task = await taskOn({ "test/a.js": lines(), "lib.js": lines() });
  await task.agentWrites({ "test/a.js": lines(WEAKENED) });
  task.approve();
  await task.mergeBase({ "test/a.js": lines(ON_MAIN), "lib.js": lines(ON_MAIN) });
  expect(task.store.ledger.unapproved).toEqual([]);
});
