interface SimpleCommand {
  words: string[];
  /** Something else looks at what it prints, so it is more likely judged than judging. */
  observed: boolean;
}

const TOKEN =
  /#.*|\d*[<>]+&?[ \t]*[^\s;&|()<>]*|&&|\|\||[;&|()\n]|(?:"(?:\\.|[^"\\])*"|'[^']*'|\\.|[^\s;&|()<>"'\\])+/g;
const SUBSTITUTION = /\$\(([^()]*)\)|`([^`]*)`/g;

/** A script's commands, roughly. It never fails, since it is also given Makefile recipes and half-understood shell. */
export function simpleCommands(script: string): SimpleCommand[] {
  const inner: SimpleCommand[] = [];
  const outer = script.replace(/\\\r?\n/g, " ").replace(SUBSTITUTION, (_, dollar, backtick) => {
    for (const { words } of simpleCommands(dollar ?? backtick)) inner.push({ words, observed: true });
    return "$OUTPUT";
  });
  const commands: SimpleCommand[] = [];
  let words: string[] = [];
  for (const match of `${outer}\n`.matchAll(TOKEN)) {
    const [token] = match;
    if (/^(#|\d*[<>])/.test(token)) continue;
    if (!/^[;&|()\n]/.test(token)) {
      words.push(token.replace(/"((?:\\.|[^"\\])*)"|'([^']*)'|\\(.)/g, "$1$2$3"));
      continue;
    }
    const observed = token === "|" && /^\|\s*(grep|diff|cmp|jq)\b/.test(outer.slice(match.index, match.index + 40));
    if (words.length > 0) commands.push({ words, observed });
    words = [];
  }
  return [...commands, ...inner];
}
