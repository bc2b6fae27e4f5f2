import { maskCode } from "../../../text/markdown-outline.ts";

const INVISIBLE = /[\u00ad\u200b\u2060-\u2064\ufeff\u202a-\u202e\u2066-\u2069\u{e0000}-\u{e007f}]/gu;

// These match more than a parser would, such as a comment that never ends. When in doubt, text is dropped.
const COMMENT = /<!--[\s\S]*?(?:-->|$(?![\s\S]))/;
const ALT_OR_TITLE_OF_TAG = /(?<=<[a-z][^<>]{0,500}\s(?:alt|title)=")[^"]{1,2000}(?=")/;
const ALT_OF_IMAGE = /(?<=!\[)[^\]\n]{1,2000}(?=\]\()/;
const TITLE_OF_LINK = / "(?<=\]\([^\s)]{1,500} ")[^"\n]{0,2000}"(?=\))/;
const LINK_AS_COMMENT = /^ {0,3}\[[^\]\n]{1,200}\]: *(?:#|<>) .*/;
const HIDDEN = new RegExp(
  [COMMENT, ALT_OR_TITLE_OF_TAG, ALT_OF_IMAGE, TITLE_OF_LINK, LINK_AS_COMMENT].map(({ source }) => source).join("|"),
  "gm",
);

/** Drops what GitHub hides from people but a model would read. Code is shown as it is, so it stays. */
export function visibleText(given: string): string {
  const text = given.replace(INVISIBLE, "");
  if (text.search(HIDDEN) < 0) return text;
  let visible = "";
  let from = 0;
  for (const { 0: hidden, index } of maskCode(text).matchAll(HIDDEN)) {
    visible += text.slice(from, index);
    from = index + hidden.length;
  }
  return visible + text.slice(from);
}
