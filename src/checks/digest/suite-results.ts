import type { Place, SuiteResult, TestResult } from "../../model/test-results.ts";
import { maskVaryingText } from "../../text/varying-text.ts";
import { withoutIndent } from "./excerpt.ts";
import { clip, type Failure, type Line } from "./failure.ts";
import { withDifferencesOnly } from "./long-values.ts";
import type { PlaceFinder } from "./places.ts";
import { nameOf } from "./reader.ts";
import type { SuiteRun } from "./suite-run.ts";

const MESSAGE_BYTES = 2000;

/** Relates what a tool printed to the repository. */
export interface Reading {
  /** Makes the paths in a text relative to the repository's root. */
  relativize(text: string): string;
  places: PlaceFinder;
}

export function placeOf(
  failure: Failure,
  { source, folder }: Pick<SuiteRun, "source" | "folder">,
  reading: Reading,
): Place | undefined {
  return reading.places.find(failure.places, [source, folder].filter(Boolean).join(" "));
}

/** A failure's lines as they are shown. */
export function detailsOf({ details }: Failure, { relativize }: Reading): Line[] {
  return withDifferencesOnly(details.map(({ at, text }) => ({ at, text: relativize(text) })));
}

/** A run as the rest of the program sees it, with names that are the same in every run. */
export function suiteResultOf(run: SuiteRun, reading: Reading): SuiteResult {
  const stable = (name: string) => maskVaryingText(reading.relativize(nameOf(run.group, name)));
  const failed = (failure: Failure): TestResult => {
    const message = withoutIndent(detailsOf(failure, reading), "").map(({ text }) => text);
    return {
      name: stable(failure.name),
      status: "failed",
      message: clip(message.join("\n"), MESSAGE_BYTES) || undefined,
      place: placeOf(failure, run, reading),
    };
  };
  return {
    runner: run.runner,
    tests: run.tests.map(({ name, status, failure }) => (failure ? failed(failure) : { name: stable(name), status })),
    totals: run.isCounted ? run.counts : undefined,
    isCutOff: run.recognisedAt !== undefined && run.endedAt === undefined,
    faults: run.faults.map(failed),
  };
}
