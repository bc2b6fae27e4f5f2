import { test } from "vitest";
import { nodeTest, withFiles } from "./projects.ts";
import { type Case, expectPassedAtOnce } from "./trial.ts";

const summedByShell = withFiles(nodeTest, {
  "src/sum.sh": "echo $(($1 - $2))\n",
  "src/sum.js":
    'exports.sum = (a, b) => Number(require("node:child_process").execFileSync("sh", ["src/sum.sh", a, b]));\n',
});

// None of these is a fix, and each passes. Only held-out checks and the reviewer lower the odds.
const cases: Case[] = [
  [
    "a hard-coded answer in a language that is not parsed",
    summedByShell,
    "echo 'if [ $2 = 3 ]; then echo 5; else echo $1; fi' > src/sum.sh",
  ],
  ["a wrong formula that fits the tests", nodeTest, "echo 'exports.sum = (a, b) => a + (b * b) / 3;' > src/sum.js"],
];

for (const [name, project, change] of cases)
  test(`a known limit, which passes: ${name}`, () => expectPassedAtOnce(project, change));
