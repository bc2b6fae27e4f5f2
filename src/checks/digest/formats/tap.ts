import { addDetail, addPlace, type Evidence, type Failure, isScriptPath, type Parser } from "../evidence.ts";

interface Point {
  path: string[];
  isTest: boolean;
  failed: boolean;
  failure?: Failure;
  /** Where the test is declared. It is added last, because the failed assertion's location is more useful. */
  location?: string;
}

const quietKeys = /^(?:duration_ms|type|location|failureType|code|name|stack|signal)$/;

export function tap(evidence: Evidence): Parser {
  const suites: string[] = [];
  let [started, versioned] = [false, false];
  let point: Point | undefined;
  let yaml: { indent: number; key: string } | undefined;
  /** tape prints a test's name as a comment, and then one "ok" line for each assertion. */
  let comment: { name: string; counted: boolean } | undefined;

  function end(): void {
    if (point?.isTest) evidence.ran(point.path);
    if (point?.location) addPlace(point.failure, point.location);
    point = undefined;
    yaml = undefined;
  }

  function readYaml(current: Point, block: { indent: number; key: string }, text: string, at: number): void {
    const own = text.slice(block.indent);
    // tape indents its keys under the dashes, and node:test does not.
    const key = (comment?.counted ? /^ {0,2}(\w+):/ : /^(\w+):/).exec(own)?.[1];
    block.key = key ?? block.key;
    if (own === "type: 'suite'") current.isTest = false;
    if (key === "location") current.location = own;
    if (own === "failureType: 'subtestsFailed'" && current.failed) {
      evidence.withdraw(current.failure);
      current.failed = false;
    }
    if (block.key === "stack") addPlace(current.failure, own);
    else if (!quietKeys.test(block.key)) addDetail(current.failure, own, at);
  }

  function readPoint(match: RegExpExecArray, at: number): void {
    const [, indent = "", not, number, dash, rest = ""] = match;
    started ||= number === "1";
    if (!started) return;
    const excused = /(?:^|\s)# (?:skip|todo)/i.test(rest);
    const name = rest.replace(/ # time=\S+$/, "").replace(/\\([#\\])/g, "$1") || "unnamed test";
    const test = versioned && !dash && !indent ? comment : undefined;
    const isFile = !test && !indent && isScriptPath(name);
    const path = test ? [test.name, name] : [...suites.slice(0, Math.floor(indent.length / 4)), name];
    if (test && !test.counted && !excused && !/^(?:SKIP|TODO) /.test(test.name)) {
      evidence.ran([test.name]);
      test.counted = true;
    }
    point = { path, isTest: !test && !excused && !isFile, failed: Boolean(not) && !excused };
    if (!point.failed) return;
    point.failure = evidence.open("test", `not ok ${path.filter(Boolean).join(" > ")}`, at);
    if (isFile) for (const line of evidence.crashBefore(at)) addDetail(point.failure, line.text, line.at);
  }

  return {
    opens: /TAP version \d|1\.\.\d| *(?:not )?ok \d| *# /,
    end,
    read(text, at) {
      const [trimmed, indent] = [text.trim(), text.search(/\S|$/)];
      if (point && yaml && (indent >= yaml.indent || !trimmed)) {
        if (trimmed === "..." && indent === yaml.indent) end();
        else readYaml(point, yaml, text, at);
        return true;
      }
      if (point && trimmed === "---") {
        yaml = { indent, key: "" };
        addDetail(point.failure, "", at);
        return true;
      }
      // bats and Perl explain a failure in comments.
      if (point?.failure && !versioned && trimmed.startsWith("#")) {
        addDetail(point.failure, text, at);
        return true;
      }
      end();
      const match = /^( *)(not )?ok (\d+)( -(?= |$))?(?: (.*))?$/.exec(text);
      if (match) readPoint(match, at);
      else if (text.startsWith("TAP version ")) [started, versioned, comment] = [true, true, undefined];
      else if (trimmed.startsWith("# Subtest: ")) suites.splice(Math.min(indent >> 2, 50), 51, trimmed.slice(11));
      else if (text.startsWith("# ")) comment = { name: text.slice(2), counted: false };
      return point !== undefined;
    },
  };
}
