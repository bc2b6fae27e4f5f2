import { expect, test } from "vitest";
import { readRefusal } from "../../src/git/refusal.ts";

const rejected = (reason: string) => `To origin\n!\tabc:refs/heads/x\t${reason}\nDone\n`;

test.each([
  [
    "workflows",
    "[remote rejected] (refusing to allow a GitHub App to create or update workflow `.github/workflows/ci.yml` without `workflows` permission)",
  ],
  [
    "workflows",
    "[remote rejected] (refusing to allow a Personal Access Token to create or update workflow `.github/workflows/ci.yml` without `workflow` scope)",
  ],
  [
    "timeout",
    "[remote rejected] (Unable to determine if workflow can be created or updated due to timeout; `workflows` scope may be required.)",
  ],
  ["rule", "[remote rejected] (push declined due to repository rule violations)"],
  ["stale", "[rejected] (stale info)"],
])("the cause is %s for %s", (cause, reason) => {
  expect(readRefusal(rejected(reason), "")).toEqual({ cause, text: reason, secrets: [] });
});

test("a push that never reached the refs has git's words", () => {
  expect(readRefusal("", "fatal: unable to access the host\n")).toMatchObject({
    cause: "connection",
    text: "unable to access the host",
  });
});

test("push protection names each place, however long its message is", () => {
  const said = [
    "- GITHUB PUSH PROTECTION",
    "    - Push cannot contain secrets",
    "x".repeat(1000),
    "       locations:",
    "         - commit: 8728dbe67",
    "           path: attempts/1.1/test.log:4",
    "         - commit: 03d69e5d3",
    "           path: a folder/b:c.txt:12",
  ];
  const stderr = said.map((line) => `remote: ${line}        \n`).join("");
  expect(readRefusal(rejected("[remote rejected] (push declined)"), stderr)).toMatchObject({
    cause: "secret",
    secrets: [
      { commit: "8728dbe67", path: "attempts/1.1/test.log", line: 4 },
      { commit: "03d69e5d3", path: "a folder/b:c.txt", line: 12 },
    ],
  });
});
