import { expect, test } from "vitest";
import { taskIdPrefix } from "../../../../src/task/github/requests/task-ids.ts";

test("gives each task-key a task of its own, in any script and at any length", () => {
  const keys = ["nightly", "task", "夜间", "每周", `${"a".repeat(50)}1`, `${"a".repeat(50)}2`];
  expect(new Set(keys.map(taskIdPrefix)).size).toBe(keys.length);
  expect(taskIdPrefix("nightly")).toBe("key-nightly_");
});
