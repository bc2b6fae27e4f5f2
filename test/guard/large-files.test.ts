import { expect, test, vi } from "vitest";
import { chunksOfBlob, sizeOfBlob } from "../../src/git/blobs.ts";
import { diffOf } from "../../src/git/diff.ts";
import { withoutKeys } from "../../src/guard/mask-keys.ts";
import { emptyRepository } from "../support/empty-repository.ts";

const [KEY, OLD_KEY] = ["sk-dummy-0123456789", "sk-known-0123456789"];

test("new keys are masked all through a file of many chunks, which is never read whole", async () => {
  const repo = await emptyRepository();
  const content = `${OLD_KEY}${`\xff${KEY}\0.`.repeat(50_000)}`;
  const before = await repo.objects.writeFile(OLD_KEY);
  const after = { ...(await repo.objects.writeFile(Buffer.from(content, "latin1"))), mode: "100755" };
  const readWhole = vi.spyOn(repo.objects, "read");
  const masked = await withoutKeys(repo, [KEY, OLD_KEY], { path: "a", before, after });
  const expected = await repo.objects.writeFile(Buffer.from(content.replaceAll(KEY, "***"), "latin1"));
  expect(masked).toEqual({ id: expected.id, mode: "100755" });
  expect(readWhole).not.toHaveBeenCalledWith(after.id);
});

test("a submodule has no content to mask", async () => {
  const after = { mode: "160000", id: "1".repeat(40) };
  expect(await withoutKeys(await emptyRepository(), [KEY], { path: "a", before: null, after })).toBeUndefined();
});

test("a blob that was read only in part does not spoil the next answer", async () => {
  const repo = await emptyRepository();
  const { id } = await repo.objects.writeFile(Buffer.alloc(8 << 20));
  for await (const _ of chunksOfBlob(repo, id)) break;
  expect(await sizeOfBlob(repo, id)).toBe(8 << 20);
});

test("a huge file is only named in a diff, and does not crowd out the files after it", async () => {
  const repo = await emptyRepository();
  const { objects } = repo;
  const from = await objects.editTree(undefined, [["z.js", await objects.writeFile("old\n")]]);
  const to = await objects.editTree(from, [
    ["a.csv", await objects.writeFile(Buffer.alloc(33 << 20, "1,2\n"))],
    ["z.js", await objects.writeFile("new\n")],
  ]);
  expect(await diffOf(repo, from, to, 0)).toMatch(/^diff --git "a\/a.csv" .*\n\(too large to compare\)\n[^,]*\+new\n$/);
});
