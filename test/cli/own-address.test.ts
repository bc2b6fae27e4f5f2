import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { ownRepository, repositoryIn } from "../../src/cli/init/own-address.ts";
import { localProject } from "../support/local-project.ts";
import { type Files, scratchFolder } from "../support/scratch.ts";

const manifest = (repository?: unknown) => JSON.stringify({ name: "untilgreen", repository });

function cloneWith(files: Files, origin = "git@github.com:cloned/untilgreen.git"): string {
  const project = localProject(files, { commit: false });
  project.git("remote", "add", "origin", origin);
  return project.dir;
}

test.each([
  "acme/untilgreen",
  "github:acme/untilgreen#v1",
  "https://github.com/acme/untilgreen",
  " https://www.GitHub.com/acme/untilgreen/ ",
  "git+https://alice:ghp_secret@github.com/acme/untilgreen.git",
  "git+ssh://git@github.com/acme/untilgreen.git#3edd53426aacd684e6e038e0a89076a685db1c72",
  "git+ssh://git@github.com:acme/untilgreen.git",
  "git://github.com/acme/untilgreen.git",
  "git@github.com:acme/untilgreen.git",
])("%s is acme/untilgreen", (address) => expect(repositoryIn(address)).toBe("acme/untilgreen"));

test.each([
  "gitlab:acme/untilgreen",
  "https://github.example.com/acme/untilgreen",
  "https://github.com@example.com/acme/untilgreen",
  "https://example.com/github.com/acme/untilgreen",
  "https://github.com/acme/untilgreen/archive/v1.tar.gz",
  "git+file:///srv/untilgreen",
  "../untilgreen",
  "acme/..",
  "-acme/untilgreen",
  "acme/untilgreen\n  run: evil",
  "acme/${{ secrets.KEY }}",
  "",
])("%j names no repository on github.com", (address) => expect(repositoryIn(address)).toBeUndefined());

test.each([
  ["a string", manifest("github:acme/loops")],
  ["an object", manifest({ type: "git", url: "git+https://github.com/acme/loops.git" })],
  ["a file with a byte order mark", `\uFEFF${manifest("acme/loops")}`],
])("the repository field comes before a clone's origin, as %s", async (_form, text) => {
  expect(await ownRepository(cloneWith({ "package.json": text }))).toBe("acme/loops");
});

test.each([undefined, 7, "gitlab:acme/untilgreen"])("with the field %s, a clone has its origin", async (field) => {
  expect(await ownRepository(cloneWith({ "package.json": manifest(field) }))).toBe("cloned/untilgreen");
});

test("the repository around an installed package is not taken for ours", async () => {
  const nvm = cloneWith({ "lib/node_modules/untilgreen/package.json": manifest() });
  expect(await ownRepository(join(nvm, "lib/node_modules/untilgreen"))).toBeUndefined();
});

test("nor is it when our folder has a .git that git passes over", async () => {
  const project = cloneWith({ "vendor/package.json": manifest(), "vendor/.git/leftover": "" });
  expect(await ownRepository(join(project, "vendor"))).toBeUndefined();
});

test("a project into which the bundle was copied is not taken for ours", async () => {
  const project = cloneWith({ "package.json": '{ "name": "shop", "repository": "acme/shop" }' });
  expect(await ownRepository(project)).toBeUndefined();
});

test("a damaged lockfile leaves the address unknown", async () => {
  const modules = scratchFolder({ "untilgreen/package.json": manifest(), ".package-lock.json": '{ "packages": {' });
  expect(await ownRepository(join(modules, "untilgreen"))).toBeUndefined();
});

describe("the release workflow", () => {
  const { steps } = parse(readFileSync(".github/workflows/release.yml", "utf8")).jobs.check;
  const { run } = steps.find(({ name }: { name?: string }) => name?.includes("names this repository"));
  const check = (repository: unknown) =>
    execFileSync("bash", ["-ec", `exec >&2\n${run}`], {
      cwd: scratchFolder({ "package.json": manifest(repository) }),
      env: { PATH: process.env.PATH, GITHUB_REPOSITORY: "acme/untilgreen" },
      stdio: "pipe",
    });

  test.each(["github:acme/untilgreen", { url: "git+https://github.com/acme/untilgreen.git" }])("accepts %j", (field) =>
    expect(() => check(field)).not.toThrow(),
  );

  test.each([undefined, "github:upstream/untilgreen"])("refuses the field %s, and gives the fix", (field) =>
    expect(() => check(field)).toThrow("npm pkg set repository=github:acme/untilgreen"),
  );
});
