export interface SimpleCommand {
  words: string[];
  /** Whether its output is captured or piped to a tool such as grep. If so, it is probably the code under test. */
  observed: boolean;
  /** Whether its output goes anywhere but the log: to any pipe, to a file, or into another command's words. */
  isCaptured: boolean;
  /** Whether the script goes on if it fails, as in "a || b" and "if a". */
  hasFallback: boolean;
}

const TOKEN =
  /#.*|\d*[<>]+&?[ \t]*[^\s;&|()<>]*|&&|\|\||[;&|()\n]|(?:"(?:\\.|[^"\\])*"|'[^']*'|\\.|[^\s;&|()<>"'\\])+/g;
const SUBSTITUTION = /\$\(([^()]*)\)|`([^`]*)`/g;

/** Splits a script into commands, roughly. It never throws, since it also gets Makefile recipes and complex shell. */
export function simpleCommands(script: string): SimpleCommand[] {
  const inner: SimpleCommand[] = [];
  const outer = script.replace(/\\\r?\n/g, " ").replace(SUBSTITUTION, (_, dollar, backtick) => {
    for (const command of simpleCommands(dollar ?? backtick))
      inner.push({ ...command, observed: true, isCaptured: true });
    return "$OUTPUT";
  });
  const commands: SimpleCommand[] = [];
  let words: string[] = [];
  let isRedirected = false;
  /** Where a group began is not tracked, so all the commands before its end are taken to be in it. */
  const groupsEnd = { captured: 0, withFallback: 0 };
  for (const match of `${outer}\n`.matchAll(TOKEN)) {
    const [token] = match;
    isRedirected ||= /^1?>(?!&|\s*\/dev\/null)/.test(token);
    if (/^(#|\d*[<>])/.test(token)) continue;
    if (!/^[;&|()\n]/.test(token)) {
      words.push(token.replace(/"((?:\\.|[^"\\])*)"|'([^']*)'|\\(.)/g, "$1$2$3"));
      continue;
    }
    const next = outer.slice(match.index, match.index + 40);
    const observed = token === "|" && /^\|\s*(grep|diff|cmp|jq)\b/.test(next);
    const isCaptured = token === "|" || isRedirected;
    const hasFallback =
      token === "||" ? !/^\|\|[^\n|&]*\bexit\b(?! 0)/.test(next) : /^(if|elif|until|while|!)$/.test(words[0] ?? "");
    if (words.length > 0) commands.push({ words, observed, isCaptured, hasFallback });
    // After a group, as in "(a; b) | c" or "done > log", the operator applies to the commands inside it.
    if (words.length === 0 || /^(\}|done|fi|esac)$/.test(words[0] ?? "")) {
      if (isCaptured) groupsEnd.captured = commands.length;
      if (hasFallback) groupsEnd.withFallback = commands.length;
    }
    [words, isRedirected] = [[], false];
  }
  for (const command of commands.slice(0, groupsEnd.captured)) command.isCaptured = true;
  for (const command of commands.slice(0, groupsEnd.withFallback)) command.hasFallback = true;
  return [...commands, ...inner];
}
