import * as z from "zod";
import { EXPECTED_DURATION, parseDuration } from "./duration.ts";
import { dollarsIn, EXPECTED_DOLLARS } from "./settings.ts";
import { quoted } from "./suggest.ts";

// The branches of a union must differ in shape (scalar, list, mapping), since the shape picks the branch.

/** Tells editors that a number is valid here. zod sees a string, since read-yaml.ts passes on the source text. */
export const TEXT_OR_NUMBER = { type: ["string", "number"] };

export function text(expected: string) {
  return z.string(`expected ${expected}`).trim().min(1, `expected ${expected}`);
}

/** YAML would keep curly quotes as part of the value, so text that starts with one is refused. */
export const startsWithCurlyQuote = (value: string): boolean => /^[“”„‘’]/.test(value);
export const CURLY_QUOTES = 'these quotes are curly; write straight ones (")';

function literal(expected: string) {
  return text(expected).refine((value) => !startsWithCurlyQuote(value), CURLY_QUOTES);
}

export function command(example: string) {
  return literal(`a command such as "${example}"`).regex(/^[^\0]*$/, "the command holds a NUL character; remove it");
}

/** The name of a loop, skill or validator. It becomes part of a path, so it cannot contain a slash. */
export const SLUG = /^[A-Za-z0-9][\w-]{0,63}$/;

export function slug(example: string) {
  const expected = `expected a plain name of letters, digits, "-" or "_", such as ${example}`;
  return z.string(expected).regex(SLUG, { error: ({ input }) => `${expected}, not ${quoted(String(input))}` });
}

/** One value may stand for a list of one. */
export function oneOrMore<T extends z.ZodType>(item: T, expected: string) {
  return z.union([item, z.array(item)], `expected ${expected}`).transform((value) => [value].flat() as z.output<T>[]);
}

export function atMost(most: number, things: string) {
  return z.refine<unknown[]>((items) => items.length <= most, {
    error: ({ input }) => `expected at most ${most} ${things}; remove ${(input as unknown[]).length - most}`,
  });
}

/** A mapping of known keys, any of which may be left out. `expected` is shown for a value that is not a mapping. */
export function optionalKeys<T extends z.ZodRawShape>(expected: string, keys: T) {
  return z.strictObject(keys, `expected ${expected}`).partial();
}

export function choice<const T extends readonly [string, ...string[]]>(values: T) {
  return z.enum(values, `expected one of: ${values.join(", ")}`);
}

export function wholeFrom(least: number) {
  const expected = `expected a whole number from ${least}, such as 3`;
  return z.int(expected).min(least, expected);
}

export const flag = z.boolean("expected true or false");

// Taken as one pattern, `a/**, b/**` would match nothing, and so protect nothing.
const glob = literal('a pattern such as "src/**"').refine(
  (pattern) => !/,\s|\*,/.test(pattern.replace(/\{.*\}|\[.*\]/g, "")),
  'this could be one pattern or several; write a list such as ["a/**", "b/**"], or [,] for a comma in a name',
);

export const globs = oneOrMore(glob, 'patterns such as ["src/**"]');

export const duration = z.string(EXPECTED_DURATION).transform((written, context) => {
  const parsed = parseDuration(written);
  if ("ms" in parsed) return parsed.ms;
  context.addIssue(parsed.problem);
  return z.NEVER;
});

export const timeLimit = duration.refine((ms) => ms > 0, "expected a duration above zero, such as 10m");

export const usd = z
  .string(EXPECTED_DOLLARS)
  .meta(TEXT_OR_NUMBER)
  .transform((written, context) => {
    const amount = dollarsIn(written);
    if (amount === undefined) context.addIssue(`${EXPECTED_DOLLARS}, not ${JSON.stringify(written)}`);
    return amount ?? z.NEVER;
  });

export const cap = usd.refine((amount) => amount > 0, "expected more than 0 dollars");
