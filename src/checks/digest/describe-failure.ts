import type { FailureDigest, Finding } from "../../model/digest.ts";
import type { Place } from "../../model/test-results.ts";
import { type Entry, excerptBytes, failureExcerpt, plainExcerpt } from "./excerpt.ts";
import { clip, isLibraryFrame, LINE_BYTES } from "./failure.ts";
import { nameOf } from "./reader.ts";
import type { LogLine, ScannedLog } from "./scan-log.ts";
import { Signature } from "./signature.ts";
import type { Diagnostic } from "./stream.ts";
import { detailsOf, placeOf, type Reading } from "./suite-results.ts";
import type { SuiteRun } from "./suite-run.ts";

const MOST_FINDINGS = 50;
const MOST_FAILING_TESTS = 20;
const CLOSING_LINES = 4;
/** A row of a coverage table, as istanbul, coverage.py and their like print it. */
const COVERAGE_ROW = /\|\s+(?:[\d.]+|% \w+)\s+\||^\S+\s+\d+\s+\d+\s+(?:\d+\s+\d+\s+)?[\d.]+%|-{5}\|-{5}/;

interface Output extends ScannedLog {
  problem?: string;
  /** A hash of the whole log. */
  signature: Signature;
  plainBytes?: number;
}

type Problem = Entry & { name: string; place?: Place };

/** Says why a check failed. Failed tests come first, then the errors of compilers and linters. */
export function describeFailure(runs: readonly SuiteRun[], output: Output, reading: Reading): FailureDigest {
  const { lines, bytes, head, errors, tail, problem } = output;
  const { error, warning, remark } = output.found.diagnostics;
  const tests = runs.flatMap((run) => failedTestsOf(run, reading));
  const certain = runs.reduce((sum, run) => sum + run.failureCount, error.count);
  // A line with a file and a line number but no level may be mere logging, so it counts only if nothing else failed.
  const total = certain || remark.count;
  const problems = [...tests, ...(certain ? error : remark).kept.map((each) => diagnosed(each, reading))];

  const noTests = runs.length === 0 ? "; no tests named, so the exit code decides" : "";
  const totals = `${lines} lines, ${bytes} bytes${total > 0 ? `; ${total} failing` : noTests}`;
  const remarks = problem ? `\n[${problem}]` : "";
  const log = { header: totals + remarks, lines, relativize: reading.relativize };
  if (problems.length === 0) {
    // Warnings may or may not be why the check failed, so they do not displace the rest of the log.
    const warnings = warning.kept.map((each) => diagnosed(each, reading));
    return {
      excerpt: plainExcerpt(log, head, errors, tail, Math.min(output.plainBytes ?? excerptBytes, excerptBytes)),
      failures: total || undefined,
      findings: findingsOf(warnings, reading),
      signature: output.signature.finish(),
    };
  }
  const areExplained = certain > 0 && problems.every(({ details }) => details.length > 0);
  return {
    excerpt: failureExcerpt(log, problems, total, closingLines(output, areExplained)),
    failures: tests.length > 0 ? total - error.count : total,
    failingTests: tests.length > 0 ? tests.slice(0, MOST_FAILING_TESTS).map(({ name }) => name) : undefined,
    findings: findingsOf(problems, reading),
    signature: signatureOf(problems, total, reading),
  };
}

/** The log's last lines, and more if the failures are not explained, since the cause may be anywhere then. */
function closingLines({ tail, errors }: ScannedLog, areExplained: boolean): LogLine[] {
  const isOfUse = ({ withoutPrefix: text }: LogLine) =>
    text.trim() && !isLibraryFrame(text) && !COVERAGE_ROW.test(text);
  const last = tail.filter(isOfUse).reverse();
  const closing = last.slice(0, CLOSING_LINES);
  return areExplained ? closing : [...closing, ...errors.filter(isOfUse), ...last.slice(0, 30)];
}

function failedTestsOf(run: SuiteRun, reading: Reading): Problem[] {
  return run.failures.map((failure) => {
    const name = reading.relativize(nameOf(run.group, failure.name));
    const place = placeOf(failure, run, reading);
    // The place is in the heading because the excerpt may cut the stack trace before it.
    const heading = { at: failure.at, text: `FAILED ${name}${place ? ` (${place.path}:${place.line})` : ""}` };
    return { name, place, heading, details: detailsOf(failure, reading), source: run.source };
  });
}

function diagnosed(diagnostic: Diagnostic, reading: Reading): Problem {
  const { failure, source } = diagnostic;
  const heading = { at: failure.at, text: clip(reading.relativize(failure.name), LINE_BYTES) };
  return {
    name: heading.text,
    place: placeOf(failure, diagnostic, reading),
    heading,
    details: detailsOf(failure, reading),
    source,
  };
}

function findingsOf(problems: readonly Problem[], { relativize }: Reading): Finding[] {
  const placed = problems.filter(({ place }) => place).slice(0, MOST_FINDINGS);
  return placed.flatMap(({ name, place, details }) => {
    const message = [name, ...details.map(({ text }) => text.trim())].join("\n");
    return place ? [{ ...place, message: clip(relativize(message), 500) }] : [];
  });
}

/** Hashes the failures in sorted order, because parallel tests fail in any order. */
function signatureOf(problems: readonly Problem[], total: number, { relativize }: Reading): string {
  const signature = new Signature(relativize);
  const texts = problems.map(({ name, details }) => [name, ...details.map(({ text }) => text)].join("\n"));
  for (const text of [String(total), ...texts.sort()]) signature.add(text);
  return signature.finish();
}
