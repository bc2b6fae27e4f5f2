import { join } from "node:path";
import { expect, test } from "vitest";
import { readState } from "../../src/process/state-file.ts";
import { scratchFolder } from "../support/scratch.ts";

test("a state file that is absent or cut short holds nothing", () => {
  const folder = scratchFolder({ "whole.json": '{"a":1}', "short.json": '{"a"' });
  const read = (name: string) => readState(join(folder, name));
  expect(["whole.json", "short.json", "absent.json"].map(read)).toEqual([{ a: 1 }, undefined, undefined]);
});

test("a state file that cannot be reached is an error", () => {
  const folder = scratchFolder({ file: "" });
  expect(() => readState(join(folder, "file/state.json"))).toThrow("ENOTDIR");
});
