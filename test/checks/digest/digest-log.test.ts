import { spawnSync } from "node:child_process";
import { symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { minimistFiles, offlineEnvironment, upstreamFix } from "../../../demo/minimist-project.ts";
import { type DigestOptions, digestLog } from "../../../src/checks/digest/digest-log.ts";
import { censusOf } from "../../../src/guard/census.ts";
import { scratchFolder, writeFiles } from "../../support/scratch.ts";
import { firstOfEachTool, loadProjects, numbered } from "../tools/project.ts";
import { recorded } from "../tools/recording.ts";

function digestOf(output: string | Buffer, options: Partial<DigestOptions> = {}, root = scratchFolder()) {
  writeFileSync(join(root, "log"), output);
  const digest = digestLog(join(root, "log"), { failed: true, cwd: root, root, ...options });
  return { ...digest, ...digest.failure, census: censusOf(digest.suites) };
}
const declared = (...paths: string[]) => ({ reports: { paths, areExpected: true, areOfBuildTool: false } });
const logOf = (name: string) => recorded(name).log;

test("shows all 5 of minimist's failures, and the same tests once they are fixed", () => {
  const root = scratchFolder(minimistFiles());
  const env = offlineEnvironment(dirname(process.execPath));
  const run = () => spawnSync("tape", ["test/*.js"], { cwd: root, env, encoding: "utf8" }).stdout;
  const before = digestOf(run(), {}, root);
  expect(before.excerpt.match(/^ +actual:/gm)).toHaveLength(5);
  expect(before.excerpt).toContain("# fail  5");
  expect(before.findings).toHaveLength(before.failures);
  expect(before.excerpt.match(/^\[log line \d+\] FAILED /gm)).toHaveLength(before.failures);
  expect(digestOf(run(), {}, root).signature).toBe(before.signature);
  writeFiles(root, { "index.js": upstreamFix() });
  expect(before.census?.count).toBeGreaterThan(40);
  const after = digestOf(run(), { failed: false }, root);
  expect(after.failure).toBeUndefined();
  expect(after.census?.names?.toSorted()).toEqual(before.census?.names?.toSorted());
});

test("sums every pair of runners in one log, and shows a compiler's error after their failures", async () => {
  const { suites } = await loadProjects([]);
  const onConsole = firstOfEachTool(suites).filter(([name]) => Object.keys(recorded(name).reports).length === 0);
  const logs = new Map(onConsole.map(([name]) => [name, logOf(name)]));
  const [root, typeError] = [scratchFolder(), logOf("compilers/tsc")];
  expect(onConsole.length).toBeGreaterThan(15);
  const wrong = onConsole.flatMap(([first, one]) =>
    onConsole.flatMap(([second, other]) => {
      const { census, failures, excerpt } = digestOf(typeError + logs.get(first) + logs.get(second), {}, root);
      const isInOrder = excerpt.split("TS2322")[0].match(/\] FAILED /g)?.length === 10 && excerpt.includes("TS2322");
      const isRight = census?.count === one.ran + other.ran && failures === 10 && isInOrder;
      return isRight ? [] : `${first} and ${second}: ${census?.count} tests, ${failures} failing`;
    }),
  );
  expect(wrong).toEqual([]);
});

test("says how many failures did not fit", () => {
  const { excerpt } = digestOf(logOf("compilers/tsc").repeat(400));
  const more = Number(/\[and (\d+) more failing\]/.exec(excerpt)?.[1]);
  expect(more + (excerpt.match(/TS2322/g)?.length ?? 0)).toBe(400);
});

test("leaves passing tests and coverage tables out of the excerpt", () => {
  expect(logOf("mocha/spec")).toMatch(/✔.*% Stmts/s);
  expect(digestOf(logOf("mocha/spec")).excerpt).not.toMatch(/✔|\| +\d+ \||% Stmts/);
});

test("a logged file:line:column hides nothing of a log in no known format", () => {
  const log = `prices.yml:3:7: unknown key\n${numbered(500, (n) => `step ${n}`)}\nAssertion failed: 41 is not 42\n`;
  expect(digestOf(log + numbered(500, (n) => `clean-up ${n}`)).excerpt).toContain("41 is not 42");
});

test("gives the ends and the error of an unknown format in 440 bytes, and says that it names no tests", () => {
  const lines = Array.from({ length: 300 }, (_, n) => (n === 150 ? "fatal: no disk" : `step ${n + 1}`));
  const digest = digestOf(lines.join("\n"), { plainBytes: 440 });
  expect(digest.excerpt).toMatch(
    /^300 lines, \d+ bytes; no tests named, so the exit code decides\nstep 1\n.*-150 omitted\]\nfatal: no disk\n\[lines 152-.*300$/s,
  );
  expect(Buffer.byteLength(digest.excerpt)).toBeLessThanOrEqual(440);
  expect(digest.failures).toBeUndefined();
});

