import { expect, test } from "vitest";
import { changedSettings, type SettingsChange } from "../../src/config/settings.ts";
import type { Settings } from "../../src/model/loop.ts";

const OPUS = { agent: "claude", model: "opus" };

test.each<[string, Settings, SettingsChange, Settings]>([
  ["no flag changes nothing", { ...OPUS, loop: "spec" }, { model: undefined }, { ...OPUS, loop: "spec" }],
  ["an agent replaces a command", { agentCommand: "aider" }, { agent: "codex" }, { agent: "codex" }],
  ["a command replaces an agent and its model", OPUS, { agentCommand: "aider" }, { agentCommand: "aider" }],
  ["another agent does not get the old one's model", OPUS, { agent: "codex" }, { agent: "codex" }],
  ["the same agent keeps its model", OPUS, { agent: "Claude" }, { agent: "Claude", model: "opus" }],
  ["so does the one that ran by default", { model: "opus" }, { agent: "claude" }, OPUS],
  ["a model alone keeps the agent", OPUS, { model: "sonnet" }, { agent: "claude", model: "sonnet" }],
  ["an agent and a model replace a command", { agentCommand: "aider" }, OPUS, OPUS],
  ["checks replace all the old ones", { checks: ["a", "b"] }, { checks: ["c"] }, { checks: ["c"] }],
  ["a limit leaves the rest", { ...OPUS, maxAttempts: 1 }, { maxAttempts: 5 }, { ...OPUS, maxAttempts: 5 }],
])("%s", (_, stored, change, expected) => {
  expect(changedSettings(stored, change, "claude")).toEqual(expected);
});

test("a model alone is refused for a command, with the fix", () => {
  expect(() => changedSettings({ agentCommand: "aider" }, { model: "opus" }, "aider")).toThrow("add --agent");
});
