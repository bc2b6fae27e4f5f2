import { join } from "node:path";
import type { CheckResult } from "../ledger/format.ts";

/** Each check's verdict, and for one that did not pass, an excerpt and where its whole log is. */
export function verdictReport(results: readonly CheckResult[], logDir: string): string {
  return results
    .map(({ name, verdict, required, note, excerpt }) => {
      const headline = `${name}: ${verdict}${note ? ` (${note})` : ""}${required ? "" : " [optional]"}`;
      if (excerpt === undefined) return headline;
      return [headline, excerpt.trimEnd(), `log: ${join(logDir, `${name}.log`)}`].filter(Boolean).join("\n");
    })
    .join("\n");
}
