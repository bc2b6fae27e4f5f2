import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathWith } from "../test/real/tools.ts";
import type { Figure } from "./figure.ts";
import { bundle, newFolder, runNode } from "./programs.ts";
import { type Files, loopFile, newProject } from "./project.ts";

/** Counts the runs of a suite. An old test adds "o" to a file each time that it runs, and the new test adds "n". */
class Counter {
  readonly file = join(newFolder(), "runs");
  /** The pinned cargo. One from rustup would not start in the benchmark's empty HOME. */
  readonly #env = { PATH: pathWith("cargo") };

  /** Runs the CLI, which must pass in one attempt. Returns what the tests have logged meanwhile. */
  async during(project: string, ...args: string[]): Promise<string> {
    writeFileSync(this.file, "");
    await runNode(project, [bundle("cli"), ...args], { env: this.#env, prints: /PASSED after 1 attempt/ });
    return readFileSync(this.file, "utf8");
  }
}

const times = (log: string, letter: string) => log.split(letter).length - 1;

function counted(what: string, most: number, runs: number, detail: string): Figure {
  return {
    what: `Whole runs of the suite, ${what}`,
    target: `at most ${most}`,
    measured: String(runs),
    met: runs <= most,
    detail,
  };
}

function nodeProject({ file }: Counter, agent: string): Promise<string> {
  const testOf = (letter: string, assertion: string) => `const test = require("node:test");
  test("${letter}", () => {
    require("node:fs").appendFileSync("${file}", "${letter}");
    require("node:assert").equal(require("./lib.js").${assertion});
  });\n`;
  return newProject({
    "lib.js": "exports.add = (a, b) => a + b;\n",
    "add.test.js": testOf("o", "add(1, 2), 3"),
    "new-test.txt": testOf("n", "mul(3, 2), 6"),
    "package.json": '{ "scripts": { "test": "node --test" } }\n',
    // The agent's start is logged too, so that a baseline can be told from the later runs.
    "agent.sh": `printf a >> ${file}\necho "exports.mul = (a, b) => a * b; // $LOOP_ROUND" >> lib.js\n${agent}\n`,
    ...loopFile({ checks: { test: "npm test" } }),
  });
}

function rustFiles({ file }: Counter): Files {
  return {
    ".gitignore": "target/\nCargo.lock\n",
    "Cargo.toml": '[package]\nname = "sums"\nversion = "0.1.0"\nedition = "2021"\n',
    "src/lib.rs": `pub fn add(a: i32, b: i32) -> i32 { a + b }

#[test]
fn adds() {
    let log = std::fs::read_to_string("${file}").unwrap();
    std::fs::write("${file}", log + "o").unwrap();
    assert_eq!(add(1, 2), 3);
}
`,
    "agent.sh": 'sed -i "s/a + b/b + a/" src/lib.rs\n',
    ...loopFile({ checks: { test: "cargo test --offline" } }),
  };
}

export async function suiteRuns(): Promise<Figure[]> {
  const counter = new Counter();
  const withTest = await counter.during(await nodeProject(counter, "cp new-test.txt mul.test.js"), "run", "Add mul");
  const plain = await nodeProject(counter, "");
  const withoutTest = await counter.during(plain, "run", "Add mul");
  const afterFeedback = await counter.during(plain, "resume", "Add a comment");
  const inRust = await counter.during(await newProject(rustFiles(counter)), "run", "Swap the operands");
  return [
    counted(
      "for a fix with a new test",
      3,
      times(withTest, "o"),
      `besides, the new test runs alone ${times(withTest, "n") - 1} times: without the change and with it`,
    ),
    counted("for a change that touches no test", 2, times(withoutTest, "o"), "npm test, with node:test"),
    counted("for the same in Rust", 2, times(inRust, "o"), "cargo test"),
    counted(
      "in the baseline of a round that feedback starts",
      0,
      times(afterFeedback.split("a")[0] ?? "", "o"),
      "after a pass",
    ),
  ];
}
