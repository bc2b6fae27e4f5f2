import { expect, test } from "vitest";
import type { CheckRun } from "../../../src/checks/run-check.ts";
import { BUNDLED_CHECKS, type BundledTool } from "../../../src/checks/validators/bundled-checks.ts";
import type { Files } from "../../support/scratch.ts";
import { validatedProject } from "./validated-project.ts";

const SPEC = `## Questions
Q: Which zone?
A: UTC.
## Technical approach
Parse by hand.
## Scope
- \`src/\`
- test/**
## Out of scope
- \`README.md\`
`;

/** `failures` writes files, and gives each failed check's message. */
async function projectFor(tool: BundledTool, files: Files = { "README.md": "Hello" }) {
  const project = await validatedProject(files);
  const checks = BUNDLED_CHECKS[tool].map((name) => ({ name, required: true }));
  async function failures(written: Files = {}, earlier: CheckRun[] = []) {
    project.write(written);
    const runs = await project.validate([{ tool, from: "bundled", timeoutMs: 60_000, checks }], earlier);
    expect(runs).toHaveLength(checks.length);
    const failed = runs.filter(({ verdict }) => verdict !== "passed");
    return Object.fromEntries(failed.map(({ name, excerpt }) => [name.slice(tool.length + 1), excerpt]));
  }
  return { ...project, failures };
}
const saying = (text: string) => expect.stringContaining(text);

test("check_spec_complete fails a missing spec, an open question, a placeholder and an empty scope", async () => {
  const { failures } = await projectFor("check_spec_complete");
  expect(Object.keys(await failures())).toEqual(BUNDLED_CHECKS.check_spec_complete);
  const draft = SPEC.replace("UTC.", "").replace("Parse by hand.", "TBD").replace("- `src/`\n- test/**", "Some files.");
  expect(await failures({ "spec.md": draft })).toEqual({
    qa_answered: saying("Which zone?"),
    technical_approach_filled: saying("no approach"),
    scope_defined: saying("names no path"),
  });
  expect(await failures({ "spec.md": SPEC })).toEqual({});
});

test("check_plan_complete fails a plan that is missing, empty, ticked, circular or vague", async () => {
  const { failures } = await projectFor("check_plan_complete");
  const plan = (items: string) => failures({ "tasks.md": `## Phase 1: Dates\n${items}\n` });
  expect((await failures()).tasks_file_exists).toContain("tasks.md is missing");
  expect((await plan("")).tasks_file_exists).toContain("no items");
  expect((await plan("- [ ] Parse\n- [x] Print")).tasks_file_exists).toContain("untick item 2");
  expect((await plan("- [ ] Parse\n  - needs: 2\n- [ ] Print\n  - needs: 1")).phases_defined).toContain("tasks.md");
  expect(await failures({ "tasks.md": "- [ ] TODO\n" })).toEqual({
    phases_defined: saying("item 1"),
    tasks_have_descriptions: saying("item 1"),
  });
  expect(await plan("- [ ] Parse offsets\n- [ ] 日付を読む")).toEqual({});
});

test("run_tests follows the project's required checks, and fails when none ran", async () => {
  const { failures } = await projectFor("run_tests");
  const run = (name: string, verdict: CheckRun["verdict"], required = true) => ({
    name,
    verdict,
    required,
    durationMs: 0,
  });
  expect(await failures({}, [run("item-1", "passed")])).toEqual({ tests_pass: saying("none") });
  expect(await failures({}, [run("unit", "failed"), run("types", "passed")])).toEqual({
    tests_pass: "unit did not pass",
  });
  expect(await failures({}, [run("unit", "passed"), run("style", "failed", false)])).toEqual({});
});

test("spec_adherence fails a change outside the scope, and a test that is deleted or skipped", async () => {
  const tests = { "test/a.test.js": 'it("a", f);\n', "test/b.test.js": 'it("b", f);\n' };
  const { failures, git } = await projectFor("spec_adherence", tests);
  expect(await failures()).toEqual({ scope_matches_spec: saying("spec.md is missing") });
  git("mv", "test/b.test.js", "test/moved.test.js");
  expect(await failures({ "spec.md": SPEC, "tasks.md": "- [ ] Parse", "src/a.js": "1" })).toEqual({});
  git("rm", "-f", "test/moved.test.js");
  expect(await failures({ "README.md": "New", "test/a.test.js": 'it.skip("a", f);\n' })).toEqual({
    scope_matches_spec: saying(": README.md;"),
    no_regressions: expect.stringMatching(/b\.test\.js was deleted.*a\.test\.js:1 adds it\.skip/),
  });
});

test("a check that no bundled validator can judge is skipped, with the reason", async () => {
  const { validate } = await projectFor("check_pr_ready");
  const checks = [{ name: "ticket_transitioned", required: true }];
  const runs = await validate([{ tool: "check_pr_ready", from: "bundled", timeoutMs: 60_000, checks }]);
  expect(runs).toMatchObject([{ verdict: "skipped", note: saying("cannot see a ticket system") }]);
});

test("check_pr_ready wants a change beside the spec and the plan", async () => {
  const { failures } = await projectFor("check_pr_ready");
  expect(Object.keys(await failures({ "spec.md": SPEC }))).toEqual(["pr_exists", "memory_updated"]);
  expect(Object.keys(await failures({ "src/a.js": "1" }))).toEqual(["memory_updated"]);
  expect(await failures({ "README.md": "Offsets are parsed." })).toEqual({});
});
