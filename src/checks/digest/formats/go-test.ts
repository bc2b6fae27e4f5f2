import { addDetail, clip, type Evidence, type Failure, type Line, type Parser } from "../evidence.ts";

export function goTest(evidence: Evidence): Parser {
  /** With -v a test's messages come before its verdict. */
  const running = new Map<string, Line[]>();
  let messages: Line[] | undefined;
  let failure: Failure | undefined;
  let inPackage: Failure[] = [];
  let [verbose, lastFailed, panicking] = [false, "", false];

  /** Go prints a file's name without its folder. The folder is some suffix of the import path, so offer each suffix. */
  function placeIn(importPath: string): void {
    const parts = importPath.split("/").slice(-8);
    for (const each of inPackage) {
      each.places = each.places.flatMap((place) => {
        if (place.path.includes("/")) return [place];
        return [...parts.map((_, n) => ({ ...place, path: [...parts.slice(n), place.path].join("/") })), place];
      });
    }
    inPackage = [];
  }

  function readVerdict(verdict: string, name: string, at: number): void {
    if (verbose && verdict !== "SKIP") evidence.count++;
    if (verdict === "FAIL") {
      if (failure?.details.length === 0 && name.startsWith(`${lastFailed}/`)) evidence.withdraw(failure);
      [failure, lastFailed] = [evidence.open("test", `--- FAIL: ${name}`, at), name];
      if (failure) inPackage.push(failure);
      for (const line of running.get(name) ?? []) addDetail(failure, line.text, line.at);
    }
    running.delete(name);
    messages = undefined;
  }

  return {
    opens: /=== (?:RUN|CONT|NAME) | *--- (?:FAIL|PASS|SKIP): |FAIL\t/,
    read(text, at) {
      const [, verdict, name] = /^ *--- (FAIL|PASS|SKIP): (\S+) \(/.exec(text) ?? [];
      const started = /^=== (?:RUN|CONT|NAME) +(\S+)/.exec(text)?.[1];
      if (verdict && name) readVerdict(verdict, name, at);
      else if (started) {
        [verbose, failure, messages] = [true, undefined, running.get(started) ?? []];
        if (running.size < 1000) running.set(started, messages);
      } else if (text.startsWith("FAIL\t")) {
        placeIn(text.split(/\s/)[1] ?? "");
        [failure, messages, panicking] = [undefined, undefined, false];
      } else if (failure && text.startsWith("panic: ")) {
        panicking = true;
        addDetail(failure, text, at);
      } else if (panicking) {
        if (/^\t/.test(text) && !/\/src\/(?:testing|runtime)\//.test(text)) addDetail(failure, text, at);
      } else if (text.startsWith("    ")) {
        if (!messages) addDetail(failure, text, at);
        else if (messages.push({ at, text: clip(text, 300) }) > 20) messages.shift();
      } else if (!messages) failure = undefined;
      return Boolean(failure ?? messages);
    },
  };
}
