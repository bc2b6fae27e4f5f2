import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { logOf } from "../../../src/checks/run-check.ts";
import type { Validator } from "../../../src/model/playbook.ts";
import { validatedProject } from "./validated-project.ts";

function scripted(files: Record<string, string>, timeoutMs = 60_000): Validator {
  const [name = ""] = Object.keys(files);
  const encoded = Object.entries(files).map(([path, text]) => [path, Buffer.from(text).toString("base64")]);
  return {
    tool: name.replace(/\.py$/, ""),
    from: `validators/${name}`,
    timeoutMs,
    checks: [{ name: "clean", required: true }],
    script: { name, files: Object.fromEntries(encoded) },
  };
}
const shell = (body: string, timeoutMs?: number) => scripted({ scan: `#!/bin/sh\n${body}\n` }, timeoutMs);
const reply = (pass: unknown, ...checks: [string, unknown][]) =>
  `echo '${JSON.stringify({ pass, checks: checks.map(([name, pass]) => ({ name, pass })) })}'`;
const GOOD = reply(true, ["clean", true]);

test("a Python validator gets the contract on stdin, and imports its pinned neighbour, not the tree's", async () => {
  const project = await validatedProject({ "validators/rules.py": "OK = True", "rules.py": "OK = True" });
  const validator = scripted({
    "scan.py": `import json, sys, rules
print("scanning", file=sys.stderr)
print(json.dumps({"pass": rules.OK, "checks": [{"name": "clean", "pass": rules.OK, "message": sys.stdin.read()}]}))
sys.exit(1)`,
    "rules.py": "OK = False",
  });
  const [run] = await project.validate([validator]);
  expect(run).toMatchObject({ name: "scan.clean", verdict: "failed", required: true });
  expect(JSON.parse(run?.excerpt ?? "")).toEqual({
    skill_outputs: { docs: "Wrote it" },
    goal_state: "Done",
    loop_context: { ...project.context, workspace_root: project.dir, timeout_seconds: 60 },
  });
  expect(readFileSync(logOf(project.logDir, "scan.clean"), "utf8")).toContain("scanning");
  expect(project.events.map(({ kind }) => kind)).toEqual(["check-started", "check-ended"]);
});

test("a validator that crashes, hangs or answers badly fails its checks, and the next one still runs", async () => {
  const project = await validatedProject({ "README.md": "Hello" });
  const cases: [Validator, unknown][] = [
    [shell(`${GOOD}; exit 3`), "crashed with exit 3"],
    [scripted({ "scan.py": "raise KeyError('oops')" }), "crashed with exit 1"],
    [shell(`${GOOD}; sleep 600`, 200), expect.stringContaining("timed out")],
    [shell("echo all fine"), "bad JSON"],
    [shell(reply(true, ["clean", "false"])), "bad JSON"],
    [shell(reply(true, ["other", true])), "not reported"],
    [shell(reply(false, ["clean", true])), "failed without naming a failed check"],
    [shell(reply(true, ["clean", false], ["clean", true])), undefined],
  ];
  const runs = await project.validate([...cases.map(([validator]) => validator), shell(GOOD)]);
  expect(runs.map(({ verdict, note }) => [verdict, note])).toEqual([
    ...cases.map(([, note]) => ["failed", note]),
    ["passed", undefined],
  ]);
  expect(runs[1]?.excerpt).toContain("KeyError: 'oops'");
  const [again] = await project.validate([scripted({ "scan.py": "raise KeyError('oops')" })]);
  expect(again?.signature).toMatch(/^\w+$/);
  expect(again?.signature).toBe(runs[1]?.signature);
});
