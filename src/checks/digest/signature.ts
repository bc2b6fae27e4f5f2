import { createHash } from "node:crypto";

const varying = new RegExp(
  [
    /\b\d{4}[-/]\d\d[-/]\d\d[T ]\d\d:\d\d[\d:.,]*Z?/,
    /\b\d\d?:\d\d:\d\d(?:[.,]\d+)?/,
    /\b(?:\d{1,4}m ?)?\d{1,12}(?:\.\d{1,12})? ?(?:[nuµm]?s|secs?|(?:milli)?seconds?|minutes?)\b/,
    /\b(?:duration(?:_ms)?|elapsed|time|pid|PID|process|goroutine)[:= ]{1,3}[\d.]+/,
    /\(node:\d+\)|\(\d+\) panicked|==\d+==/,
    /\/(?:tmp|var\/folders|_temp)\/[^\s:'")]*/,
    /\b0x[\da-fA-F]{6,}/,
    /(?:localhost|127\.0\.0\.1|\[::1\]):\d+/,
  ]
    .map((pattern) => pattern.source)
    .join("|"),
  "g",
);

/** Masks what differs between two runs of the same code: times, process ids, temporary paths and ports. */
export function maskVaryingText(text: string): string {
  return text.replace(varying, "~");
}

/** Hashes lines in batches, since a call for each line would take most of the time on a large log. */
export class Signature {
  private readonly hash = createHash("sha256");
  private batch = "";

  constructor(private readonly shorten: (text: string) => string) {}

  add(line: string): void {
    this.batch += `${line}\n`;
    if (this.batch.length > 16_384) this.flush();
  }

  finish(): string {
    this.flush();
    return this.hash.digest("hex");
  }

  private flush(): void {
    this.hash.update(maskVaryingText(this.shorten(this.batch)));
    this.batch = "";
  }
}
