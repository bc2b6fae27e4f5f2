import { stripVTControlCharacters } from "node:util";
import { expect, test } from "vitest";
import { recorded } from "../tools/recording.ts";
import { replay, WORKSPACES } from "../tools/replay.ts";

// vitest prints its report of failures to stderr, and the rest to stdout. A workspace tool reads the two from separate
// pipes, so each keeps its own order but they come mixed.

async function read(lines: string[]) {
  const log = WORKSPACES.pnpm(lines.join("\n"), "web");
  const run = await replay({ files: {}, command: "pnpm -r test" }, { exit: 1, log, reports: {} });
  const { failures, failingTests, signature, results } = run;
  return { failures, failingTests, signature, suites: results?.suites };
}

test.for(["several-errors", "projects", "unloadable"])("vitest's two pipes may come in any order: %s", async (name) => {
  const lines = stripVTControlCharacters(recorded(`vitest/${name}`).log)
    .split("\n")
    .filter(Boolean);
  const [start, end] = [/^⎯+ Failed /, /^ Test Files /].map((mark) => lines.findIndex((line) => mark.test(line)));
  const [banner, ...progress] = lines.slice(0, start);
  const [report, totals] = [lines.slice(start, end), lines.slice(end)];
  const inOrder = await read(lines);
  expect(inOrder.failingTests?.length).toBeGreaterThan(0);

  for (let cut = 0; cut < report.length; cut++) {
    const [early, late] = [report.slice(0, cut), report.slice(cut)];
    expect(await read([banner, ...progress, ...early, ...totals, ...late]), `totals at ${cut}`).toEqual(inOrder);
    const slowStdout = await read([banner, ...early, ...progress, ...late, ...totals]);
    expect(slowStdout.signature, `progress at ${cut}`).toBe(inOrder.signature);
    expect(slowStdout.suites?.[0].tests).toEqual(expect.arrayContaining(inOrder.suites?.[0].tests));
  }
});

test("a whole report takes none of the failures that jest prints after it", async () => {
  const [vitest, jest] = [recorded("vitest/default"), recorded("jest/default", "colours")];
  const run = await read([vitest.log, jest.log]);
  expect(run.suites?.map(({ tests }) => tests.filter(({ status }) => status === "failed").length)).toEqual([5, 5]);
});
