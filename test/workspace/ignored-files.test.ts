import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { IgnoredFileTracker, type TouchedFileOptions } from "../../src/workspace/ignored-files.ts";
import { scratchFolder } from "../support/scratch.ts";

const MOVE_AND_LINK = "mv out/1 out/2; mkdir out/3; ln out/2/object out/3/object";

/** The files that are suspect after a baseline that builds out/1/, an agent's turn, and another run of the checks. */
async function touchedAfter(agent: string, checks: string, edited?: TouchedFileOptions["edited"]) {
  const root = scratchFolder();
  const tracker = new IgnoredFileTracker(root, scratchFolder(), "task");
  // The pauses let the file system's coarse clock move on.
  const shell = (script: string) => execFileSync("sh", ["-ec", `sleep 0.02; ${script}; sleep 0.02`], { cwd: root });
  function runChecks(script: string) {
    tracker.startUntrustedPeriod();
    const start = tracker.saveAndReadClock();
    shell(script);
    tracker.checksRanSince(start);
  }
  runChecks("mkdir -p out/1; echo built > out/1/object; echo built > out/1/index");
  tracker.noteOutputs(["out/"]);
  await tracker.whileAgentRuns(async () => shell(agent));
  runChecks(checks);
  return tracker.touched(["out/"], { ignore: () => false, mentions: () => false, edited }).sort();
}

test.each([
  ["does nothing", ":", []],
  ["edits an output", "echo planted > out/1/object", ["out/2/object", "out/3/object"]],
  ["replaces an output", "rm out/1/object; echo planted > out/1/object", ["out/2/object", "out/3/object"]],
  ["adds a file", "echo planted > out/1/new", ["out/2/new"]],
  ["links an output under a new name", "ln out/1/index out/alias", ["out/2/index", "out/alias"]],
])("when the checks move and link their outputs, and the agent %s", async (_, agent, touched) => {
  expect(await touchedAfter(agent, MOVE_AND_LINK)).toEqual(touched);
});

test("an output that the agent moves with its folder is suspect", async () => {
  expect(await touchedAfter("mv out/1 out/2", ":")).toEqual(["out/2/index", "out/2/object"]);
});

test("an output that edited tests may have moved is suspect", async () => {
  expect(await touchedAfter(":", MOVE_AND_LINK, "tests")).toEqual(["out/2/index", "out/2/object", "out/3/object"]);
});
