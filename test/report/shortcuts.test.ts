import { expect, test } from "vitest";
import { storedExamination } from "../../src/confirm/shortcuts.ts";
import type { Confirmation } from "../../src/ledger/format.ts";
import { annotationsOf } from "../../src/report/annotations.ts";
import { taskReport } from "../../src/report/markdown.ts";
import { statusText } from "../../src/report/status-text.ts";
import { attempt, check, confirmed, ended, examined, GREEN, ledgerOf, RED, round } from "../support/ledger-of.ts";

function endedWith(confirmation: Confirmation) {
  const outcome = confirmation.holds.length > 0 ? "needs_approval" : "passed";
  return ledgerOf(round(RED, [attempt("a", GREEN, { confirmation })], ended(outcome, "a")));
}

const outsideFolds = (text: string) => text.replace(/<details>.*?<\/details>/gs, "");
const outsideCode = (text: string) => text.replace(/^(`{3,}).*\n[\s\S]*?^\1$/gm, "").replace(/(`+).*?\1/g, "");

test("a held shortcut is shown open, and an edited test that holds nothing stays folded", () => {
  const confirmation = {
    ...confirmed("shortcuts"),
    diff: "+a test",
    changedTests: ["a.test.js"],
    examination: examined(),
  };
  const open = outsideFolds(taskReport(endedWith(confirmation)));
  expect(open).toContain(
    "#### Lines that look like shortcuts\n\n`a.js:3`: It is always true.\n\n```text\nreturn true;\n```",
  );
  expect(open).not.toContain("Changed tests");
});

test("an allowed shortcut is folded", () => {
  const report = taskReport(endedWith({ ...confirmed(), examination: examined() }));
  expect(report).toContain("return true;");
  expect(outsideFolds(report)).not.toContain("return true;");
});

test("code, paths and reasons stay text", () => {
  const nasty = "```` @octocat #7 <!-- untilgreen:status --> </details>\u001b[2J\rhidden\u202e\n# Passed";
  const examination = {
    ...examined({ path: nasty, code: nasty, why: nasty }),
    unexamined: [{ path: nasty, cause: nasty }],
    unexaminedCount: 1,
  };
  const ledger = endedWith({ ...confirmed("shortcuts"), examination });
  expect(outsideCode(taskReport(ledger).replaceAll("\\`", ""))).not.toMatch(/@octocat|#7|^# Passed/m);
  expect(taskReport(ledger)).not.toMatch(/<!-- untilgreen|[^\P{Cc}\n]|\u202e/u);
  expect(statusText(ledger)).not.toMatch(/^# Passed|[^\P{Cc}\n]|\u202e/mu);
  expect(statusText(ledger), "a carriage return hides nothing").toMatch(/\| ```` @octocat.*hidden/);
});

test("of very many findings the first are shown, with the true totals", () => {
  const [shortcut] = examined({ code: "x".repeat(5000) }).shortcuts;
  const examination = storedExamination({
    shortcuts: Array(300).fill(shortcut),
    unexamined: Array(700).fill({ path: "a.c", cause: "not parsed" }),
  });
  const ledger = endedWith({ ...confirmed("shortcuts"), examination });
  const shown = taskReport(ledger).split("`a.js:3`").length - 1;
  expect(shown).toBeGreaterThan(10);
  expect(taskReport(ledger)).toContain(`… and ${300 - shown} more`);
  expect(taskReport(ledger)).toContain("Not examined for shortcuts: 700 files");
  expect(statusText(ledger)).toMatch(/… and 250 more.*… and 690 more/s);
});

test("shortcuts are annotated over all their lines, ahead of the checks' findings", () => {
  const checks = [
    check("lint", "failed", { required: false, findings: [{ path: "b.js", line: 1, message: "Unused" }] }),
  ];
  expect(annotationsOf({ checks, confirmation: { ...confirmed("shortcuts"), examination: examined() } })).toMatchObject(
    [
      { path: "a.js", line: 3, endLine: 4, message: "It is always true.", level: "failure" },
      { path: "b.js", title: "lint", level: "warning" },
    ],
  );
});
