import { namesIn } from "./test-code.ts";
import type { Token } from "./tokens.ts";

/** A call, a macro, a module before `::` and a key in a list do not mean the variable of the same name. */
function mayBeVariable(tokens: readonly Token[], at: number): boolean {
  const [previous, token, next] = [tokens[at - 1]?.text, tokens[at] as Token, tokens[at + 1]?.text];
  if (token.kind !== "name" || token.text.includes("::")) return false;
  if (token.text.includes(".")) return true;
  return !token.isCalled && !(next === ":" && (previous === "{" || previous === ","));
}

/**
 * Whether the names that were the same within a test are still the same, and those that differed still differ. Otherwise,
 * after a method `total` is renamed to `expected`, `assert(total == expected)` could become `assert(expected == expected)`.
 * The two lists match token for token.
 */
export function keepsVariables(old: readonly Token[], now: readonly Token[]): boolean {
  const [firstInOld, firstInNew] = [new Map<string, number>(), new Map<string, number>()];
  function firstUse(firstUses: Map<string, number>, token: Token, at: number) {
    const key = `${token.scope} ${namesIn(token)[0]}`;
    if (!firstUses.has(key)) firstUses.set(key, at);
    return firstUses.get(key);
  }
  return old.every(
    (token, at) =>
      !mayBeVariable(old, at) || firstUse(firstInOld, token, at) === firstUse(firstInNew, now[at] as Token, at),
  );
}
