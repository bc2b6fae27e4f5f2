import type { Secrets } from "../text/secrets.ts";
import type { Ledger, TaskCensus } from "./format.ts";

/**
 * The fields that hold text from a person, an agent or a log. Ids, paths and commands are not masked, because a
 * password that is an ordinary word would break them.
 */
const TEXT_FIELDS = new Set([
  ...["title", "text", "evidence", "hunk", "reply", "reason"],
  ...["summary", "question", "testChanges", "complaint", "undone", "outputs"],
  ...["note", "excerpt", "message", "detail", "proof", "diff", "failingTests", "code", "why"],
  ...["unrelated", "nothingToDo", "knownTests", "newTests", "tests", "host"],
]);

/** All the text that masking would look at. */
export function textsIn(value: unknown, isText = false): string[] {
  if (typeof value === "string") return isText ? [value] : [];
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, part]) => textsIn(part, isText || TEXT_FIELDS.has(key)));
}

/** Returns a function that masks the secrets in a ledger. It visits only the parts that changed since its last call. */
export function ledgerMasker(secrets: Secrets): (ledger: Ledger) => Ledger {
  const done = new WeakMap<object, unknown>();

  function masked(value: unknown, isText: boolean): unknown {
    if (typeof value === "string" && isText) return secrets.mask(value);
    if (typeof value !== "object" || value === null) return value;
    if (!done.has(value)) done.set(value, maskedParts(value, isText));
    return done.get(value);
  }

  function maskedParts(value: object, isText: boolean): object {
    if (Array.isArray(value)) return value.map((part) => masked(part, isText));
    const fields = Object.entries(value).map(([key, part]) => [
      key,
      // The evidence of a confirmation is text, but for this one word of ours.
      key === "provenBy" ? part : masked(part, isText || TEXT_FIELDS.has(key)),
    ]);
    return Object.fromEntries(fields);
  }

  function safeCensus(census: TaskCensus): TaskCensus {
    if (!done.has(census)) done.set(census, withoutSecretNames(census, secrets));
    return done.get(census) as TaskCensus;
  }

  // The plan's titles are compared with the repository's, so they must stay exact.
  return ({ plan, census, ...rest }) => ({
    ...(masked(rest, false) as Ledger),
    plan,
    census: census && safeCensus(census),
  });
}

/** A masked name would never match the test's own again. So a test with a secret in its name is only counted. */
function withoutSecretNames(census: TaskCensus, secrets: Secrets): TaskCensus {
  const isSafe = (text: string) => secrets.mask(text) === text;
  const { expected, seen } = census;
  const lists = [...Object.values(expected), ...Object.values(seen?.tests ?? {})];
  if (lists.every(({ names = [], failed = [] }) => isSafe([...names, ...failed].join("\n")))) return census;
  const filtered = (tests: TaskCensus["expected"]) =>
    Object.fromEntries(
      Object.entries(tests).map(([check, { names, failed, ...counts }]) => [
        check,
        { ...counts, names: names?.filter(isSafe), failed: failed?.filter(isSafe) },
      ]),
    );
  return { ...census, expected: filtered(expected), seen: seen && { ...seen, tests: filtered(seen.tests) } };
}
