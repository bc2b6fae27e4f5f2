import { StringDecoder } from "node:string_decoder";
import { createParser } from "eventsource-parser";
import { parseJson } from "../../text/json.ts";
import type { Report, WireFormat } from "./wire-formats.ts";

/** The most that is held of a response that is not streamed, or of one event. Past it, the usage is not read. */
const MOST_BYTES = 32 << 20;
/** An event's usage. This cannot match inside the model's text, where JSON escapes the quotes. */
const HAS_USAGE = /"usage(Metadata)?"\s*:\s*\{/;
/** In every format, an error ends a stream. */
const ERROR_EVENT = /"type"\s*:\s*"(error|response\.failed)"|^\{\s*"error"\s*:\s*\{/;
/** The event that ends a stream may be followed by a few others, such as one with the usage. */
const LAST_EVENTS = 4;

/** Looks at a response as it passes, and tells `onReport` all that it has said about its usage so far. */
export interface UsageReader {
  add(chunk: Buffer): void;
  /** Call it when the response has ended in good order. A second call does nothing. */
  end(): void;
  /** Undefined unless the response has come to its proper end. */
  ending(): "answered" | "refused" | undefined;
}

export function wholeResponseReader(format: WireFormat, onReport: (report: Report) => void): UsageReader {
  let chunks: Buffer[] = [];
  let size = 0;
  let hasEnded = false;
  return {
    add(chunk) {
      size += chunk.length;
      if (size <= MOST_BYTES) chunks.push(chunk);
      else chunks = [];
    },
    end() {
      if (hasEnded) return;
      hasEnded = true;
      // Unless it is asked for events, Gemini streams a list of responses. The last has the total.
      const body = [parseJson(Buffer.concat(chunks).toString())].flat().at(-1);
      const report = format.report.safeParse(body).data;
      if (report) onReport(report);
    },
    ending: () => (hasEnded ? "answered" : undefined),
  };
}

/** `onReport` gets undefined if an event is too large to read, since what was reported is then not the total. */
export function streamReader(format: WireFormat, onReport: (report: Report | undefined) => void): UsageReader {
  const decoder = new StringDecoder();
  let events: string[] = [];
  let latest: string[] = [];
  let report: Report | undefined;
  let isTooLarge = false;
  const parser = createParser({
    onEvent: ({ data }) => events.push(data),
    onError: ({ type }) => {
      isTooLarge ||= type === "max-buffer-size-exceeded";
    },
    maxBufferSize: MOST_BYTES,
  });

  function read(text: string): void {
    if (isTooLarge) return;
    parser.feed(text);
    const before = report;
    // Counts are running totals, and some providers repeat them in every event. So the first and the last are enough.
    const hasUsage = (data: string) => HAS_USAGE.test(data);
    const candidates = hasUsage(text) || events.slice(0, 1).some(hasUsage) ? events : [];
    for (const data of new Set([candidates.find(hasUsage), candidates.findLast(hasUsage)]))
      report = merged(report, format.report.safeParse(parseJson(data)).data);
    latest = [...latest, ...events.slice(-LAST_EVENTS)].slice(-LAST_EVENTS);
    events = [];
    if (isTooLarge || report !== before) onReport(isTooLarge ? undefined : report);
  }

  return {
    add: (chunk) => read(decoder.write(chunk)),
    // Some servers leave out the empty line after the last event.
    end: () => read("\n\n"),
    ending() {
      if (latest.some((data) => ERROR_EVENT.test(data))) return "refused";
      return isTooLarge || latest.some((data) => format.lastEvent.test(data)) ? "answered" : undefined;
    },
  };
}

function merged(earlier: Report | undefined, later: Report | undefined): Report | undefined {
  if (!earlier || !later) return later ?? earlier;
  // A later event may give null or 0 for a count that only the first one had.
  const counts = Object.entries(later.usage).filter(([name, count]) => count || !(name in earlier.usage));
  return {
    model: later.model || earlier.model,
    serviceTier: later.serviceTier ?? earlier.serviceTier,
    usage: { ...earlier.usage, ...Object.fromEntries(counts) },
  };
}
