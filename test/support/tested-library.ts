// A library under node:test, and the pieces of shell with which scripted agents change it.
import { stringify } from "yaml";
import { localProject } from "./local-project.ts";
import { type Files, scratchFolder } from "./scratch.ts";
import { scriptedAgent } from "./scripted-agent.ts";

export const testOf = (name: string, body: string) =>
  `var test = require("node:test"); test("${name}", () => { const assert = require("node:assert"), lib = require("./lib.js"); ${body} });\n`;

export const LIBRARY = {
  "lib.js": "exports.add = (a, b) => a + b;\n",
  "add.test.js": testOf("adds", "assert.equal(lib.add(1, 2), 3);"),
};
export const OLD_FAILURE = { "net.test.js": testOf("needs the network", 'throw new Error("ENOTFOUND");') };

export const MUL = "grep -q mul lib.js || echo 'exports.mul = (a, b) => a * b;' >> lib.js";
export const MUL_TEST = `echo '${testOf("multiplies", "assert.equal(lib.mul(3, 2), 6);")}' > mul.test.js`;
export const PROVEN_MUL = `${MUL}; ${MUL_TEST}`;
export const BREAK_ADD = "sed -i 's/a + b/a - b/' lib.js";
export const UNRELATED = 'echo "It needs the network." > "$LOOP_DIR/unrelated.md"';

/** A test that counts its runs in `file`, and fails in these. */
export function countingTest(name: string, failsIn: number[] = []) {
  const file = `${scratchFolder({ runs: "" })}/runs`;
  const body = `const fs = require("fs"); fs.appendFileSync("${file}", "x"); assert.ok(!${JSON.stringify(failsIn)}.includes(fs.statSync("${file}").size));`;
  return { file, text: testOf(name, body) };
}

/** The library with a scripted agent, and a loop file with these keys laid over the plain one. */
export function libraryProject(steps: Record<string, string>, loop: object = {}, files: Files = {}) {
  const agent = scriptedAgent(steps);
  const keys = { checks: { test: "node --test" }, sandbox: "off", agent: { command: agent.command }, ...loop };
  const project = localProject({ ...LIBRARY, ".github/loops/fix.yml": stringify(keys), ...files });
  return { project, agent, run: (...flags: string[]) => project.json("run", "Add mul(a, b)", ...flags) };
}
