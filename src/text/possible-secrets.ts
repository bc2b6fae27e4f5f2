/** From the likeliest kind of word to any word that is long enough. */
const KINDS = [
  // A generated token has a long run of letters and digits, which a name_like_this_one lacks.
  (text: string) => text.match(/[\w+-]{16,}/g)?.filter((word) => word.split(/[_+-]/).some(looksRandom)),
  (text: string) => text.match(/(?<=:\/\/)[^\s:/@]+:[^\s@]+@/g),
  (text: string) => text.match(/[^\s"'`]{12,}/g),
];

const looksRandom = (run: string) => run.length >= 16 && /\d/.test(run) && /[a-z]/i.test(run);

/**
 * The words of a text that is known to hold a secret, of the likeliest kind that it has. If the secret is still there
 * once these are masked, the next call gives the next kind.
 */
export function possibleSecrets(text: string): string[] {
  return [...new Set(KINDS.map((wordsIn) => wordsIn(text)).find((words) => words?.length))];
}
