import { closest, distance } from "fastest-levenshtein";

/** The user's text for a message: on one line, and short. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}...` : text);
}

/** What to say after an unknown word: the known one that it is close to, or else all of them. */
export function suggest(word: string, known: readonly string[]): string {
  const lower = word.toLowerCase();
  const nearest = closest(lower, known);
  const isTypo = distance(lower, nearest) <= Math.max(2, Math.floor(nearest.length / 3));
  const guess = isTypo ? nearest : known.find((name) => name.length > 2 && lower.includes(name));
  return guess ? `did you mean "${guess}"?` : `expected one of: ${known.join(", ")}`;
}
