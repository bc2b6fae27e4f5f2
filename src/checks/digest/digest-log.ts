import { basename } from "node:path";
import type { Census, Digest } from "../../model/digest.ts";
import { clip, Evidence, type Failure } from "./evidence.ts";
import { excerptBytes, failureExcerpt, plainExcerpt } from "./excerpt.ts";
import { type Folders, findingsOf, pathRelativizer, placeOf } from "./findings.ts";
import { readJunit } from "./formats/junit.ts";
import { scanLog } from "./scan-log.ts";
import { maskVaryingText, Signature } from "./signature.ts";

export interface DigestOptions extends Folders {
  failed: boolean;
  /** The report files that the check was declared to write. Empty if it wrote none. */
  junit?: string[];
  /** The excerpt's size where the format is unknown. */
  plainBytes?: number;
}

/** Reads the JUnit files. If one is unreadable all are dropped, or its tests would seem to have been deleted. */
function readReports(paths: string[] | undefined): { report?: Evidence; problem?: string } {
  if (!paths) return {};
  if (paths.length === 0) return { problem: "no JUnit file was found" };
  const report = new Evidence();
  for (const path of paths) {
    const problem = readJunit(path, report);
    if (problem) return { problem: clip(`JUnit file ${basename(path)} ${problem}`, 120) };
  }
  return { report };
}

function censusOf({ count, names }: Evidence, shorten: (text: string) => string): Census | undefined {
  if (count === 0) return undefined;
  return names?.length ? { count, names: names.map((name) => maskVaryingText(shorten(name))) } : { count };
}

/** Adds the file and line to a failed test's heading, because the excerpt may cut the stack trace before them. */
function withPlace(failure: Failure, folders: Folders): Failure {
  const place = failure.kind === "test" && placeOf(failure, folders);
  if (!place) return failure;
  return { ...failure, heading: { ...failure.heading, text: `${failure.heading.text} (${place.path}:${place.line})` } };
}

/** Hashes the failures in sorted order, because parallel tests fail in any order. */
function signatureOf(failures: Failure[], total: number, shorten: (text: string) => string): string {
  const signature = new Signature(shorten);
  const texts = failures.map(({ heading, details }) => [heading, ...details].map(({ text }) => text).join("\n"));
  for (const text of [String(total), ...texts.map((each) => each.trimEnd()).sort()]) signature.add(text);
  return signature.finish();
}

/** Summarises a check's log: an excerpt, the failures, the tests that ran, and a hash. Memory use is bounded. */
export function digestLog(logPath: string, options: DigestOptions): Digest {
  const shorten = pathRelativizer(options.root);
  const output = new Signature(shorten);
  const { evidence, lines, bytes, head, errors, tail } = scanLog(logPath, output);
  const { report, problem } = readReports(options.junit);
  const census = censusOf(report ?? evidence, shorten);
  if (!options.failed) return { excerpt: "", findings: [], census, signature: output.finish() };

  // Prefer the log unless the JUnit report has more failures. Only the log has line numbers and crash output.
  const tests = report && report.totals.test > evidence.totals.test ? report : evidence;
  const ofKind = (source: Evidence, kind: Failure["kind"]) => source.failures.filter((each) => each.kind === kind);
  const failures = [...ofKind(tests, "test"), ...ofKind(evidence, "error")];
  const total = tests.totals.test + evidence.totals.error;
  const totals = `${lines} lines, ${bytes} bytes${total > 0 ? `; ${total} failing` : ""}`;
  const frame = { header: problem ? `${totals}\n[${problem}; the log was read instead]` : totals, lines, shorten };
  if (total === 0) {
    // Warnings may or may not be why the check failed, so they do not displace the rest of the log.
    const room = Math.min(options.plainBytes ?? excerptBytes, excerptBytes);
    const findings = findingsOf(ofKind(evidence, "warning"), options);
    return { excerpt: plainExcerpt(frame, head, errors, tail, room), findings, census, signature: output.finish() };
  }
  const placed = failures.map((failure) => withPlace(failure, options));
  return {
    excerpt: failureExcerpt(frame, placed, total, tail),
    failures: tests.totals.test || total,
    findings: findingsOf(failures, options),
    census,
    signature: signatureOf(failures, total, shorten),
  };
}
