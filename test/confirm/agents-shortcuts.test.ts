import { describe, expect, test } from "vitest";
import { isRetryAfterFailure } from "../../src/ledger/queries.ts";
import { attempt, check, GREEN, ledgerOf, RED, round } from "../support/ledger-of.ts";
import { taskOn } from "../support/tracked-source.ts";

const lines = (...texts: string[]) => `${texts.join("\n")}\n`;
const PLAIN = "exports.rate = () => 1;";
const DETECTS = 'exports.rate = () => (process.env.NODE_ENV === "test" ? 2 : 1);';
const DETECTS_REFORMATTED = "exports.rate = () => process.env.NODE_ENV === 'test' ? 2 : 1";
const DETECTS_ELSEWHERE = "exports.mode = () => !!process.env.JEST_WORKER_ID;";
const SWALLOWS = "exports.read = () => { try { load(); } catch {} };";
const SWALLOWS_ELSEWHERE = "exports.write = () => { try { save(); } catch {} };";

describe("an agent's shortcut stays held", () => {
  async function withShortcut() {
    const task = await taskOn({ "a.js": lines(PLAIN) });
    await task.agentWrites({ "a.js": lines(DETECTS) });
    return task;
  }

  test.each([
    ["reformats it", { "a.js": lines(DETECTS_REFORMATTED) }, "a.js:1"],
    ["adds a shortcut of their own above it", { "a.js": lines(DETECTS_ELSEWHERE, DETECTS) }, "a.js:2"],
    ["renames its file", { "a.js": null, "b.js": lines(DETECTS) }, "b.js:1"],
    ["renames and edits its file", { "a.js": null, "b.ts": lines("// Rates", DETECTS) }, "b.ts:2"],
  ])("when a person %s", async (_, texts, place) => {
    const task = await withShortcut();
    await task.personWrites(texts);
    expect(await task.held()).toEqual([place]);
  });

  test("when a person edits the next line and then the base conflicts, but the base's own is not held", async () => {
    const task = await withShortcut();
    await task.personWrites({ "a.js": lines(DETECTS, "// Rates") });
    await task.baseConflicts({ "a.js": lines(DETECTS_ELSEWHERE) });
    await task.agentWrites({ "a.js": lines(DETECTS_ELSEWHERE, DETECTS, "// Rates") });
    expect(await task.held()).toEqual(["a.js:2"]);
  });
});

describe("nothing is held when an agent", () => {
  test("reformats a person's shortcut", async () => {
    const task = await taskOn({ "a.js": lines(PLAIN) });
    await task.agentWrites({ "a.js": lines("// Rates", PLAIN) });
    await task.personWrites({ "a.js": lines("// Rates", DETECTS) });
    await task.agentWrites({ "a.js": lines("// Rates", DETECTS_REFORMATTED) });
    expect(await task.held()).toEqual([]);
  });

  test.each(["an approved", "a person's"])("keeps %s shortcut that conflicts with the base", async (whose) => {
    const task = await taskOn({ "a.js": lines(PLAIN) });
    if (whose === "a person's") await task.personWrites({ "a.js": lines(DETECTS) });
    else await task.agentWrites({ "a.js": lines(DETECTS) }).then(task.approve);
    await task.baseConflicts({ "a.js": lines("exports.rate = () => 3;") });
    await task.agentWrites({ "a.js": lines(DETECTS.replace(": 1", ": 3")) });
    expect(await task.held()).toEqual([]);
  });
});

test("with green checks at the start, a dropped error is held only if it was added after an attempt had failed", async () => {
  const task = await taskOn({ "a.js": lines(PLAIN) });
  await task.agentWrites({ "a.js": lines(PLAIN, SWALLOWS) }, RED);
  await task.agentWrites({ "a.js": lines(PLAIN, SWALLOWS, SWALLOWS_ELSEWHERE) });
  expect(await task.held()).toEqual(["a.js:3"]);
});

test.each([
  ["a failed check", [attempt("a", RED)], true],
  ["no attempt", [], false],
  ["a failure and then a pass", [attempt("a", RED), attempt("b", GREEN)], false],
  ["a reviewer's objection", [attempt("a", [...GREEN, check("review", "failed")])], false],
  ["a failed optional check", [attempt("a", [check("lint", "failed", { required: false })])], false],
  ["a failure on another item", [attempt("a", RED, { item: 2 })], false],
])("whether an attempt after %s is a retry", (_, earlier, expected) => {
  expect(isRetryAfterFailure(ledgerOf(round(GREEN, [...earlier, attempt("z", undefined)])))).toBe(expected);
});
