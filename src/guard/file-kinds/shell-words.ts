interface SimpleCommand {
  words: string[];
  /** Whether its output is captured or piped to a tool such as grep. If so, it is probably the code under test. */
  observed: boolean;
}

const TOKEN =
  /#.*|\d*[<>]+&?[ \t]*[^\s;&|()<>]*|&&|\|\||[;&|()\n]|(?:"(?:\\.|[^"\\])*"|'[^']*'|\\.|[^\s;&|()<>"'\\])+/g;
const SUBSTITUTION = /\$\(([^()]*)\)|`([^`]*)`/g;

/** Splits a script into commands, roughly. It never throws, since it also gets Makefile recipes and complex shell. */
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
