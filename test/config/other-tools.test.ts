import { describe, expect, it } from "vitest";
import { readDmxConfig } from "../../src/config/dmx-config.ts";
import { loadLoop } from "../../src/config/load-loop.ts";
import { localProject } from "../support/local-project.ts";
import { type Contents, projectOf } from "./project-of.ts";

const load = (contents: Contents, loop?: string) => loadLoop(projectOf({ "go.mod": "", ...contents }), { loop });
const commandsOf = async (contents: Contents, loop?: string) =>
  (await load(contents, loop)).checks.map(({ run }) => run);
const saying = (text: string) => expect.stringContaining(text);

describe("dmx", () => {
  const own = (text: string) => ({ ".dmx/loops/own.yaml": text });
  const config = { ".dmx/config.md": "# Settings\n\ntest_command: make style && go test ./...\n" };

  it("finds a skill with or without the prefix, and starts no agent for dmx-commit", async () => {
    const names = "dmx-plan, dmx-create-plan, dmx-update-memory, dmx-commit, dmx-create-pr, docs, dmx-mine";
    const files = { ".dmx/skills/dmx-docs.md": "Docs", ".dmx/skills/mine.md": "Mine" };
    const { skills } = await load({ ...own(`skills: [${names}]`), ...files }, "own");
    expect(skills.map(({ from }) => from)).toEqual(["bundled", "bundled", "bundled", ...Object.keys(files)]);
  });

  it("starts no agent for commit and create-pr, although dmx's files for them are there", async () => {
    const files = { ".dmx/skills/dmx-commit.md": "Commit", ".dmx/skills/dmx-create-pr/SKILL.md": "Open it" };
    const { skills } = await load({ ...own("skills: [implement, commit, create-pr]"), ...files }, "own");
    expect(skills.map(({ name }) => name)).toEqual(["implement"]);
  });

  it.each([
    ["run_tests", "tests_pass", "coverage_threshold, required: false"],
    ["spec_adherence", "no_regressions", "edge_cases_addressed, required: false"],
    ["check_pr_ready", "pr_exists", "ticket_transitioned"],
  ])("says that %s skips a check", async (tool, judged, other) => {
    const loop = await load(
      own(`validators: [{ tool: ${tool}, checks: [{ name: ${judged} }, { name: ${other} }] }]`),
      "own",
    );
    expect(loop.notices).toEqual([saying(`${tool}.${other.split(",")[0]} is skipped`)]);
  });

  it.each([
    ["run_tests", "coverage_threshold", "is required, but run_tests measures no coverage"],
    ["check_pr_ready", "ticket_transitioned", "is always skipped, so nothing could pass"],
  ])("refuses a loop that depends on %s.%s", async (tool, name, message) => {
    await expect(load(own(`validators: [{ tool: ${tool}, checks: [{ name: ${name} }] }]`), "own")).rejects.toThrow(
      message,
    );
  });

  it("leaves such a check to the project's own validator", async () => {
    const loop = own("validators: [{ tool: run_tests, checks: [{ name: coverage_threshold }] }]");
    expect((await load({ ...loop, "validators/run_tests.py": "pass" }, "own")).notices).toEqual([]);
  });

  it("says that a component's own tests are not run", async () => {
    const loop = await load({ ".dmx/components/till/component.yaml": "" }, "validate");
    expect(loop.notices).toEqual([saying("tests and validators are not run")]);
  });

  it("run_tests runs test_command in place of the detected command", async () => {
    expect(await commandsOf(config, "dev")).toEqual(["make style && go test ./..."]);
  });

  it.each<[Contents, string, string[]]>([
    [{}, "fix", ["go test ./..."]],
    [{ ".github/loops/fix.yml": "checks: make unit" }, "dev", ["make unit"]],
  ])("says when test_command is not run: %j, %s", async (files, name, commands) => {
    const loop = await load({ ...config, ...files }, name);
    expect(loop.checks.map(({ run }) => run)).toEqual(commands);
    expect(loop.notices).toEqual([saying("test_command is not one of this loop's checks")]);
  });

  const curly = { ".dmx/config.md": "test_command: “npm test”" };

  it.each<[Contents, string]>([
    [{ ".github/loops/fix.yml": "checks: make" }, "make"],
    [{}, "go test ./..."],
  ])("loads beside a test_command in curly quotes that is not used: %j", async (files, command) => {
    expect(await commandsOf({ ...curly, ...files })).toEqual([command]);
  });

  it("refuses a test_command in curly quotes that is used", async () => {
    await expect(load(curly, "dev")).rejects.toThrow(".dmx/config.md: test_command:");
  });

  it("falls back on test_command, and says that test_known_failures is ignored", async () => {
    const loop = await loadLoop(projectOf({ ".dmx/config.md": "test_command: ./t\ntest_known_failures: a" }), {});
    expect(loop).toMatchObject({ checks: [{ run: "./t" }], notices: [saying("test_known_failures is ignored")] });
  });

  it.each([
    ['test_command:   "npm test"  # all of them', "npm test"],
    ["- Test-Command: `pytest tests/*_a.py`", "pytest tests/*_a.py"],
    ['test_command: "./a" && "./b"', '"./a" && "./b"'],
    ["test_command: grep '# a' b", "grep '# a' b"],
    ["test_command:   # none yet\nowner: pat", undefined],
    ["\u001b[32mtest_command: make\u001b[0m", "make"],
    ["test_command: {REQUIRED}", undefined],
    ["<!--\ntest_command: old\n-->", undefined],
  ])("reads %j as %j", async (text, command) => {
    expect((await readDmxConfig(projectOf({ ".dmx/config.md": text }))).testCommand).toBe(command);
  });
});

