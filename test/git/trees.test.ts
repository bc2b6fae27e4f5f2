import { execFileSync } from "node:child_process";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { importScript } from "../../src/git/fast-import.ts";
import { changesBetween, listFiles } from "../../src/git/history.ts";
import { SUBMODULE, type TreeEntry } from "../../src/git/objects.ts";
import { Repository } from "../../src/git/repository.ts";
import { scratchFolder } from "../support/scratch.ts";

const author = "Zoë Test <test@example.com>";
const ODD_NAMES = ["two\nlines", '"quoted"', "back\\slash", "caf\udce9", " space ", "tab\tcr\r", ":(top)*", "a/-b"];

async function emptyRepository({ format = "sha1", settings = [] as string[], files = {} } = {}) {
  const cwd = scratchFolder(files);
  const env = { PATH: process.env.PATH, HOME: cwd };
  execFileSync("git", ["init", "-q", `--object-format=${format}`], { cwd, env });
  for (const setting of settings) execFileSync("git", ["config", ...setting.split("=")], { cwd, env });
  const repo = await Repository.open(cwd, env);
  onTestFinished(() => repo.close());
  const { objects } = repo;
  const blob = await objects.writeFile("text\n");
  const treeOf = (paths: string[]) =>
    objects.editTree(
      undefined,
      paths.map((path) => [path, blob]),
    );
  const pathsOf = async (tree: string) => (await listFiles(repo, tree)).map(({ path }) => path).sort();
  return { repo, objects, blob, treeOf, pathsOf };
}

test.each(["sha1", "sha256"])("odd file names survive a commit, a look-up and a diff (%s)", async (format) => {
  const { repo, objects, blob, treeOf } = await emptyRepository({ format });
  const files = ODD_NAMES.map((path): [string, string] => [path, "text\n"]);
  const commit = await objects.commitFiles({ parent: undefined, files, message: "Add", author });
  for (const path of ODD_NAMES) expect(await objects.entry(commit, path), path).toEqual(blob);
  expect(await changesBetween(repo, await treeOf([]), commit)).toEqual(
    ODD_NAMES.toSorted().map((path) => ({ path, before: null, after: blob })),
  );
});

test.each([
  ["a folder replaces a file", ["a"], ["+a/b", "-a"], ["a/b"]],
  ["a file replaces a folder", ["a/b", "a/c"], ["+a", "-a/b"], ["a"]],
  ["the last file goes", ["a/b/c"], ["-a/b/c"], []],
  ["an absent path is removed", ["a"], ["-b/c", "-a/d"], ["a"]],
  ["names differ only in case", ["readme", "dir/a"], ["+README", "-DIR/a"], ["README", "dir/a", "readme"]],
])("editTree: %s", async (_, before, edits, after) => {
  const { objects, blob, treeOf, pathsOf } = await emptyRepository({ settings: ["core.ignoreCase=true"] });
  const tree = await objects.editTree(
    await treeOf(before),
    edits.map((edit): [string, TreeEntry | null] => [edit.slice(1), edit.startsWith("+") ? blob : null]),
  );
  expect(await pathsOf(tree)).toEqual(after);
  expect(tree).toBe(await treeOf(after));
});

test("the user's settings do not change what is written", async () => {
  const { objects, treeOf } = await emptyRepository({
    settings: [
      "commit.gpgSign=true",
      "i18n.commitEncoding=latin1",
      "core.autocrlf=true",
      "filter.x.clean=echo changed",
    ],
    files: { ".gitattributes": "* filter=x text\n" },
  });
  const textOf = async (name: string) => (await objects.read(name))?.data.toString();
  expect(await textOf((await objects.writeFile("a\r\n")).id)).toBe("a\r\n");
  const message = "# Café\0\r\n\n\ndone\n\n";
  const saved = await objects.commitFiles({ parent: undefined, files: [["a", "a\r\n"]], message, author });
  expect(await textOf(`${saved}:a`)).toBe("a\r\n");
  const written = await objects.writeCommit({ tree: await treeOf([]), parents: [], message, author });
  for (const commit of [saved, written]) {
    expect((await textOf(commit))?.replace(/^tree \w+\n| \d+ \+0000/g, "")).toBe(
      `author ${author}\ncommitter ${author}\n\n# Café\r\n\n\ndone\n`,
    );
  }
});

test("a large save leaves no pack file and no ref", async () => {
  const { repo, objects } = await emptyRepository({ settings: ["fastimport.unpackLimit=1"] });
  const files = Array.from({ length: 150 }, (_, at): [string, string] => [`logs/${at}`, `log ${at}`]);
  await objects.commitFiles({ parent: undefined, files, message: "Save", author });
  expect(readdirSync(join(repo.gitDir, "objects/pack"))).toEqual([]);
  expect(await repo.text(["for-each-ref"])).toBe("");
});

test("a save whose input is cut short, as by a kill, leaves no ref and does not block the next", async () => {
  const { repo, objects } = await emptyRepository();
  const draft = { parent: undefined, files: [], message: "Save" };
  const script = importScript({ ...draft, committer: `${author} 1 +0000` });
  await repo.try(["fast-import", "--quiet", "--done"], { input: script.subarray(0, script.indexOf("reset")) });
  expect(await repo.text(["for-each-ref"])).toBe("");
  expect(await objects.commitId(await objects.commitFiles({ ...draft, author }))).toBeDefined();
});

test("a diff lists the paths that no checkout could hold", async () => {
  const { repo, treeOf } = await emptyRepository();
  const folder = await treeOf(["config"]);
  const unsafe = await repo.text(["mktree"], { input: `040000 tree ${folder}\t.git\n040000 tree ${folder}\t..\n` });
  const changes = await changesBetween(repo, await treeOf([]), unsafe);
  expect(changes.map(({ path }) => path)).toEqual(["../config", ".git/config"]);
});

test("neither .gitmodules nor a corrupt index hides a change from a diff", async () => {
  const files = { ".gitmodules": '[submodule "lib"]\npath = lib\nurl = ./lib\nignore = all\n' };
  const { repo, objects, treeOf } = await emptyRepository({ files });
  writeFileSync(join(repo.gitDir, "index"), "corrupt");
  const after = { mode: SUBMODULE, id: "1".repeat(40) };
  const tree = await objects.editTree(undefined, [["lib", after]]);
  expect(await changesBetween(repo, await treeOf([]), tree)).toEqual([{ path: "lib", before: null, after }]);
});
