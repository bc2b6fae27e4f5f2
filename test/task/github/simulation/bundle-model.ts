// A bundle with git's real header. Its pack is only a list of commits, so that push protection cannot see into it.

const FIRST_LINE = "# v2 git bundle\n";

export function bundleText(ref: string, head: string, prerequisite: string, commits: string[]): string {
  return `${FIRST_LINE}-${prerequisite}\n${head} ${ref}\n\n${commits.join(" ")}`;
}

export const commitsInPack = (pack: string) => pack.split(" ");

/** None if the text is not a bundle. */
export function commitsInBundle(text: string): string[] {
  return text.startsWith(FIRST_LINE) ? commitsInPack(text.slice(text.indexOf("\n\n") + 2)) : [];
}
