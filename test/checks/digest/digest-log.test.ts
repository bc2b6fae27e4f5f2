import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gunzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { minimistFiles, offlineEnvironment, upstreamFix } from "../../../demo/minimist-project.ts";
import { type DigestOptions, digestLog } from "../../../src/checks/digest/digest-log.ts";
import { scratchFolder, writeFiles } from "../../support/scratch.ts";
import { expectDigest } from "./expect-digest.ts";
import { projects } from "./projects.ts";

const recording = (name: string) => new URL(`logs/${name}.gz`, import.meta.url);
const recorded = (name: string) => gunzipSync(readFileSync(recording(name))).toString();

function digestOf(output: string | Buffer, options: Partial<DigestOptions> = {}, root = scratchFolder()) {
  writeFileSync(join(root, "log"), output);
  return digestLog(join(root, "log"), { failed: true, cwd: root, root, ...options });
}

test.for(Object.entries(projects))("finds the one failure amid 2,000 recorded lines: %s", ([name, project]) => {
  const root = scratchFolder(project.files);
  const here = (file: string) => recorded(file).replaceAll("/scratch/project", root);
  writeFiles(root, { log: here(`${name}.log`) });
  if (existsSync(recording(`${name}.xml`))) writeFiles(root, { "report.xml": here(`${name}.xml`) });
  expectDigest(project, { root, log: join(root, "log") });
});

test("shows all 5 of minimist's failures, and the same tests once they are fixed", () => {
  const root = scratchFolder(minimistFiles());
  const env = offlineEnvironment(dirname(process.execPath));
  const run = () => spawnSync("tape", ["test/*.js"], { cwd: root, env, encoding: "utf8" }).stdout;
  const log = run();
  const before = digestOf(log, {}, root);
  expect(before.failures).toBe(5);
  expect(before.findings).toHaveLength(5);
  expect(before.excerpt.match(/^not ok /gm)).toHaveLength(5);
  expect(before.excerpt.match(/^ +actual:/gm)).toHaveLength(5);
  expect(before.excerpt).toContain("# fail  5");
  expect(digestOf(run(), {}, root).signature).toBe(before.signature);
  writeFiles(root, { "index.js": upstreamFix() });
  expect(before.census?.count).toBeGreaterThan(40);
  expect(digestOf(run(), { failed: false }, root)).toMatchObject({ excerpt: "", census: before.census });
});

test("reads several formats in one log", () => {
  const digest = digestOf(["tsc", "jest", "pytest", "cargo"].map((name) => recorded(`${name}.log`)).join(""));
  for (const text of ["4 failing", "TS2322", "Received: 41", "41 == 42", "left: 41"]) {
    expect(digest.excerpt).toContain(text);
  }
  expect(digest.census).toEqual({ count: 903 });
});

test("says how many failures did not fit", () => {
  const { excerpt } = digestOf(recorded("tsc.log").repeat(400));
  const more = Number(/\[and (\d+) more failing\]$/.exec(excerpt)?.[1]);
  expect(more + (excerpt.match(/TS2322/g)?.length ?? 0)).toBe(400);
});

test("gives the ends and the error of an unknown format in 440 bytes", () => {
  const lines = Array.from({ length: 300 }, (_, n) => (n === 150 ? "fatal: no disk" : `step ${n + 1}`));
  const digest = digestOf(lines.join("\n"), { plainBytes: 440 });
  expect(digest.excerpt).toMatch(
    /^300 lines, \d+ bytes\nstep 1\n.*-150 omitted\]\nfatal: no disk\n\[lines 152-.*300$/s,
  );
  expect(Buffer.byteLength(digest.excerpt)).toBeLessThanOrEqual(440);
  expect(digest.failures).toBeUndefined();
});

test("falls back to the log, and says so, when the JUnit file is of no use", () => {
  const folder = scratchFolder({
    cut: recorded("pytest-junit.xml").slice(0, 5000),
    entity: '<!DOCTYPE a [<!ENTITY e "x">]><testsuite><testcase name="&e;"/></testsuite>',
    large: "",
    good: recorded("pytest-junit.xml"),
  });
  truncateSync(join(folder, "large"), 40 * 2 ** 20);
  symlinkSync(join(folder, "good"), join(folder, "link"));
  const problems = { cut: "broken", entity: "broken", large: "over 32 MiB", link: "not a plain", absent: "missing" };
  for (const [name, problem] of Object.entries(problems)) {
    const digest = digestOf(recorded("pytest.log"), { junit: [join(folder, name)] });
    expect(digest.excerpt).toContain(`JUnit file ${name} is ${problem}`);
    expect(digest.excerpt).toContain("assert 41 == 42");
    expect(digest.census).toEqual({ count: 301 });
  }
  expect(digestOf("", { junit: [] }).excerpt).toContain("no JUnit file was found");
});

test("the signature ignores times, temporary paths, pids and addresses, but no other number", () => {
  const sign = (n: number, got: number) =>
    digestOf(`10:0${n}:11 pid ${n}7 /tmp/a${n}/x 0x7ffe12a${n} took ${n}.5ms: got ${got}`).signature;
  expect(sign(1, 41)).toBe(sign(2, 41));
  expect(sign(1, 41)).not.toBe(sign(1, 43));
});

test("any output gives exact totals, within the bound, with every line shown or named as omitted", () => {
  const root = scratchFolder();
  const realLines = Object.keys(projects).flatMap((name) => recorded(`${name}.log`).split("\n").slice(1000, -1001));
  const kinds = [...new Map(realLines.map((line) => [line.replace(/\d+/g, ""), line])).values()];
  const piece = fc.oneof(
    fc.uint8Array({ maxLength: 3000, size: "max" }),
    fc.array(fc.constantFrom(...kinds), { size: "medium" }).map((lines) => Buffer.from(`${lines.join("\n")}\n`)),
  );
  const property = fc.property(fc.array(piece), fc.integer({ min: 200, max: 5000 }), (pieces, plainBytes) => {
    const output = Buffer.concat(pieces);
    const lines = output.filter((byte) => byte === 10).length + (output.length > 0 && output.at(-1) !== 10 ? 1 : 0);
    const { excerpt, failures } = digestOf(output, { plainBytes }, root);
    expect(excerpt).toMatch(new RegExp(`^${lines} lines, ${output.length} bytes`));
    expect(Buffer.byteLength(excerpt)).toBeLessThanOrEqual(failures ? 3700 : Math.min(plainBytes, 3700));
    const covered = excerpt
      .split("\n")
      .slice(1)
      .filter((line) => !/^\[and \d+ more/.test(line))
      .map((line) => {
        const [, from, to] = /^\[lines (\d+)-(\d+) omitted\]$/.exec(line) ?? [];
        return from ? Number(to) - Number(from) + 1 : 1;
      });
    expect(covered.reduce((sum, count) => sum + count, 0)).toBe(lines);
  });
  fc.assert(property, { seed: 3, numRuns: 150 });
});
