import { describe, expect, test } from "vitest";
import { loadLoop } from "../../../src/config/load-loop.ts";
import { escalationOf, unreachableEscalations } from "../../../src/round/rules/escalate.ts";
import { projectOf } from "../../config/project-of.ts";
import { attempt, check, confirmed, GREEN, loopOf, RED, round } from "../../support/ledger-of.ts";

const { agent } = loopOf();
const after = (...counts: number[]) => loopOf({ escalations: counts.map((count) => ({ agent, after: count })) });
let trees = 0;
const red = (parts = {}) => attempt(`tree ${++trees}`, [check("test", "failed", { signature: `${trees}` })], parts);
const idle = (parts = {}) => attempt("start", RED, { ...parts, work: { changedFiles: 0 } });
const green = (parts = {}) => attempt(`tree ${++trees}`, GREEN, parts);
const IDLE = "two attempts in a row changed nothing";

test.each([
  ["no attempt yet", [], { level: 0 }],
  ["one failure", [red()], { level: 0 }],
  ["two failures", [red(), red()], { level: 1, cause: "2 attempts failed" }],
  ["a third, by the next agent", [red(), red(), red()], { level: 1 }],
  ["five in all", [red(), red(), red(), red(), red()], { level: 2, cause: "5 attempts failed" }],
  ["green checks with a hold", [red(), green({ confirmation: confirmed("tests") })], { level: 0 }],
  [
    "an agent that could not run",
    [red(), attempt("start", undefined, { work: { ending: "unavailable" } })],
    { level: 0 },
  ],
  ["a stall", [idle(), idle()], { level: 1, cause: IDLE }],
  ["one idle attempt of the next agent", [idle(), idle(), idle()], { level: 1 }],
  ["its own stall", [idle(), idle(), idle(), idle()], { level: 2, cause: IDLE }],
  ["the last agent's stall", Array.from({ length: 6 }, () => idle()), { level: 2, stall: IDLE }],
  [
    "tests that do not fail yet",
    [green({ writesTests: true }), green({ writesTests: true })],
    { level: 1, cause: "2 attempts failed" },
  ],
  [
    "the tests that come first",
    [green({ writesTests: true }), red({ writesTests: true, firstTests: {} }), red()],
    { level: 0 },
  ],
])("with agents after 2 and 5 failures, after %s", (_, attempts, escalation) => {
  expect(escalationOf(round(RED, attempts), after(2, 5))).toEqual(escalation);
});

describe("with a plan", () => {
  const hard = [red({ item: 1 }), red({ item: 1 })];
  test.each([
    ["an item escalates", hard, 1, 1],
    ["the next one begins with the first agent", [...hard, green({ item: 1, closed: true })], 2, 0],
    ["failures do not add up over items", [red({ item: 1 }), green({ item: 1, closed: true }), red({ item: 2 })], 2, 0],
    [
      "items that keep reopening escalate for good",
      [1, 2, 1, 2].map((item) => green({ item, closed: true, reopened: [3 - item] })),
      1,
      1,
    ],
  ])("%s", (_, attempts, item, level) => {
    expect(escalationOf(round(GREEN, attempts), after(2), item).level).toBe(level);
  });
});

describe("in a loop file", () => {
  const load = (text: string, settings = {}) =>
    loadLoop(projectOf({ ".github/loops/fix.yml": `checks: make\n${text}` }), settings);
  const CLAUDE =
    "provider: claude, model: haiku, version: 2.1.0, options: { max_turns: '9' }, price: { input: 1, output: 2 }";
  const claude = { kind: "cli", provider: "claude", version: "2.1.0", options: { max_turns: "9" } };

  test.each([
    [CLAUDE, "model: opus", { ...claude, model: "opus" }],
    [CLAUDE, "provider: Claude, model: opus", { ...claude, model: "opus" }],
    [
      CLAUDE,
      "options: { effort: high }",
      { ...claude, model: "haiku", options: { max_turns: "9", effort: "high" }, price: { input: 1, output: 2 } },
    ],
    [CLAUDE, "provider: codex", { kind: "cli", provider: "codex" }],
    [CLAUDE, "command: ./big", { kind: "command", argv: ["./big"], promptVia: "argument" }],
    ["command: ./small, prompt_via: stdin", "command: ./big", { kind: "command", argv: ["./big"], promptVia: "stdin" }],
    [
      "command: ./small",
      "options: { big: true }",
      { kind: "command", argv: ["./small"], promptVia: "argument", options: { big: true } },
    ],
    ["command: ./small, prompt_via: stdin", "provider: codex", { kind: "cli", provider: "codex" }],
  ])("after { %s }, { %s } inherits what can hold for it", async (base, entry, spec) => {
    const { escalations } = await load(`agent: { ${base}, escalate: [{ ${entry}, after: 2 }] }`);
    expect(escalations).toEqual([{ agent: spec, after: 2 }]);
  });

  test.each([
    ["", "gemini"],
    ["provider: claude, ", "claude"],
  ])("with { %s} and --agent gemini, a model is one of %s", async (base, provider) => {
    const { escalations } = await load(`agent: { ${base}escalate: { model: big, after: 1 } }`, { agent: "gemini" });
    expect(escalations[0].agent).toMatchObject({ provider, model: "big" });
  });

  test.each([
    ["escalate: [{ model: a, after: 2 }, { model: b, after: 2 }]", "must rise; write 3 or more"],
    ["escalate: [{ model: a }]", "after"],
    ["escalate: [{ model: a, after: 0 }]", "a whole number from 1"],
    ["escalate: [{ after: 2 }]", "names no other agent"],
    ["escalate: [opus]", "such as { model: opus, after: 2 }"],
    ["escalate: [{ provider: opus, after: 2 }]", 'unknown agent "opus"'],
    ["command: ./small, escalate: [{ model: a, after: 2 }]", "model cannot be set for an agent command"],
    ["version: 1.0.0, escalate: [{ version: 2.0.0, after: 2 }]", "only one version"],
  ])("{ %s } is refused, with its line", async (keys, message) => {
    const error = await load(`agent: { ${keys} }`).catch((thrown) => thrown);
    expect(error.message).toMatch(/^\.github\/loops\/fix\.yml:2/);
    expect(error.message).toContain(message);
  });

  test("the default limit on attempts leaves the last agent one", async () => {
    const loop = await load("agent: { escalate: [{ model: opus, after: 2 }, { provider: codex, after: 4 }] }");
    expect(loop.limits.attempts).toBe(5);
    expect(unreachableEscalations(loop)).toEqual([]);
  });

  test("a limit that leaves it none gets a notice", async () => {
    const loop = await load("agent: { escalate: [{ model: opus, after: 2 }] }", { maxAttempts: 2 });
    expect(unreachableEscalations(loop)).toEqual([expect.stringContaining("only a stall can bring it in")]);
  });
});
