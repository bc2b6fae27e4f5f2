const varying = new RegExp(
  [
    /\b\d{4}[-/]\d\d[-/]\d\d[T ]\d\d:\d\d[\d:.,]*Z?/,
    /\b\d\d?:\d\d:\d\d(?:[.,]\d+)?/,
    /\b(?:\d{1,4}m ?)?\d{1,12}(?:\.\d{1,12})? ?(?:[nuµm]?s|secs?|(?:milli)?seconds?|minutes?)\b/,
    /\b(?:duration(?:_ms)?|elapsed|time|pid|PID|process|goroutine)[:= ]{1,3}[\d.]+/,
    /\(node:\d+\)|\(\d+\) panicked|==\d+==/,
    /\/(?:tmp|var\/folders|_temp)\/[^\s:'")]*/,
    /\b0x[\da-fA-F]{6,}/,
    // A UUID, and how Java prints an object and a lambda.
    /\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b|@[\da-f]{6,8}\b|\$\$Lambda\$\d+/,
    /(?:localhost|127\.0\.0\.1|\[::1\]):\d+/,
  ]
    .map((pattern) => pattern.source)
    .join("|"),
  "g",
);

/** Masks what differs between two runs of the same code: times, process ids, addresses, temporary paths and ports. */
export function maskVaryingText(text: string): string {
  return text.replace(varying, "~");
}
