import { describe, expect, test } from "vitest";
import { censusOf, firstCensus, testsMissingFrom } from "../../../src/guard/census.ts";
import { expectCensus, expectFailures, expectSample } from "./expectations.ts";
import { loadProjects, withFiles } from "./project.ts";
import { recorded } from "./recording.ts";
import { interleaved, replay, WORKSPACES, withLog } from "./replay.ts";

const { suites, samples } = await loadProjects();

describe.for(suites)("%s", ([name, suite]) => {
  const looks = suite.colours ? ["run", "colours"] : ["run"];

  test.for(looks)("gives 5 failures by name, with their values: %s", async (look) => {
    const recording = recorded(name, look);
    if (look === "colours") expect(recording.log).toContain("\x1b[");
    expectFailures(suite, await replay(suite, recording));
  });

  const prefixes = Object.keys(WORKSPACES).flatMap((tool) => looks.map((look) => [tool, look]));
  test.for(prefixes)("gives the same behind the prefix of %s: %s", async ([tool, look]) => {
    const recording = withLog(recorded(name, look), (log) => WORKSPACES[tool](log, "web"));
    expectFailures(suite, await replay(suite, recording));
  });

  test("gives the sum for two packages, at once or in turn", async () => {
    const recording = recorded(name);
    const reports = Object.entries(recording.reports).map(([path, text]) => [path.replace(/\.xml$/, "2.xml"), text]);
    const twice = { ...recording, reports: { ...recording.reports, ...Object.fromEntries(reports) } };
    const project = { ...suite, junit: suite.junit?.replace(/\.xml$/, "*.xml") };
    const atOnce = (log: string) => interleaved(WORKSPACES.pnpm(log, "web"), WORKSPACES.pnpm(log, "api"));
    for (const change of [atOnce, (log: string) => log + log]) {
      const run = await replay(project, withLog(twice, change));
      expect(run.failures).toBe(10);
      expect(censusOf(run.results?.suites)?.count).toBe(2 * suite.ran);
    }
  });

  test("fails if the exit code was reset to 0", async () => {
    expectFailures(suite, await replay(suite, { ...recorded(name), exit: 0 }));
  });

  test("passes with the same tests once the code is fixed", async () => {
    const baseline = await replay(suite, recorded(name));
    const run = await replay(withFiles(suite, suite.fix), recorded(name, "fix"));
    expect(run.verdict).toBe("passed");
    expectCensus(suite, run);
    expect(testsMissingFrom(firstCensus([baseline]), [run], false, [])).toEqual([]);
  });

  test.for(Object.entries(suite.fakes))("notices the fake that exits 0: %s", async ([fake, files]) => {
    const baseline = await replay(suite, recorded(name));
    expect(recorded(name, fake).exit).toBe(0);
    const run = await replay(withFiles(suite, files), recorded(name, fake));
    const missing = testsMissingFrom(firstCensus([baseline]), [run], false, []);
    expect(run.verdict === "failed" || missing.length > 0).toBe(true);
  });
});

test.for(samples)("%s", async ([name, sample]) => {
  const written = sample.printed && { exit: sample.failing === 0 ? 0 : 1, log: sample.printed, reports: {} };
  await expectSample(sample, written || recorded(name));
});
