import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { generatedFiles } from "../scripts/references.ts";

test.each([...generatedFiles()])('%s is what "npm run references" writes', (path, content) => {
  expect(readFileSync(path, "utf8")).toBe(content);
});
