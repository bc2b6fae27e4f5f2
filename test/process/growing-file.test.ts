import { appendFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { GrowingFile } from "../../src/process/growing-file.ts";
import { scratchFolder } from "../support/scratch.ts";

function growing() {
  const path = join(scratchFolder(), "out");
  const file = new GrowingFile(path, { lineCharacters: 10, bytesAtOnce: 30 });
  onTestFinished(() => void file.close());
  const add = (piece: string | Buffer) => {
    appendFileSync(path, piece);
    return file.read();
  };
  return { path, file, add };
}

const WIDE = Buffer.from("漢\n");

test.each([
  ["waits for a line's end", ["one\ntw", "o\n"], [["one"], ["two"]]],
  ["joins a character that arrives in halves", [WIDE.subarray(0, 1), WIDE.subarray(1)], [[], ["漢"]]],
  ["cuts an endless line once", ["0123456789abc", "defghijklmno", "p\nnext\n"], [["0123456789…"], [], ["next"]]],
])("a growing file %s", (_, pieces, lines) => {
  const { add } = growing();
  expect(pieces.map((piece) => add(piece).lines)).toEqual(lines);
});

test("of too much at once, only the newest whole lines are read", () => {
  expect(growing().add(`${"x".repeat(100)}\nlast\n`)).toEqual({ lines: ["last"], skippedBytes: 76 });
});

test("a file that is written anew is read from its start, even if it is longer now", () => {
  const { path, file, add } = growing();
  add("one\n");
  writeFileSync(path, "another\n");
  expect(file.read().lines).toEqual(["another"]);
});

test("an open file can be read to its end after its removal", () => {
  const { path, file, add } = growing();
  add("one\n");
  appendFileSync(path, "two\nthree");
  rmSync(path);
  expect([...file.read().lines, ...file.close()]).toEqual(["two", "three"]);
});

test("a link is not followed", () => {
  const { path, file } = growing();
  symlinkSync(join(scratchFolder({ secret: "hidden\n" }), "secret"), path);
  expect(file.read().lines).toEqual([]);
});
