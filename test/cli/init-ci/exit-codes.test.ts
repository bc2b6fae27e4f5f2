import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { scratchFolder } from "../../support/scratch.ts";
import { readSteps } from "./read.ts";

const files = { Makefile: "lint:\n\tfalse\ntest:\n\ttrue\n", "words.txt": "b\na\n", "fail.sh": "exit 3\n" };

function passes(flags: string[], script: string, env: object = {}): boolean {
  const options = { cwd: scratchFolder(files), env: { PATH: "/usr/bin:/bin", ...env } };
  return spawnSync("bash", [...flags, "-c", script], options).status === 0;
}

test.each<[string, boolean, object?]>([
  ['if ! make lint; then echo "failed=true" >> "$GITHUB_OUTPUT"; exit 1; fi', false],
  ['make lint | tee -a "$GITHUB_OUTPUT"', false, { shell: "bash" }],
  ['make test >> "$GITHUB_STEP_SUMMARY"', true],
  ["find . -name '*.sh' -exec sh {} +", false],
  ["sort -c words.txt", false],
  ["awk '/a/ { exit 1 }' words.txt", false],
  ['eval "make lint"', false],
  ["make lint &\nwait $!", false],
  ["result=$(sh fail.sh)\necho $result", false],
  ["ls dist/index.js", false, { name: "Check that the bundle exists" }],
  ["grep TODO words.txt && exit 1\necho clean", true],
  ["make test && exit 0\necho broken; exit 1", true],
  ["set +e\nmake lint\nexit 0", true],
  ['n=$(grep TODO words.txt | wc -l)\ntest "$n" -eq 0', true],
  ["seq 1000000 | head -1 | grep 1", true],
])("the check for %j passes exactly if CI's step does", async (run, isGreen, keys = {}) => {
  const { checks } = await readSteps([{ run, ...keys }], {}, files);
  const runner = { GITHUB_OUTPUT: "output", GITHUB_STEP_SUMMARY: "summary" };

  expect(passes("shell" in keys ? ["-eo", "pipefail"] : ["-e"], run, runner)).toBe(isGreen);
  expect(checks.map((check) => passes(["-eo", "pipefail"], check))).toEqual([isGreen]);
});

test("a step that could fail but seems only to print is named", async () => {
  const read = await readSteps(["node --version", "ls -l dist"]);
  expect(read).toMatchObject({ checks: [], notNeeded: ["ls -l dist: it only prints something"] });
});
