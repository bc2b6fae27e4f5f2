import { expect, test } from "vitest";
import { checksTable } from "../../src/report/checks-table.ts";
import { check, round } from "../support/ledger-of.ts";

test.each([
  [1, true],
  [0, false],
])('with %i known failures, whether the table says what "known" means: %j', (knownCount, isExplained) => {
  const againstBase = { knownTests: [], knownCount, newTests: [], isAllKnown: false };
  const table = checksTable(round([check("test", "failed", { failures: 2, againstBase })]));
  expect(table.includes('|\n\n"Known" counts')).toBe(isExplained);
});
