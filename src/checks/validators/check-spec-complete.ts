import { listOf, oneLine } from "../../text/format.ts";
import { type Answer, fails, passes, type ValidatorInput } from "./contract.ts";
import { readSpec, scopeOf, sectionOf } from "./read-spec.ts";

const PLACEHOLDER = /^[\s*_>[(<{-]*(tbd|todo|to be (decided|determined)|\?+|\.{3}|…)?[\s*_.\])>}]*$/i;
const QUESTION = /^[\s*_#\d.)-]*Q(?:uestion)? ?\d*[*_]*[:.][*_]*/im;
const ANSWER = /(?:^|\s)[*_]*A(?:nswer)? ?\d*[*_]*:[*_]*/;

const isFilled = (text = "") => text.split("\n").some((line) => !line.startsWith("#") && !PLACEHOLDER.test(line));

export async function checkSpecComplete(input: ValidatorInput) {
  const path = input.context.spec_path;
  const spec = await readSpec(input);
  if (!spec) {
    const missing = fails(`${path} is missing or empty; write the spec there`);
    return { spec_exists: missing, qa_answered: missing, technical_approach_filled: missing, scope_defined: missing };
  }
  const scope = scopeOf(spec);
  return {
    spec_exists: passes(`${path} exists`),
    qa_answered: questionsAnswered(path, spec),
    technical_approach_filled: isFilled(sectionOf(spec, /^(technical )?approach\b/i))
      ? passes("the approach is described")
      : fails(`${path} describes no approach; write it under "## Technical approach"`),
    scope_defined:
      scope.length > 0
        ? passes(`the scope is ${listOf(scope)}`)
        : fails(`${path} names no path under "## Scope"; list what will change, each path in backticks`),
  };
}

function questionsAnswered(path: string, spec: string): Answer {
  const section = sectionOf(spec, /^((open|clarifying) )?questions\b|^q ?& ?a\b/i) ?? "";
  if (!isFilled(section)) return fails(`${path} has nothing under "## Questions"; write Q: and A: lines, or "None."`);
  const [before = "", ...questions] = section.split(QUESTION);
  const unmarked = ANSWER.test(before) ? [] : before.split("\n").filter((line) => line.trimEnd().endsWith("?"));
  const open = [...unmarked, ...questions.filter((question) => !isFilled(question.split(ANSWER)[1]))];
  if (open.length === 0) return passes("no question is open");
  const listed = open.map((question) => oneLine(question.split(ANSWER)[0] ?? "", 120));
  return fails(`${path} leaves questions open; put an "A:" line below each: ${listOf(listed)}`);
}
