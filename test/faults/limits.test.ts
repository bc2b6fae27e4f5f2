import { execFileSync } from "node:child_process";
import { symlinkSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readLoopDir } from "../../src/agents/loop-dir.ts";
import { loadLoop } from "../../src/config/load-loop.ts";
import { parseLedger } from "../../src/ledger/parse.ts";
import { Handover } from "../../src/task/handover.ts";
import { projectOf } from "../config/project-of.ts";
import { loopedProject } from "../support/looped-project.ts";
import { scratchFolder } from "../support/scratch.ts";
import { FIX } from "../support/scripted-agent.ts";

const load = (text: string) => loadLoop(projectOf({ ".github/loops/fix.yml": text }), {});
const lines = (count: number, line: (at: number) => string) =>
  Array.from({ length: count }, (_, at) => `${line(at)}\n`).join("");

test.each([
  ["too large", `# ${"x".repeat(128 * 1024)}`, "larger than 128 KiB"],
  ["nested in brackets", `checks: ${"[".repeat(100_000)}`, "fix.yml:1: invalid YAML (nested more than 32 levels"],
  ["nested in lists", `protect:\n${"- ".repeat(50_000)}x`, "fix.yml:2: invalid YAML (nested more than 32 levels"],
  ["full of aliases", `protect: [&a x${", *a".repeat(201)}]`, "too many values or aliases"],
  ["its own alias", "protect: &a [*a]", "too many values or aliases"],
  ["full of values", `protect: [${"x,".repeat(20_001)}]`, "too many values or aliases"],
  ["full of checks", `checks:\n${lines(201, (at) => `  c${at}: ./test`)}`, "may have 200 checks"],
])("refuses a loop file that is %s", async (_, text, message) => {
  await expect(load(text)).rejects.toThrow(message);
});

test("takes a loop file that is at the limits of checks and aliases", async () => {
  const loop = await load(`setup: &a ./test\nchecks:\n${lines(200, (at) => `  c${at}: *a`)}`);
  expect(loop.checks).toHaveLength(200);
});

test.each([
  ["too many items", lines(1001, (at) => `- [ ] Item ${at}`), /1,?000/],
  ["too many bytes", `- [ ] One\n${"words\n".repeat(200_000)}`, /1 MiB/],
])("refuses a plan of %s before an agent runs", async (_, plan, message) => {
  const { project, agent } = loopedProject({ "*": FIX }, {}, { "tasks.md": plan });
  const { exitCode, stderr } = await project.cli("run", "--plan", "tasks.md");
  expect([exitCode, stderr, agent.runs()]).toEqual([2, expect.stringMatching(message), []]);
});

test.each([
  ["too large", "truncate -s 129M report.xml", "is over 128 MiB"],
  ["declares an entity", `echo '<!DOCTYPE t [<!ENTITY a "b">]><testsuite>&a;</testsuite>' > report.xml`, "entity"],
  ["too deep", "yes '<testsuite>' | head -101 > report.xml", "nested too deeply"],
])("says why it does not read a JUnit report: %s", async (_, write, message) => {
  const { project } = loopedProject({}, { checks: { test: { run: `${write}; exit 1`, junit: "report.xml" } } });
  expect((await project.cli("check")).stdout).toContain(message);
});

test("names a link, a pipe and an oversized file in LOOP_DIR", () => {
  const folder = scratchFolder({ elsewhere: "private", "notes.md": "x".repeat(20_000) });
  symlinkSync(join(folder, "elsewhere"), join(folder, "summary.md"));
  execFileSync("mkfifo", [join(folder, "blocked.md")]);
  expect(readLoopDir(folder)).toMatchObject({
    notes: "x".repeat(16 * 1024),
    summary: undefined,
    question: undefined,
    problems: [
      "notes.md in LOOP_DIR was cut to its first 16 KiB",
      "blocked.md in LOOP_DIR was ignored: it is not a plain, readable file",
      "summary.md in LOOP_DIR was ignored: it is not a plain, readable file",
    ],
  });
});

test("refuses a ledger over 64 MiB", () => {
  expect(() => parseLedger(Buffer.alloc(64 * 2 ** 20 + 1), "the-ref")).toThrow("larger than 64 MiB");
});

test.each([
  ["round.json", 33 << 20, "has a round.json of over 32 MiB"],
  ["commits.bundle", 2 ** 30 + 1, "has over 1 GiB of commits"],
])("names the limit that a hand-over's %s is past, without reading it", async (name, bytes, problem) => {
  const folder = scratchFolder({ [`work/0/${name}`]: "" });
  truncateSync(join(folder, "work/0", name), bytes);
  expect(await new Handover(folder).readWork(undefined, 0)).toEqual({ problem });
});

test("takes an oversized order in the hand-over for one that never arrived", () => {
  const folder = scratchFolder();
  const handover = new Handover(folder);
  handover.writeOrder({ task: "issue-1" });
  expect(handover.readOrder()).toEqual({ task: "issue-1" });
  truncateSync(join(folder, "prepare/order.json"), 33 << 20);
  expect(() => handover.readOrder()).toThrow("order.json is missing");
});
