import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { BELIEFS, type BeliefId } from "../../scripts/first-real-run/beliefs.ts";
import { answerTo, type Finding, findingsInLog, logLine } from "../../scripts/first-real-run/findings.ts";
import { type Results, report } from "../../scripts/first-real-run/report.ts";
import { waitFor } from "../../scripts/first-real-run/wait.ts";

const allHeld = Object.keys(BELIEFS).map((id): Finding => ({ belief: id as BeliefId, verdict: "held", seen: "yes" }));
const withLease = (verdict: Finding["verdict"]): Finding[] => [...allHeld, { belief: "lease", verdict, seen: "-" }];

test.each<[string, Partial<Results>, boolean]>([
  ["every belief held", {}, true],
  ["a belief could not be tried in this repository", { findings: withLease("not tried") }, true],
  ["a belief did not hold", { findings: withLease("did not hold") }, false],
  ["a probe failed", { findings: withLease("probe failed") }, false],
  ["a probe never reported", { findings: allHeld.slice(1) }, false],
  ["nothing was merged", { merged: undefined }, false],
  ["a step failed", { problems: ["Deleting: refused"] }, false],
])("whether the run passes when %s", (_case, results, passed) => {
  expect(report({ merged: "Merged.", findings: allHeld, problems: [], ...results }).passed).toBe(passed);
});

test("each belief names a file that exists", () => {
  expect(Object.values(BELIEFS).filter(({ usedIn }) => !existsSync(usedIn))).toEqual([]);
});

test("findings are read from a job's log, past its timestamps, line ends and other lines", () => {
  const finding: Finding = { belief: "lease", verdict: "held", seen: 'one\n"two"' };
  const log = ["\uFEFFRun node", logLine(finding), logLine(finding).slice(0, 40)];
  expect(findingsInLog(log.map((line) => `2026-12-01T10:00:00.0000000Z ${line}\r\n`).join(""))).toEqual([finding]);
});

test.each([
  [502, "Bad Gateway"],
  [401, "Bad credentials"],
  [403, "API rate limit exceeded"],
])("%i %s is not taken for GitHub's refusal of a probe", async (status, message) => {
  await expect(answerTo(Promise.reject(Object.assign(new Error(message), { status })))).rejects.toThrow(message);
});

test("a wait ends at its limit, and says what it waited for", async () => {
  await expect(waitFor("a run to end", async () => false, 0)).rejects.toThrow("for a run to end");
});
