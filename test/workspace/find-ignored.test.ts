import { randomBytes } from "node:crypto";
import { expect, test } from "vitest";
import { measureIgnored } from "../../src/workspace/copy/find-ignored.ts";
import { scratchFolder } from "../support/scratch.ts";

const MIB = 1 << 20;

test.each([
  ["within both limits", { bytes: 2 * MIB, files: 10 }, ["data", ".env"]],
  ["past the limit on bytes", { bytes: MIB / 2, files: 10 }, undefined],
  ["past the limit on files", { bytes: 2 * MIB, files: 2 }, undefined],
])("measures ignored files that are %s", (_, most, paths) => {
  const root = scratchFolder({ "data/large": randomBytes(MIB), "data/small": "1", ".env": "KEY=1" });
  expect(measureIgnored(root, ["data", ".env", "gone"], most)?.map(({ path }) => path)).toEqual(paths);
});