describe("ward", () => {
  const slow = '[checks.slow]\ncommand = "make slow"\nprofiles = ["ci"]\n';
  const builtIn = '[checks.layers]\nuses = "ward"\n';
  const unit = '[checks.unit]\ncommand = "true"\nminimum = 60\n[checks.unit.paths]\nmatch = ["**"]\n';
  const off = "[checks.off]\nenabled = false\n";

  it("reads version 2, and names what it leaves out", async () => {
    const loop = await load({ "ward.toml": `version = 2\n${slow}${builtIn}${unit}${off}` });
    expect(loop.checks).toMatchObject([{ name: "unit", run: ["true"] }]);
    expect(loop.notices).toEqual([
      saying('outside the "default" profile are not run: "slow";'),
      saying('built into ward are not run: "layers";'),
      saying('ignored: "unit.minimum";'),
    ]);
  });

  it("with no gate to run, refuses the loop", async () => {
    const files = { "ward.toml": `version = 2\n${slow}${builtIn}` };
    await expect(load(files)).rejects.toThrow('which leaves out "slow", "layers"; name the commands');
  });

  it.each([
    ["version = 1", '[checks.other]\ncommand = "false"'],
    ["version = 1", "[checks]\ntimeout = 5"],
    ["", '[checks.other]\ncommand = "false"'],
  ])("with %j, does not read %j", async (version, table) => {
    const text = `${version}\n[quality-gates.unit]\ncommand = "true"\n${table}`;
    expect(await commandsOf({ "ward.toml": text })).toEqual([["true"]]);
  });

  it("passes over another tool's file", async () => {
    const loop = await load({ "ward.toml": "[coverage]\nminimum = 90\n" });
    expect(loop).toMatchObject({ checks: [{ run: "go test ./..." }], notices: [saying("passed over")] });
  });

  it("does not take a misspelt table of gates for another tool's", async () => {
    await expect(load({ "ward.toml": '[quality_gates.a]\ncommand = "a"' })).rejects.toThrow("expected a table such as");
  });

  it.each([[["lint"]], [["run", "--agent-command", "true"]]])("%j names a gate that is left out", async (args) => {
    const { stdout, stderr } = await localProject({ "ward.toml": `version = 2\n${slow}${unit}` }).cli(...args);
    expect(stdout + stderr).toContain('are not run: "slow"');
  });
});
