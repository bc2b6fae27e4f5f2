import { describe, expect, test } from "vitest";
import type { CheckRun } from "../../src/checks/run-check.ts";
import { RunHistory } from "../../src/checks/run-history.ts";
import { findProof } from "../../src/evidence/proof.ts";
import { countingRun, namelessRun, newTestFile, runOf, unloaded, unparsedFile } from "./runs.ts";

type Runs = CheckRun | CheckRun[];

interface Story {
  head: Runs;
  changed?: ReturnType<typeof newTestFile>[];
  /** The runs so far, each with its tree. */
  before?: [string, Runs][];
  /** What each further run on a tree gives. A run that is not listed here fails the test. */
  next?: Partial<Record<"base" | "alone" | "whole", Runs[]>>;
  missesAFile?: boolean;
  /** The run of the changed tests alone on the new code. */
  aloneOnHead?: CheckRun;
  removed?: string[];
}

async function search({ head, changed = [], before = [], next = {}, removed = [], ...story }: Story) {
  const { missesAFile = false, aloneOnHead = runOf({ multiplies: true }) } = story;
  const alone = { tree: "alone", missesAFile: () => missesAFile, runWithTheChange: async () => [aloneOnHead] };
  const history = new RunHistory();
  history.base = "base";
  for (const [tree, runs] of before) history.add(tree, [runs].flat());
  const ran: string[] = [];
  const proof = await findProof({
    ...{ head: [head].flat(), changed, removed, history, base: "base", earlier: ["start", "attempt"] },
    withNewTests: changed.length > 0 ? "whole" : undefined,
    newTestsAlone: async () => (next.alone ? alone : undefined),
    async run(tree, names) {
      const given = next[tree]?.shift();
      if (!given) throw new Error(`an unexpected run on ${tree}`);
      const runs = [given].flat().filter(({ name }) => names.includes(name));
      ran.push(tree);
      history.add(tree, runs);
      return runs;
    },
  });
  return { proof: proof && `${proof.provenBy}: ${proof.tests.join(", ")}`, ran, flaky: [...history.flaky] };
}

describe("a new test", () => {
  const head = runOf({ adds: true, multiplies: true });
  const changed = [newTestFile("mul.test.js", "multiplies")];

  test("proves the change with one run of its file alone", async () => {
    const found = await search({ head, changed, next: { alone: [runOf({ multiplies: "no mul" })] } });
    expect(found).toMatchObject({ proof: "new-tests: multiplies", ran: ["alone"] });
  });

  test("proves nothing if it passes on the old code, and the whole suite is not tried", async () => {
    const found = await search({ head, changed, next: { alone: [runOf({ multiplies: true })] } });
    expect(found).toMatchObject({ proof: undefined, ran: ["alone"] });
  });

  test("is not even run if it asserts nothing", async () => {
    expect(await search({ head, changed: [newTestFile("mul.test.js", "multiplies?")] })).toMatchObject({
      proof: undefined,
    });
  });

  test("that asserts nothing is no proof beside one that asserts and passes", async () => {
    const files = [newTestFile("mul.test.js", "multiplies?", "adds")];
    const next = { alone: [runOf({ multiplies: "no mul", adds: true })] };
    expect((await search({ head, changed: files, next })).proof).toBeUndefined();
  });

  test("that is skipped on the head is no proof", async () => {
    const next = { whole: [runOf({ multiplies: "no mul" })] };
    expect((await search({ head: runOf({ adds: true, multiplies: null }), changed, next })).proof).toBeUndefined();
  });

  test("that only does not load is said to", async () => {
    const found = await search({ head, changed, next: { alone: [unloaded("mul.test.js")] } });
    expect(found.proof).toBe("unloaded-tests: multiplies");
  });

  test.each([
    ["fails", runOf({ multiplies: "no such format" })],
    ["does not load", unloaded("mul.test.js")],
  ])("that %s on any code without the other files is tried with them", async (_, aloneOnHead) => {
    const next = { alone: [aloneOnHead], whole: [runOf({ adds: true, multiplies: true })] };
    expect(await search({ head, changed, next, aloneOnHead })).toMatchObject({
      proof: undefined,
      ran: ["alone", "whole"],
    });
  });

  test("is proof though it misses a coverage threshold when it runs alone", async () => {
    const aloneOnHead = runOf({ multiplies: true }, {}, { missesCoverage: true });
    const next = { alone: [runOf({ multiplies: "no mul" })] };
    expect((await search({ head, changed, next, aloneOnHead })).proof).toBe("new-tests: multiplies");
  });

  test.each([
    ["a package that is missing", unloaded("example.com/shop/mul [setup failed]"), "unloaded-tests"],
    ["a crash", unloaded("TestMul did not finish"), "new-tests"],
    ["an endless loop", namelessRun(false, { note: "timed out after 10m" }), "new-tests"],
  ])("is proof if the old code does not get through it, after %s", async (_, run, how) => {
    expect((await search({ head, changed, next: { alone: [run] } })).proof).toBe(`${how}: multiplies`);
  });

  test("is not proven by one crash of the whole suite", async () => {
    const next = { whole: [unloaded("TestAdd did not finish"), runOf({ adds: true, multiplies: true })] };
    expect((await search({ head, changed, next })).proof).toBeUndefined();
  });

  test("may be a new case file for a test that was left out", async () => {
    const failing = () => runOf({ adds: true, multiplies: "no mul" });
    const next = { alone: [runOf({})], whole: [failing(), failing()] };
    expect((await search({ head, changed: [unparsedFile("testdata/mul.txt")], next })).proof).toBe(
      "new-tests: multiplies",
    );
  });

  test("runs with the whole suite if the command misses a file that was left out", async () => {
    const next = { alone: [unloaded("mul.test.js")], whole: [runOf({ adds: true, multiplies: true })] };
    expect(await search({ head, changed, next, missesAFile: true })).toMatchObject({
      proof: undefined,
      ran: ["alone", "whole"],
    });
  });

  test("is not proven by an old test that was unlucky in that run", async () => {
    const next = { whole: [runOf({ adds: "timeout", multiplies: true }), runOf({ adds: true, multiplies: true })] };
    expect(await search({ head, changed, next })).toMatchObject({ proof: undefined, flaky: ["adds"] });
  });

  test("is not proven by another check's failure", async () => {
    const layout = (passes: boolean) => namelessRun(passes, { name: "layout" });
    const next = { whole: [[runOf({ adds: true, multiplies: true }), layout(false)]] };
    expect((await search({ head: [head, layout(true)], changed, next })).proof).toBeUndefined();
  });

  test("is found where the runner names only failures", async () => {
    const next = { alone: [countingRun({ "mul.test.js > multiplies": "no mul" })] };
    expect((await search({ head: countingRun({ a: true, b: true }), changed, next })).proof).toBe(
      "new-tests: mul.test.js > multiplies",
    );
  });

  test("in a language that is not parsed must fail twice", async () => {
    const next = { alone: [runOf({ multiplies: "no mul" }), runOf({ multiplies: "no mul" })] };
    const found = await search({ head, changed: [unparsedFile("tests/MulTest.php")], next });
    expect(found).toMatchObject({ proof: "new-tests: multiplies", ran: ["alone", "alone"] });
  });

  test.each([
    [false, "new-tests: tests/mul.sh"],
    [true, undefined],
  ])("in a check that names no tests must fail twice (the second run passes: %s)", async (second, proof) => {
    const next = { whole: [namelessRun(false), namelessRun(second)] };
    expect((await search({ head: namelessRun(true), changed: [unparsedFile("tests/mul.sh")], next })).proof).toBe(
      proof,
    );
  });
});

