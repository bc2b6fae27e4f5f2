import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { npmOn, ownNodeFor } from "../../src/agents/own-node.ts";
import { hostedProject } from "../support/hosted-project.ts";
import { localProject } from "../support/local-project.ts";
import { barePath, scratchFolder } from "../support/scratch.ts";
import { ANSWER_PROJECT, FIX } from "../support/scripted-agent.ts";

test.each([
  ["#!/usr/bin/env node", [process.execPath]],
  ["#! /bin/env node\r", [process.execPath]],
  ["#!/usr/bin/env -S node --no-warnings=DEP0040", [process.execPath, "--no-warnings=DEP0040"]],
  ["#!/opt/chosen/bin/node", undefined],
  ["#!/usr/bin/env nodemon", undefined],
  ["#!/bin/sh", undefined],
  ["\x7fELF", undefined],
])("a link to a program that begins with %j is started by %j", (firstLine, start) => {
  const folder = scratchFolder({ program: `${firstLine}\nnode\n` });
  symlinkSync("program", join(folder, "link"));
  expect(ownNodeFor(join(folder, "link"))).toEqual(start);
});

test("with no npm on the PATH, the one that comes with our Node is used", () => {
  const npm = "lib/node_modules/npm/bin/npm-cli.js";
  const folder = scratchFolder({ [npm]: "" });
  const node = join(folder, "bin/node");
  expect(npmOn(node, { PATH: scratchFolder() }, folder)?.argv).toEqual([node, join(folder, npm)]);
});

test("there is no npm if neither the PATH nor our Node has one", () => {
  const folder = scratchFolder();
  expect(npmOn(join(folder, "bin/node"), { PATH: folder }, folder)).toBeUndefined();
});

/** The project's Node, which only notes what it was asked to run, and a gemini that needs a Node that works. */
function oldNodeAndGemini() {
  const bin = scratchFolder({
    node: '#!/bin/sh\nbasename -- "$1" >> "$(dirname "$0")/asked"\n',
    gemini: `#!/usr/bin/env node\nrequire("node:child_process").execSync("node from-the-shell; ${FIX}");\n`,
  });
  return { env: { PATH: barePath(bin) }, askedOfOldNode: () => readFileSync(join(bin, "asked"), "utf8") };
}

test("in a job, a CLI runs on the action's Node, and its shell finds the project's", async () => {
  const { env, askedOfOldNode } = oldNodeAndGemini();
  const project = await hostedProject({}, { inputs: { "agent-command": "", agent: "gemini" } });

  const { outputs, log } = await project.label({ env });

  expect(outputs.outcome, log).toBe("passed");
  expect(askedOfOldNode()).toBe("from-the-shell\n");
});

test("on a laptop, a person's CLI runs on the Node of their PATH", async () => {
  const { env, askedOfOldNode } = oldNodeAndGemini();
  const loop = "{ agent: { provider: gemini }, checks: ./test.sh, sandbox: off, limits: { attempts: 1 } }";

  await localProject({ ...ANSWER_PROJECT, ".github/loops/fix.yml": loop }, { env }).cli("run");

  expect(askedOfOldNode()).toBe("gemini\n");
});
