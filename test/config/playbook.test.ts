import { expect, test } from "vitest";
import { loadLoop } from "../../src/config/load-loop.ts";
import { UsageError } from "../../src/model/errors.ts";
import type { Settings } from "../../src/model/loop.ts";
import { type Contents, projectOf } from "./project-of.ts";

const load = (contents: Contents, settings: Settings = {}) => loadLoop(projectOf(contents), settings);
const FIX = ".github/loops/fix.yml";
const SOURCES = {
  ".dmx/shared-sources.yaml": `shared_sources:
  - { name: team, source: "git::https://example.com/rules.git//ops/dmx?ref=v1" }
  - { name: firm, source: "git::git@example.com:firm/rules.git//dmx?ref=v2" }`,
};

test("each part comes from the repository, else the shared sources in order, else the bundle", async () => {
  const [team, firm] = [".dmx/vendor/team/ops/dmx", ".dmx/vendor/firm"];
  const contents = {
    ...SOURCES,
    ".dmx/config.md": "# Settings\nbranch_base: develop  # not main\n",
    [`${team}/loops/dev.yaml`]:
      "skills: [a, b, c, docs, commit, create-pr]\nvalidators: [{ tool: run_tests, checks: [{ name: own }] }]",
    [`${firm}/loops/dev.yaml`]: "checks: never",
    ".dmx/skills/a.md": "---\nname: a\n---\nFlat\n\n---\nwins",
    ".dmx/skills/a/SKILL.md": "Folder",
    [`${team}/skills/a.md`]: "Team",
    [`${team}/skills/b/SKILL.md`]: "Team",
    [`${firm}/skills/b.md`]: "Firm",
    [`${firm}/skills/c.md`]: "Firm",
    ".github/loops/skills/commit.md": "Own",
    [`${firm}/validators/run_tests.py`]: "import lib.rules",
    [`${firm}/validators/lib/rules.py`]: "",
  };
  const loop = await load(contents, { loop: "dev" });
  expect(loop).toMatchObject({ from: `${team}/loops/dev.yaml`, humanGate: true, baseBranch: "develop", checks: [] });
  expect(loop.skills.map(({ from }) => from)).toEqual([
    ".dmx/skills/a.md",
    `${team}/skills/b/SKILL.md`,
    `${firm}/skills/c.md`,
    "bundled",
    ".github/loops/skills/commit.md",
  ]);
  expect(loop.skills[0]?.text).toBe("Flat\n\n---\nwins");
  expect(loop.validators).toMatchObject([{ timeoutMs: 630_000, checks: [{ name: "own", required: true }] }]);
  expect(Object.keys(loop.validators[0]?.script?.files ?? {})).toEqual(["run_tests.py", "lib/rules.py"]);
});

test("the bundled chain takes the project's agent, checks and limits from its fix loop", async () => {
  const contents = { [FIX]: "agent: codex\nsetup: make deps\nchecks: { unit: make unit }\nlimits: { task_usd: 7 }" };
  const stages = [];
  for (let name: string | undefined = "spec"; name; name = stages.at(-1)?.next.success?.name) {
    stages.push(await load(contents, { loop: name, plan: "todo.md" }));
  }
  expect(stages.map((loop) => [loop.name, loop.humanGate, loop.checks.length, loop.setup, loop.plan?.source])).toEqual([
    ["spec", true, 0, undefined, undefined],
    ["plan", true, 0, undefined, undefined],
    ["dev", false, 1, "make deps", "todo.md"],
    ["validate", false, 1, "make deps", "todo.md"],
    ["release", false, 1, "make deps", undefined],
  ]);
  for (const loop of stages) {
    expect(loop).toMatchObject({ agent: { provider: "codex" }, limits: { taskUsd: 7, setAt: { usd: `${FIX}:4` } } });
  }
  expect(stages.at(-1)?.skills).toEqual([]);
  expect((await load({}, { loop: "spec", checks: ["make"] })).checks).toEqual([]);
  expect((await load({ "go.mod": "" }, { loop: "dev" })).checks).toMatchObject([{ run: "go test ./..." }]);
});

test("a chain may circle, and a next loop that cannot load is noted, not thrown", async () => {
  const next = "on_complete: { on_success: { trigger_loop: fix }, on_failure: { trigger_loop: gone } }";
  const loop = await load({ [FIX]: `checks: make\nrequire_branch: base\n${next}` });
  expect(loop.next).toEqual({
    success: { name: "fix", requiresBase: true },
    warning: { name: "fix", requiresBase: true },
    failure: { name: "gone", requiresBase: false, problem: expect.stringContaining('unknown loop "gone"') },
  });
});

const validator = (rest: string) => `validators: [{ tool: run_tests, ${rest} }]`;

test.each([
  ["repeat_until: forever", 'unknown condition "forever"'],
  ["skills: [../../secret]", 'not "../../secret"'],
  ["skills: [absent]", 'unknown skill "absent"'],
  ["validators: [{ tool: absent, checks: [{ name: a }] }]", 'unknown validator "absent"'],
  [validator("checks: []"), "expected the checks that it reports"],
  [validator("checks: [{ name: test_pass }]"), 'did you mean "tests_pass"?'],
  [validator("checks: [{ name: tests_pass }], timeout_seconds: 5"), "at least 60"],
  [validator("checks: [{ name: tests_pass }, { name: tests_pass }]"), 'two checks are named "run_tests.tests_pass"'],
  ["checks: []", "no check is required"],
  ["checks: { item-2: make }", 'not "item-2"'],
  ["checks: { human_gate: make }", 'not "human_gate"'],
  ["plan: ../tasks.md", "inside the project"],
  ["{ plan: tasks.md, skills: [commit] }", "no skill starts an agent"],
])("%s is refused by name", async (text, problem) => {
  const error = await load({ [FIX]: text, "go.mod": "" }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(UsageError);
  expect(error.message).toContain(`${FIX}:1: `);
  expect(error.message).toContain(problem);
});

test("a shared source with no committed copy is refused", async () => {
  await expect(load(SOURCES)).rejects.toThrow('shared-sources.yaml:2: the shared source "team" has no copy');
});