describe("an old test that passes now", () => {
  const [red, green] = [() => runOf({ adds: "1 !== 3", other: true }), () => runOf({ adds: true, other: true })];

  test("runs on the base once more", async () => {
    const found = await search({ head: green(), before: [["base", red()]], next: { base: [red()] } });
    expect(found).toMatchObject({ proof: "old-tests: adds", ran: ["base"] });
  });

  test("needs no run if an earlier attempt failed it too", async () => {
    const before: Story["before"] = [
      ["base", red()],
      ["attempt", red()],
    ];
    expect(await search({ head: green(), before })).toMatchObject({ proof: "old-tests: adds", ran: [] });
  });

  test("is flaky, and no proof, if it passes on the base the second time", async () => {
    const found = await search({ head: green(), before: [["base", red()]], next: { base: [green()] } });
    expect(found).toMatchObject({ proof: undefined, flaky: ["adds"] });
  });

  test("is no proof if only attempts failed it", async () => {
    const before: Story["before"] = [
      ["base", green()],
      ["attempt", red()],
      ["attempt", red()],
    ];
    expect((await search({ head: green(), before })).proof).toBeUndefined();
  });

  test("is no proof if the base has mended it since the task began", async () => {
    const before: Story["before"] = [
      ["start", red()],
      ["attempt", red()],
    ];
    expect((await search({ head: green(), before, next: { base: [green()] } })).proof).toBeUndefined();
  });

  test("is no proof if it is gone", async () => {
    const before: Story["before"] = [
      ["base", red()],
      ["base", red()],
    ];
    expect((await search({ head: runOf({ other: true }), before })).proof).toBeUndefined();
  });

  test.each([
    ["mended", { adds: true, other: true }, {}, "old-tests: adds"],
    ["skipped", { adds: null, other: true }, {}, undefined],
    [
      "skipped beside a new test",
      { adds: null, other: true, b: true },
      { changed: [newTestFile("a.test.js", "adds?")] },
      undefined,
    ],
    ["replaced by a new test", { other: true, b: true }, { removed: ["adds"] }, undefined],
  ])("where passes are only counted, may have been %s", async (_, outcomes, more, proof) => {
    const before: Story["before"] = [1, 2].map(() => ["base", countingRun({ adds: "1 !== 3", other: true })]);
    expect((await search({ head: countingRun(outcomes), before, ...more })).proof).toBe(proof);
  });

  test("counts without the test that only groups it", async () => {
    const failing = () => runOf({ TestAdd: "", "TestAdd/zero": "1 !== 3" });
    const head = runOf({ TestAdd: true, "TestAdd/zero": true });
    expect(
      (
        await search({
          head,
          before: [
            ["base", failing()],
            ["base", failing()],
          ],
        })
      ).proof,
    ).toBe("old-tests: TestAdd/zero");
  });
});

describe("a whole check", () => {
  const twice: Story["before"] = [
    ["base", namelessRun(false)],
    ["base", namelessRun(false)],
  ];

  test("that names no tests proves by failing twice", async () => {
    const story = { head: namelessRun(true), before: twice.slice(1), next: { base: [namelessRun(false)] } };
    expect((await search(story)).proof).toBe("checks: test");
  });

  test("that did not compile proves the change once its old tests run", async () => {
    expect((await search({ head: runOf({ adds: true }), before: twice })).proof).toBe("checks: test");
  });

  test("that only missed the new test's file proves nothing", async () => {
    const story = { head: runOf({ divides: true }), before: twice, changed: [newTestFile("div.test.js", "divides?")] };
    expect((await search(story)).proof).toBeUndefined();
  });

  test("that is optional proves nothing", async () => {
    expect((await search({ head: namelessRun(true, { required: false }), before: twice })).proof).toBeUndefined();
  });
});