test("falls back to the log, and says so, when the JUnit file is of no use", () => {
  const { log, reports } = recorded("pytest/junit");
  const [good] = Object.values(reports);
  const folder = scratchFolder({
    cut: good.slice(0, 300),
    entity: '<!DOCTYPE a [<!ENTITY e "x">]><testsuite><testcase name="&e;"/></testsuite>',
    empty: "",
    large: "",
    good,
  });
  truncateSync(join(folder, "large"), 129 * 2 ** 20);
  symlinkSync(join(folder, "good"), join(folder, "link"));
  const fromTheLog = digestOf(log);
  expect(fromTheLog.census?.count).toBeGreaterThan(1);
  const broken = { cut: "broken", entity: "broken", empty: "broken" };
  for (const [name, problem] of Object.entries({
    ...broken,
    large: "over 128 MiB",
    link: "not a plain",
    absent: "missing",
  })) {
    const digest = digestOf(log, declared(join(folder, "good"), join(folder, name)));
    expect(digest.excerpt).toContain(`JUnit file ${name} is ${problem}`);
    expect(digest.failingTests).toEqual(fromTheLog.failingTests);
    expect(digest.census).toEqual(fromTheLog.census);
  }
  expect(digestOf("", declared()).excerpt).toContain("this run wrote no JUnit file");
});

test("adds a suite that writes no report to the one that does", () => {
  const { log, reports } = recorded("pytest/junit");
  const report = declared(join(scratchFolder({ report: Object.values(reports)[0] }), "report"));
  const [both, first, second] = [
    digestOf(log + logOf("jest/default"), report),
    digestOf(log, report),
    digestOf(logOf("jest/default")),
  ];
  expect(both.census?.count).toBe(first.census.count + second.census.count);
  expect(both.failures).toBe(first.failures + second.failures);
});

test("a linter's JUnit report with a warning in it is no failed test run", () => {
  const warning = '<testcase name="org.eslint.no-var" classname="cart"><failure message="Unexpected var"/></testcase>';
  const folder = scratchFolder({
    lint: `<testsuite>${warning}</testsuite>`,
    tests: `<testsuite>${warning.replace("org.eslint.", "")}</testsuite>`,
  });
  const failsAtTheEnd = (file: string) =>
    digestOf("", { failed: false, ...declared(join(folder, file)) }).failingTotals.final;
  expect([failsAtTheEnd("lint"), failsAtTheEnd("tests")]).toEqual([false, true]);
});

test("reads none of more than 20,000 runs, and says so", () => {
  const digest = digestOf("TAP version 13\nnot ok 1 - tax\n1..1\n".repeat(20_001), { failed: false });
  expect(digest).toMatchObject({
    suites: [],
    failingTotals: { final: false },
    problem: expect.stringContaining("over 20000"),
  });
});

test("the signature ignores times, temporary paths, pids and addresses, but no other number", () => {
  const sign = (n: number, got: number) =>
    digestOf(
      `10:0${n}:11 pid ${n}7 /tmp/a${n}/x 0x7ffe12a${n} Cart@2812cbf${n} 123e4567-e89b-12d3-a456-42661417400${n} took ${n}.5ms: got ${got}`,
    ).signature;
  expect(sign(1, 41)).toBe(sign(2, 41));
  expect(sign(1, 41)).not.toBe(sign(1, 43));
});

test("any mix of bytes and real lines gives exact totals and sound results, within the bound", async () => {
  const root = scratchFolder();
  const { suites, samples } = await loadProjects([]);
  const logs = [...suites, ...samples].map(([name, project]) => project.printed ?? logOf(name));
  const kinds = [
    ...new Map(logs.flatMap((log) => log.split("\n")).map((line) => [line.replace(/\d+/g, ""), line])).values(),
  ];
  const piece = fc.oneof(
    fc.uint8Array({ maxLength: 3000, size: "max" }),
    fc
      .array(fc.nat(kinds.length - 1), { size: "medium" })
      .map((picks) => Buffer.from(`${picks.map((at) => kinds[at]).join("\n")}\n`)),
    fc
      .tuple(fc.nat(logs.length - 1), fc.nat(9000), fc.nat(9000))
      .map(([at, from, length]) => Buffer.from(logs[at].slice(from, from + length))),
  );
  const property = fc.property(fc.array(piece), fc.integer({ min: 200, max: 5000 }), (pieces, plainBytes) => {
    const output = Buffer.concat(pieces);
    const lines = output.filter((byte) => byte === 10).length + (output.length > 0 && output.at(-1) !== 10 ? 1 : 0);
    const { excerpt, failures = 0, suites } = digestOf(output, { plainBytes }, root);
    expect(excerpt).toMatch(new RegExp(`^${lines} lines, ${output.length} bytes`));
    expect(Buffer.byteLength(excerpt)).toBeLessThanOrEqual(failures ? 3700 : Math.min(plainBytes, 3700));
    // The ledger takes only whole numbers that are not negative.
    const numbers = [failures, ...suites.flatMap(({ totals = {} }) => Object.values(totals))];
    expect(numbers.filter((number) => !Number.isSafeInteger(number) || number < 0)).toEqual([]);
    if (failures > 0) return;
    const covered = excerpt
      .split("\n")
      .slice(1)
      .map((line) => {
        const [, from, to] = /^\[lines (\d+)-(\d+) omitted\]$/.exec(line) ?? [];
        return from ? Number(to) - Number(from) + 1 : 1;
      });
    expect(covered.reduce((sum, count) => sum + count, 0)).toBe(lines);
  });
  fc.assert(property, { seed: 3, numRuns: 300 });
});
