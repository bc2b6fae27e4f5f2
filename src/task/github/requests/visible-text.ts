const INVISIBLE = /[\u00ad\u200b\u2060-\u2064\ufeff\u202a-\u202e\u2066-\u2069\u{e0000}-\u{e007f}]/gu;
/**
 * Group 1 matches code, which is kept. The rest matches hidden text: HTML comments, alt text, titles and link comments.
 */
const CODE_OR_HIDDEN =
  /(^ {0,3}(`{3,}|~{3,}(?!~))[^`\n]*\n[\s\S]*?(?:\n {0,3}\2|$(?![\s\S]))|(?<![\\`])`[^`\n]{1,500}`(?!`))|<!--[\s\S]*?(?:-->|$(?![\s\S]))|(?<=<[a-z][^<>]{0,500}\s(?:alt|title)=")[^"]{1,2000}(?=")|(?<=!\[)[^\]\n]{1,2000}(?=\]\()| "(?<=\]\([^\s)]{1,500} ")[^"\n]{0,2000}"(?=\))|^ {0,3}\[[^\]\n]{1,200}\]: *(?:#|<>) .*/gm;

/** Drops what GitHub hides from people but a model would read. */
export function visibleText(text: string): string {
  return text.replace(INVISIBLE, "").replace(CODE_OR_HIDDEN, "$1");
}
