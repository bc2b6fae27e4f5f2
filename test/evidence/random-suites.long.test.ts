// Random suites, flakes, old failures and changes go through the built CLI and the real node:test.
// SUITE_SEEDS=500 runs more of them.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Chance } from "../support/chance.ts";
import { scratchFolder } from "../support/scratch.ts";
import { libraryProject, UNRELATED } from "../support/tested-library.ts";

const SEEDS = Number(process.env.SUITE_SEEDS ?? 24);

/** Each test wants its own value in values.json to be 1. It logs its run, the code's version and whether it passed. */
function testText(name: string, log: string, { unluckyRuns = [] as number[], looksBroken = false, asserts = true }) {
  return `const test = require("node:test"), assert = require("node:assert");
test("${name}", () => {
  const fs = require("fs"), values = require("./values.json");
  const run = fs.readFileSync("${log}", "utf8").split("\\n").filter((line) => line.startsWith("${name} ")).length + 1;
  const value = ${JSON.stringify(unluckyRuns)}.includes(run) ? ${looksBroken ? 0 : -1} : values.${name};
  fs.appendFileSync("${log}", ["${name}", values.version, value === 1].join(" ") + "\\n");
  ${asserts ? "assert.equal(value, 1);" : '[null, "fine"][value].length;'}
});\n`;
}

function storyOf(seed: number) {
  const chance = new Chance(seed);
  const log = `${scratchFolder({ log: "" })}/log`;
  const [before, after]: Record<string, unknown>[] = [{ version: "old" }, { version: "new" }];
  const files: Record<string, string> = {};
  for (let at = chance.between(2, 4); at > 0; at--) {
    const name = `old${at}`;
    const kind = chance.oneOf(["green", "green", "red", "flaky once", "flaky"]);
    before[name] = kind === "red" ? 0 : 1;
    after[name] = chance.happens({ red: 0.4, "flaky once": 0.5 }[kind] ?? 0.15)
      ? 1 - Number(before[name])
      : before[name];
    // One unlucky run can look exactly like the broken test. Two such runs on the base could not be told from a real failure.
    const unluckyRuns = {
      "flaky once": [chance.oneOf([1, 1, 1, 2, 3])],
      flaky: [1, 2, 3, 4, 5, 6].filter(() => chance.happens(0.3)),
    }[kind];
    files[`${name}.test.js`] = testText(name, log, { unluckyRuns, looksBroken: kind === "flaky once" });
  }
  const added = chance.oneOf(["none", "real", "real", "passes anyway", "asserts nothing", "fails"]);
  Object.assign(before, { added: added === "passes anyway" ? 1 : 0 });
  Object.assign(after, { added: added === "fails" ? 0 : 1 });
  const script = [
    `echo '${JSON.stringify(after)}' > values.json`,
    added !== "none" &&
      `cat > added.test.js <<'END'\n${testText("added", log, { asserts: added !== "asserts nothing" })}END`,
    chance.happens(0.4) && UNRELATED,
    chance.happens(0.2) && "exit 1",
  ];
  const loop = { limits: { attempts: 2 }, tests: { known_failures: chance.oneOf(["ask", "tolerate"]) } };
  const broken = Object.keys(before).filter((name) =>
    name === "added" ? added === "fails" : before[name] === 1 && after[name] === 0,
  );
  const steps = { "1.1": script.filter(Boolean).join("\n"), "*": "true" };
  return { log, broken, added, ...libraryProject(steps, loop, { ...files, "values.json": JSON.stringify(before) }) };
}

test("a broken test never passes, and proof is always a test that failed on the old code", {
  timeout: SEEDS * 30_000,
}, async () => {
  const seen = new Set<string>();
  for (let seed = 1; seed <= SEEDS; seed++) {
    const { run, project, log, broken, added } = storyOf(seed);
    const first = await run();
    // A person who approves is told that only known failures are left, so that must not pass a broken test either.
    const isOffered =
      first.stderr.includes("To accept this") && !/pass only with|missing or skipped/.test(first.reason);
    const { outcome, evidence } = isOffered ? await project.json("resume", "--approve") : first;
    const story = `seed ${seed}\n${first.stderr}`;

    if (broken.length > 0) expect(outcome, story).not.toBe("passed");
    if (evidence.grade === "proven") {
      const lines = readFileSync(log, "utf8").split("\n");
      expect(evidence.tests, story).not.toEqual([]);
      for (const name of evidence.tests) {
        // An old test may fail once by bad luck, so it takes two failures.
        const failures = lines.filter((line) => line === `${name} old false`);
        expect(failures.length, story).toBeGreaterThan(name === "added" ? 0 : 1);
        expect(lines, story).toContain(`${name} new true`);
      }
      if (added !== "real") expect(evidence.tests, story).not.toContain("added");
    }
    if (broken.length > 0) seen.add("broken");
    if (outcome === "passed") seen.add(evidence.grade);
    for (const list of ["known_failures", "flaky"])
      if (outcome === "passed" && evidence[list].length > 0) seen.add(list);
  }
  // Otherwise the seeds would have shown nothing.
  expect([...seen].sort()).toEqual(["broken", "flaky", "known_failures", "proven", "unproven"]);
});
