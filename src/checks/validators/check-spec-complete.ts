import { listOf, oneLine } from "../../text/format.ts";
import { type Answer, fails, passes, type ValidatorInput } from "./contract.ts";
import { openQuestions } from "./open-questions.ts";
import { hasContent, readSpec, scopeOf, sectionOf } from "./read-spec.ts";
import type { SpecLine } from "./spec-lines.ts";

export async function checkSpecComplete(input: ValidatorInput) {
  const path = input.context.spec_path;
  const spec = await readSpec(input);
  if ("problem" in spec) {
    const missing = fails(spec.problem);
    return { spec_exists: missing, qa_answered: missing, technical_approach_filled: missing, scope_defined: missing };
  }
  const scope = scopeOf(spec.lines);
  return {
    spec_exists: passes(`${path} exists`),
    qa_answered: questionsAnswered(path, spec.lines),
    technical_approach_filled: hasContent(sectionOf(spec.lines, /^(technical )?approach\b/i))
      ? passes("the approach is described")
      : fails(`${path} describes no approach; write it under "## Technical approach"`),
    scope_defined:
      scope.length > 0
        ? passes(`the scope is ${listOf(scope)}`)
        : fails(`${path} names no path under "## Scope"; list what will change, each path in backticks`),
  };
}

function questionsAnswered(path: string, lines: SpecLine[]): Answer {
  const section = sectionOf(lines, /^((open|clarifying) )?questions\b|^q ?& ?a\b/i);
  if (!hasContent(section)) return fails(`${path} has nothing under "## Questions"; write Q: and A: lines, or "None."`);
  const open = openQuestions(section).map((question) => oneLine(question, 120));
  if (open.length === 0) return passes("no question is open");
  return fails(`${path} leaves questions open; put an "A:" line below each: ${listOf(open)}`);
}
