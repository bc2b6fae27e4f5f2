import { count, listOf } from "../../../text/format.ts";
import type { FileReader } from "../file-reader.ts";
import { holds, orUnknown, typedValueOf, Unknown } from "./expressions.ts";
import type { FoundJob, JobEntry } from "./find-jobs.ts";
import { type JobCheck, keyOf } from "./job-check.ts";
import { byNewestVersions, foreignTargetOf, settingsOf, shareOf, unusualness } from "./matrix.ts";
import { type JobParts, readJob } from "./read-job.ts";

const MOST_SHARES = 20;
/** Each is read in full, to count its checks. */
const MOST_COMPARED = 40;

export type System = "Linux" | "macOS" | "Windows";

export interface ReadJob extends JobParts {
  id: string;
  from: string;
  system: System;
  /** The share of the job's work that this entry of the matrix does, or "" for all of it. */
  share: string;
  /** How many entries the matrix has. */
  size: number;
  /** Says which of them was taken. */
  choice?: string;
}

/** Reads the job for one entry of its matrix, or for one entry of each shard or package. */
export function readEntries(found: FoundJob, reader: FileReader): ReadJob[] {
  const { id, from, job, entries } = found;
  const mayFail = ({ scope }: JobEntry) => holds(job["continue-on-error"] || "false", scope) === true;
  const cost = (entry: JobEntry) =>
    ["Linux", "macOS", "Windows"].indexOf(systemOf(found, entry)) * 2 + Number(mayFail(entry));
  const lowest = Math.min(...entries.map(cost));
  const usable = entries.filter((entry) => cost(entry) === lowest);
  const shares = [...new Set(usable.map(({ values }) => shareOf(values)))];
  const partsByEntry = new Map<JobEntry, JobParts>();
  const partsOf = (entry: JobEntry) => {
    const parts = partsByEntry.get(entry) ?? readJob(found, entry, reader);
    partsByEntry.set(entry, parts);
    return parts;
  };
  const chosen = shares.slice(0, MOST_SHARES).flatMap((share) => {
    const best = bestOf(
      usable.filter(({ values }) => shareOf(values) === share),
      partsOf,
    );
    if (!best) return [];
    const { entry, parts } = best;
    const settings = settingsOf(entry.values).flatMap(([key, value]) => (value ? [`${key} ${value}`] : []));
    const read: ReadJob = {
      ...parts,
      id,
      from,
      system: systemOf(found, entry),
      share: shares.length > 1 ? share : "",
      size: entries.length,
      choice:
        entries.length > shares.length
          ? `${listOf(settings, 6) || "every value empty"} (of ${entries.length} in its matrix)`
          : undefined,
    };
    const target = foreignTargetOf(entry.values);
    if (target) read.useless ??= { why: `it builds for other processors, such as ${target}`, mayMatter: true };
    if (mayFail(entry)) read.useless = { why: "CI stays green when it fails", mayMatter: false };
    // Such a job only sums up the others, for a branch rule to require.
    if (!parts.hasCode && job.needs.length > 0)
      read.useless ??= { why: "it does not check out the code", mayMatter: false };
    return [read];
  });
  noteOtherEntries(usable, chosen, partsOf);
  if (shares.length > MOST_SHARES) {
    const step = count(shares.length - MOST_SHARES, "further part");
    chosen[0]?.leftOut.push({
      from,
      step,
      why: `init takes at most ${MOST_SHARES} parts of a matrix`,
      mayMatter: true,
    });
  }
  return chosen;
}

/** Records what the entries that were not chosen run, if it differs by more than a version. */
function noteOtherEntries(entries: JobEntry[], chosen: ReadJob[], partsOf: (entry: JobEntry) => JobParts): void {
  const [first] = chosen;
  if (!first || entries.length === chosen.length) return;
  const taken = chosen.flatMap(({ checks }) => checks);
  const withoutVersions = (check: JobCheck) => keyOf(check).replace(/(py)*v?\d[\w.+-]*|\b(stable|latest|lts)\b/g, "");
  const keys = new Set(taken.map(withoutVersions));
  const others = entries
    .slice(0, MOST_COMPARED)
    .flatMap((entry) => partsOf(entry).checks)
    .filter((check) => !keys.has(withoutVersions(check)));
  const isTaken = ({ step }: JobCheck) => taken.some((it) => it.step === step);
  if (others.some(isTaken))
    first.notes.push("other entries of the matrix use other arguments or variables, which the loop does not try");
  const missingByStep = new Map(others.filter((it) => !isTaken(it)).map((it) => [it.step, it]));
  for (const { title, scripts } of missingByStep.values()) {
    const step = title || scripts.at(-1)?.statements.at(-1)?.text;
    first.leftOut.push({ from: first.from, step, why: "only other entries of the matrix run it", mayMatter: true });
  }
}

/** The entry with the most usual settings, then the most checks, then the newest versions. */
function bestOf(entries: JobEntry[], partsOf: (entry: JobEntry) => JobParts) {
  const fewest = Math.min(...entries.map(({ values }) => unusualness(values)));
  const read = entries
    .filter(({ values }) => unusualness(values) === fewest)
    .sort((one, other) => byNewestVersions(one.values, other.values))
    .slice(0, MOST_COMPARED)
    .map((entry) => ({ entry, parts: partsOf(entry) }));
  return read.sort((one, other) => other.parts.checks.length - one.parts.checks.length)[0];
}

function systemOf({ job }: FoundJob, { scope }: JobEntry): System {
  const labels = [job["runs-on"]].flat().map((label) => orUnknown(() => typedValueOf(label, scope)));
  const text = JSON.stringify(labels.filter((label) => !(label instanceof Unknown)));
  return /windows/i.test(text) ? "Windows" : /macos/i.test(text) ? "macOS" : "Linux";
}
