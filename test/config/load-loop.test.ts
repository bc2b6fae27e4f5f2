import { describe, expect, it } from "vitest";
import * as z from "zod";
import { loadLoop } from "../../src/config/load-loop.ts";
import { loopFileSchema } from "../../src/config/schema.ts";
import { parseCount } from "../../src/config/settings.ts";
import { UsageError } from "../../src/model/errors.ts";
import type { Settings } from "../../src/model/loop.ts";
import { type Contents, projectOf } from "./project-of.ts";

const FIX = ".github/loops/fix.yml";
const load = (contents: Contents, settings: Settings = {}) => loadLoop(projectOf(contents), settings);
const loadFile = (text: string | Buffer, settings: Settings = {}) => load({ [FIX]: text, "go.mod": "" }, settings);

async function refusal(loading: Promise<unknown>): Promise<string> {
  const error: any = await loading.catch((thrown) => thrown);
  expect(error).toBeInstanceOf(UsageError);
  expect(error.message).not.toContain("\n");
  return error.message;
}

describe("a loop file", () => {
  const text = "agent: claude\r\nchecks:\r\n  test: echo é\r\n";
  it.each([
    ["CRLF", Buffer.from(text)],
    ["a BOM", Buffer.from(`\ufeff${text}`)],
    ["UTF-16LE", Buffer.from(`\ufeff${text}`, "utf16le")],
    ["UTF-16BE", Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
    ["UTF-16 and no BOM", Buffer.from(text, "utf16le")],
    ["UTF-16BE and no BOM", Buffer.from(text, "utf16le").swap16()],
    ["Windows-1252", Buffer.from(text, "latin1")],
    ["CR alone", Buffer.from(text.replaceAll("\n", ""))],
  ])("saved with %s loads, with the defaults", async (_, bytes) => {
    expect(await loadFile(bytes)).toMatchObject({
      name: "fix",
      agent: { kind: "cli", provider: "claude" },
      checks: [{ name: "test", run: "echo é", required: true, timeoutMs: 1_800_000 }],
      limits: { attempts: 3, attemptMs: 1_200_000, roundMs: 18_000_000 },
    });
  });

  it.each<[string, object]>([
    ["", { checks: [{ run: "go test ./..." }] }],
    ["# nothing yet\nlimits:\n", { limits: { attempts: 3 } }],
    ["Goal-State: Done\nLIMITS: { attemptTime: 90s }", { goal: "Done", limits: { attemptMs: 90_000 } }],
    ["limits: { round_time: 1h30m, attempts: '5' }", { limits: { roundMs: 5_400_000, attempts: 5 } }],
    [
      "checks: { Unit-Tests: { RUN: a, Timeout: 10 minutes } }",
      { checks: [{ name: "Unit-Tests", timeoutMs: 600_000 }] },
    ],
    ["checks: [{ run: a, required: no }, { Run: b, required: Yes }]", { checks: [{ required: false }, { name: "b" }] }],
    ["checks: npm run lint\nsetup: npm ci", { checks: [{ name: "lint" }], setup: "npm ci" }],
    [
      "checks: { a: &a { run: x, timeout: 1s }, b: { <<: *a, run: y } }",
      { checks: [{}, { run: "y", timeoutMs: 1000 }] },
    ],
    ["agent: { model: sonnet, version: 2.10 }", { agent: { model: "sonnet", version: "2.10" } }],
    [`agent: { command: "sh -c 'a && b'" }`, { agent: { argv: ["sh", "-c", "a && b"] } }],
  ])("%j loads", async (text, expected) => {
    expect(await loadFile(text)).toMatchObject(expected);
  });

  it.each([
    ["limits:\n  attemps: 3", '2: unknown key "attemps"; did you mean "attempts"?'],
    ["attempts: 3", '1: unknown key "attempts"; it belongs under "limits"'],
    ["checks:\n  - a\n  - run: b\n    timout: 1s", '4: unknown key "timout"; did you mean "timeout"?'],
    ["goal_state: a\nGoal-State: b", '2: "Goal-State" repeats "goal_state"'],
    ["checks:\n  test: a\n  Test: b", '3: "Test" repeats "test"'],
    ["checks:\n  ../up: a", "2: expected a name of"],
    ["checks:\n  __proto__: a", "2: expected a name of"],
    [
      "checks:\n  lint: true",
      '2: checks.lint: expected a command such as "npm test", or { run: npm test, timeout: 10m }, not the boolean true',
    ],
    ["checks:\n  lint:", "2: checks.lint: expected a command"],
    ["checks:\n  - a\n  - ' '", "3: checks[1]: expected a command"],
    ["checks:\n  a:\n    timeout: 1s", '2: the check "a" has no command'],
    ["checks:\n  a:\n    run: b\n    timeout: 10", "4: checks.a.timeout: 10 could be seconds or minutes"],
    ["checks:\n  a: { run: b, required: maybe }", '2: checks.a.required: expected true or false, not "maybe"'],
    ["checks:\n  a: { run: b, required: false }", "1: no check is required"],
    ["checks:\n  a: ! grep TODO src", '2: YAML reads a leading "!" as a tag'],
    ["checks:\n\ta: b", "2: a tab is used to indent"],
    ["checks:\n  a: echo a: b", "2: invalid YAML"],
    ["checks: *missing", '1: "*missing" names no anchor'],
    ["checks: &self [*self]", "1: the file expands to too many"],
    ["limits: { round_time: 25d }", '1: limits.round_time: "25d" is too long'],
    ["limits: { round_time: 0s }", "1: limits.round_time: expected a duration above zero"],
    ["limits: { round_time: 1h30 }", "1: limits.round_time: expected a duration such as"],
    ["limits: { attempts: 0 }", "1: limits.attempts: expected a whole number from 1"],
    ["tests:\n  known_failures: ignore", "2: tests.known_failures: expected one of: ask, tolerate"],
    ["tests:\n\n  first: always", '3: tests.first: expected true or false, not "always"'],
    ["- npm test", "1: expected keys with values"],
    ["name: other", '1: name "other" is not the file\'s'],
    ["\nagent: cluade", '2: unknown agent "cluade"; expected claude'],
    ["agent:\n  provider: claude\n  command: a", "3: the agent has both"],
    ["agent:\n  command: a\n  model: b", "3: model cannot be set"],
    ["agent:\n  command: a | b", '2: agent.command: "|" needs a shell'],
  ])("%j is refused with its line", async (text, expected) => {
    expect(await refusal(loadFile(text))).toContain(`${FIX}:${expected}`);
  });

  it("is refused when it is huge, or expands to something huge", async () => {
    const levels = Array.from({ length: 20 }, (_, n) => `  - &a${n + 1} [${`*a${n}, `.repeat(9)}]`);
    expect(await refusal(loadFile(["checks:", "  - &a0 x", ...levels].join("\n")))).toContain("too many");
    expect(await refusal(loadFile("#".repeat(200_000)))).toContain("larger than 128 KiB");
    expect(await refusal(loadFile(`checks: ${"[".repeat(20_000)}`))).toContain("invalid YAML");
  });

  it("is looked for under .github first, and an unknown name lists the known ones", async () => {
    const contents = {
      ".github/loops/a.yaml": "checks: one",
      ".dmx/loops/a.yml": "checks: two",
      ".dmx/loops/b.yaml": "checks: three",
    };
    expect((await load(contents, { loop: "a" })).checks[0]?.run).toBe("one");
    expect((await load(contents, { loop: "b" })).checks[0]?.run).toBe("three");
    expect(await refusal(load(contents, { loop: "c" }))).toContain("use one of: a, b, dev, fix, plan");
  });

  it("has a JSON Schema with a description for every key", () => {
    const keys: object[] = [];
    JSON.stringify(z.toJSONSchema(loopFileSchema, { io: "input" }), (key, value) => {
      if (key === "properties") keys.push(...Object.values<object>(value));
      return value;
    });
    expect(keys.length).toBeGreaterThan(10);
    for (const key of keys) expect(key).toHaveProperty("description");
  });
});

describe("flags and inputs", () => {
  it("replace the file's values", async () => {
    const file = "agent: { provider: claude, model: opus }\nsetup: make\nchecks: a\nlimits: { attempts: 9 }";
    expect(
      await loadFile(file, { agentCommand: "b 'c d'", checks: ["e"], maxAttempts: 2, timeoutSeconds: 5 }),
    ).toMatchObject({
      agent: { kind: "command", argv: ["b", "c d"] },
      setup: "make",
      checks: [{ run: "e" }],
      limits: { attempts: 2, attemptMs: 5000 },
    });
    expect((await loadFile(file, { agent: "claude" })).agent).toMatchObject({ model: "opus" });
    expect((await loadFile(file, { model: "sonnet" })).agent).toMatchObject({ model: "sonnet" });
  });

  it.each([
    [["npm test", "go test ./...", "npm run lint", "npx tsc --noEmit"], "test test-2 lint tsc"],
    [["cd web && CI=1 npm run test:unit", "./scripts/verify.sh", "python3 -m pytest -q"], "test-unit verify pytest"],
    [["node -e 'process.exit(0)'", "node --test", "[ -f done ]", "make -C lib all"], "node test check all"],
  ])("name the checks %j", async (checks, names) => {
    expect((await load({}, { checks })).checks.map((check) => check.name).join(" ")).toBe(names);
  });

  it.each<[Settings, string]>([
    [{ agent: "claude", agentCommand: "a" }, "both set"],
    [{ agentCommand: "a", model: "b" }, "model cannot be set"],
    [{ agentCommand: "a 'b" }, "unbalanced quote"],
    [{ agentCommand: "a&&b" }, '"&&" needs a shell'],
    [{ agentCommand: "A=1 b" }, "env A="],
    [{ agentCommand: " " }, "blank"],
    [{ agent: "other" }, "unknown agent"],
    [{ checks: ["a", " "] }, "blank"],
    [{ loop: "../fix" }, "not a loop's name"],
    [{ timeoutSeconds: 3_000_000 }, "at most"],
    [{}, "no check found"],
  ])("%j are refused", async (settings, expected) => {
    expect(await refusal(load({}, settings))).toContain(expected);
  });

  it.each(["0", "-1", "1.5", "1e3", "0x10", "", "three", "9".repeat(20)])("do not take %j as a count", (text) => {
    expect(() => parseCount(text, "--max-attempts")).toThrow("--max-attempts: expected a positive whole number");
  });
});

describe("ward.toml", () => {
  it("gives the default profile's enabled gates as argument lists, and no setup", async () => {
    const ward = `version = 1
      [quality-gates."unit tests"]
      command = "./mvnw test '-Dx=a b'"
      [quality-gates.off]
      enabled = false
      [quality-gates.ci]
      command = "a | b"
      profiles = ["ci"]
      [quality-gates.lint]
      command = ["lint", "a;b"]`;
    const loop = await load({ "ward.toml": ward, "package.json": '{"scripts":{"test":"t"},"dependencies":{"a":"1"}}' });
    expect(loop.setup).toBeUndefined();
    expect(loop.checks).toMatchObject([
      { name: "unit-tests", run: ["./mvnw", "test", "-Dx=a b"] },
      { name: "lint", run: ["lint", "a;b"] },
    ]);
  });

  it.each([
    ["version = 1", "no enabled gate"],
    ["version = 3", "expected version = 1 or version = 2"],
    ["\nversion = ", "ward.toml:2:"],
    ["[quality-gates.a]\ncommand = []", "expected a command"],
    ["[quality-gates.a]\ncommand = 1", "expected a command"],
    ["[quality-gates.a]\ncommand = 'a > b'", "needs a shell"],
  ])("%j is refused", async (text, expected) => {
    expect(await refusal(load({ "ward.toml": text, "go.mod": "" }))).toContain(expected);
  });
});
