import { closest, distance } from "fastest-levenshtein";

/** Quotes the user's text for an error message, shortened and on one line. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}...` : text);
}

/** The hint for an unknown word: the closest known word if it looks like a typo, or else the list of known words. */
export function suggest(word: string, known: readonly string[]): string {
  const lower = word.toLowerCase();
  const nearest = closest(lower, known);
  const isTypo = distance(lower, nearest) <= Math.max(2, Math.floor(nearest.length / 3));
  const guess = isTypo ? nearest : known.find((name) => name.length > 2 && lower.includes(name));
  return guess ? `did you mean "${guess}"?` : `expected one of: ${known.join(", ")}`;
}
