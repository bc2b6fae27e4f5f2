import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { listFiles } from "../../src/git/history.ts";
import { Repository } from "../../src/git/repository.ts";
import { scratchFolder } from "../support/scratch.ts";

test.each(["sha1", "sha256"])(
  "git finds nothing wrong with the %s objects that we write, whatever the names",
  async (format) => {
    const cwd = scratchFolder();
    const env = { PATH: process.env.PATH, HOME: cwd };
    execFileSync("git", ["init", "-q", `--object-format=${format}`], { cwd, env });
    const repo = await Repository.open(cwd, env);
    onTestFinished(() => repo.close());
    const name = fc
      .array(fc.constantFrom("a", "-", "0", ".x", " ", "\n", "é", "ｚ", "🎉"), { minLength: 1, maxLength: 2 })
      .map((parts) => parts.join(""));
    const paths = fc.uniqueArray(
      fc.array(name, { minLength: 1, maxLength: 2 }).map((parts) => parts.join("/")),
      { maxLength: 20 },
    );
    const property = fc.asyncProperty(paths, async (all) => {
      const files = all.filter((path) => !all.some((other) => other.startsWith(`${path}/`)));
      const entry = await repo.objects.writeFile(files.join());
      const tree = await repo.objects.editTree(
        undefined,
        files.map((path) => [path, entry]),
      );
      await repo.objects.writeCommit({ tree, parents: [], message: "x", author: "Test <test@example.com>" });
      expect((await listFiles(repo, tree)).map(({ path }) => path).sort()).toEqual(files.sort());
    });
    await fc.assert(property, { seed: 7, numRuns: 50 });
    expect(await repo.try(["fsck", "--strict", "--no-dangling"])).toMatchObject({
      exitCode: 0,
      stderr: expect.not.stringMatching(/error|warning/),
    });
  },
);
