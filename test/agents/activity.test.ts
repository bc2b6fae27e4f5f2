import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { ActivityReader, activityInLog } from "../../src/agents/activity-reader.ts";
import { ActivityRecord } from "../../src/agents/activity-record.ts";
import { activityText } from "../../src/agents/activity-text.ts";
import { subjectOf } from "../../src/agents/clis/activity.ts";
import { CLIS } from "../../src/agents/clis/index.ts";
import type { ActivityLine } from "../../src/model/events.ts";
import { PROVIDERS, type Provider } from "../../src/model/loop.ts";
import { Secrets } from "../../src/text/secrets.ts";

const recorded = (name: string) => readFileSync(new URL(`recorded/${name}.jsonl`, import.meta.url), "utf8");
const textsOf = (lines: ActivityLine[]) => lines.map((line) => activityText(line, 200));
const SHELLS = { claude: "Bash", codex: "shell", gemini: "run_shell_command", opencode: "bash", copilot: "bash" };

function read(provider: Provider, printed: string[]): string[] {
  const reader = new ActivityReader(CLIS[provider], "/project");
  return textsOf([...printed.flatMap((line) => reader.read(line)), ...reader.finish()]);
}

describe.each(PROVIDERS)("recorded output of %s", (provider) => {
  const expected = [`→ ${SHELLS[provider]} echo hi > a.txt`, "│ Fixed it."];

  test("shows the tool call and the message once each", () => {
    expect(read(provider, recorded(`${provider}-fixed`).split("\n"))).toEqual(expected);
  });

  test("reads the same from a stored log that does not name the CLI", () => {
    expect(textsOf(activityInLog(recorded(`${provider}-fixed`), "sh"))).toEqual(expected);
  });

  test("shows a refused call as an error", () => {
    expect(read(provider, recorded(`${provider}-401`).split("\n"))).toContainEqual(expect.stringMatching(/^! .*401/));
  });
});

test("a stored log shows each agent that ran, and where it was cut", () => {
  const log = [recorded("opencode-401"), "[… 9 bytes omitted …]\n", recorded("gemini-fixed"), "plain words\n"].join("");
  expect(textsOf(activityInLog(log, "sh"))).toEqual([
    "! The scripted model answers 401.",
    "│ [… 9 bytes omitted …]",
    "→ run_shell_command echo hi > a.txt",
    "│ Fixed it.",
    "│ plain words",
  ]);
});

test("JSON that a custom command printed stays in its transcript", () => {
  expect(textsOf(activityInLog('{"type":"step"}\n', "own"))).toEqual(['│ {"type":"step"}']);
});

test("a message that comes in pieces is shown in whole lines", () => {
  const pieces = ["The key is dummy-", "secret.\nNext", " line"];
  const events = pieces.map((content) => JSON.stringify({ type: "message", role: "assistant", content }));
  expect(read("gemini", events)).toEqual(["│ The key is dummy-secret.", "│ Next line"]);
});

test("a path in the project is shown without the project's folder", () => {
  const item = { type: "file_change", changes: [{ path: "/project/src/a.ts" }, { path: "/project2/b.ts" }] };
  const events = ["item.started", "item.completed"].map((type) => JSON.stringify({ type, item }));
  expect(read("codex", events)).toEqual(["→ edit src/a.ts", "→ edit /project2/b.ts"]);
});

test.each([
  [{ description: "List", command: "ls" }, "ls"],
  [{ content: "long text", file_path: "a.ts" }, "a.ts"],
  [{ path: "src", pattern: "TODO" }, "TODO"],
  [{ limit: 3, topic: "cats" }, "cats"],
  [{ todos: [] }, ""],
  ["*** Begin Patch\n*** Add File: a\n+x\n*** Update File: b\n*** End Patch", "a, b"],
  [null, ""],
])("the subject of the input %j is %j", (input, subject) => expect(subjectOf(input)).toBe(subject));

test.each([
  ["output", "\x1b[31mred\x1b[0m \x1b]0;title\x07\x07\x9b2Jbell", "│ red bell"],
  ["output", "10%\r100%\r", "│ 100%"],
  ["output", "a\u202eb", "│ ab"],
  ["tool", "sh rm x\recho hi\n  ls", "→ sh rm x ⏎ echo hi ⏎ ls"],
  ["output", "dummy-\x1b[1mdeploy\x1b[0m-secret", "│ ***"],
  ["output", `${"x".repeat(25)}dummy-deploy-secret`, `│ ${"x".repeat(25)}***`],
  ["tool", "sh first-secret-line\nsecond-secret-line", "→ sh *** ⏎ ***"],
  ["message", "漢".repeat(20), `│ ${"漢".repeat(9)}…`],
] as const)("the %s %j is shown as %j", (kind, text, shown) => {
  const secrets = new Secrets({ A_TOKEN: "dummy-deploy-secret", B_KEY: "first-secret-line\nsecond-secret-line" }, []);
  expect(activityText({ kind, text }, 30, (plain) => secrets.mask(plain))).toBe(shown);
});

test("the record keeps both ends of a long run, and counts the rest", () => {
  const record = new ActivityRecord();
  for (let batch = 0; batch < 10; batch++) {
    const lines = Array.from({ length: 700 }, (_, at) => ({ kind: "output" as const, text: `${batch * 700 + at}` }));
    record.add({ lines, skippedBytes: 0 });
  }
  const lines = record.text().trimEnd().split("\n");
  expect(lines.slice(999, 1002)).toEqual(["│ 999", "[… 5000 lines left out …]", "│ 6000"]);
  expect(lines.at(-1)).toBe("│ 6999");
});
