import { expect, test } from "vitest";
import { reachedCommands } from "../../src/checks/reached-commands.ts";
import type { Command } from "../../src/model/loop.ts";
import { type Contents, projectOf } from "../config/project-of.ts";

const scripts = (named: object) => ({ "package.json": JSON.stringify({ scripts: named }) });

test.each<[string, Command, Contents, string[]]>([
  ["each part of a command line", "a && b | c", {}, ["a", "b", "c"]],
  ["a list of words", ["a", "b && c"], {}, ["a"]],
  ["the script of sh -c", "sh -c 'a; b'", {}, ["sh", "a", "b"]],
  ["the script of bash -ec", "bash -ec 'a; b'", {}, ["bash", "a", "b"]],
  ["a shell script", "./t.sh", { "t.sh": "#!/bin/sh\na\n" }, ["./t.sh", "a"]],
  ["a script given to a shell", "bash t.sh", { "t.sh": "a\n" }, ["bash", "a"]],
  ["no script in another language", "./t.py", { "t.py": "#!/usr/bin/python3\na\n" }, ["./t.py"]],
  ["a package script with its hooks", "npm test", scripts({ pretest: "a", test: "b", dev: "c" }), ["npm", "a", "b"]],
  ["a script that calls itself, once", "npm test", scripts({ test: "a; npm test" }), ["npm", "a", "npm"]],
  ["nothing in a broken package.json", "npm test", { "package.json": "{" }, ["npm"]],
  ["only the make target that is named", "make test", { Makefile: "up:\n\ta\ntest:\n\t@b\n" }, ["make", "b"]],
  ["make's first target", "make", { Makefile: ".PHONY: up\nall:\n\ta\nup:\n\tb\n" }, ["make", "a"]],
  ["make's first target, with a number of jobs", "make -j 4", { Makefile: "all:\n\ta\n" }, ["make", "a"]],
  ["a prerequisite", "make test", { Makefile: "test: up\n\ta\nup:\n\tb\n" }, ["make", "make", "b", "a"]],
  ["a make variable", "make test", { Makefile: "RUN ?= a\ntest:\n\t$(RUN) x\n" }, ["make", "a"]],
  ["a recursive make", "make test", { Makefile: "test:\n\t$(MAKE) up\nup:\n\ta\n" }, ["make", "make", "a"]],
  ["a recipe with a gap", "make test", { Makefile: "test:\n\ta\n\n# Why\n\tb\n" }, ["make", "a", "b"]],
])("reaches %s", async (_, command, files, programs) => {
  const reached = await reachedCommands([command], projectOf(files));
  expect(reached.commands.map(({ words }) => words[0])).toEqual(programs);
});
