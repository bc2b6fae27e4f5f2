import { addDetail, addPlace, type Evidence, type Failure, isScriptPath, type Line, type Parser } from "../evidence.ts";

export function nodeSpec(evidence: Evidence): Parser {
  const crashes = new Map<string, Line[]>();
  let failure: Failure | undefined;
  let [suite, declared, files, listing] = ["", "", 0, false];

  function end(): void {
    addPlace(failure, declared);
    failure = undefined;
    declared = "";
  }

  return {
    opens: /[✔✖▶ℹ] |test at /,
    end,
    read(text, at) {
      if (failure && (text === "" || text.startsWith("  "))) {
        if (!/^ {4}(?:generatedMessage|code|diff):/.test(text)) addDetail(failure, text, at);
        return true;
      }
      if (failure) end();
      const name = /^[✔✖] (.*) \([\d.]+ms\)$/.exec(text)?.[1];
      const ran = /^ℹ (?:pass|fail|cancelled) (\d{1,9})$/.exec(text)?.[1];
      if (ran) {
        const notTests = Math.min(files, Number(ran));
        evidence.count += Number(ran) - notTests;
        files -= notTests;
      } else if (text.startsWith("▶ ")) suite = text.slice(2);
      else if (text === "✖ failing tests:") listing = true;
      else if (listing && text.startsWith("test at ")) declared = text;
      else if (name && declared) {
        failure = evidence.open("test", `✖ ${name}`, at);
        for (const line of crashes.get(name) ?? []) addDetail(failure, line.text, line.at);
        if (!failure) declared = "";
      } else if (name && name !== suite && isScriptPath(name)) {
        files++;
        if (text.startsWith("✖") && crashes.size < 100) crashes.set(name, evidence.crashBefore(at));
      }
      return failure !== undefined;
    },
  };
}
