import { expect, test } from "vitest";
import { findAgents, refuseUnmetered } from "../../src/agents/find-agent.ts";
import type { AgentSpec } from "../../src/model/loop.ts";
import { scratchFolder } from "../support/scratch.ts";

const codex: AgentSpec = { kind: "cli", provider: "codex" };
const claude: AgentSpec = { kind: "cli", provider: "claude" };

function withOnlyCodex(specs: AgentSpec[], setAt = {}): string[] {
  const bin = scratchFolder({ codex: "#!/bin/sh\n" });
  const agents = findAgents(specs, { PATH: bin }, bin);
  refuseUnmetered(agents, { setAt });
  return agents.map(({ name }) => name);
}

test("with no provider named, the installed one runs", () => {
  expect(withOnlyCodex([{ kind: "cli" }])).toEqual(["codex"]);
});

test("a missing agent is refused only if it has no fallback that can run", () => {
  expect(withOnlyCodex([claude, codex])).toEqual(["claude", "codex"]);
  expect(() => withOnlyCodex([claude])).toThrow("npm install -g @anthropic-ai/claude-code");
});

test("a dollar cap set by hand needs a price for a CLI that reports only tokens", () => {
  const setAt = { usd: ".github/loops/fix.yml:7" };
  expect(() => withOnlyCodex([claude, codex], setAt)).toThrow(/^\.github\/loops\/fix\.yml:7: .*codex.*"price"/);
  expect(withOnlyCodex([{ ...codex, price: { input: 1, output: 2 } }], setAt)).toEqual(["codex"]);
});
