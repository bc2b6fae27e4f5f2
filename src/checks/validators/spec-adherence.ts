import { posix } from "node:path";
import { diffOf } from "../../git/diff.ts";
import type { Change } from "../../git/history.ts";
import { matcherOf } from "../../git/patterns.ts";
import { isTest } from "../../guard/file-kinds/conventions.ts";
import { newSuppressions } from "../../guard/file-kinds/suppressions.ts";
import { listOf } from "../../text/format.ts";
import { type Answer, changedWork, fails, passes, type ValidatorInput } from "./contract.ts";
import { readSpec, scopeOf } from "./read-spec.ts";

/** The suppressions that skip a test or excuse its failure, as opposed to those that silence a linter. */
const SKIPS =
  /skip|only|todo:|\.todo|fail|fixme|pending|^[xf](it|test|describe|context)$|^#\[ignore|^@(Disabled|Ignore)/i;

export async function specAdherence(input: ValidatorInput) {
  const changes = await changedWork(input);
  return { scope_matches_spec: await staysInScope(input, changes), no_regressions: await keepsTests(input, changes) };
}

async function staysInScope(input: ValidatorInput, changes: Change[]): Promise<Answer> {
  const path = input.context.spec_path;
  const spec = await readSpec(input);
  if ("problem" in spec)
    return fails(`there is no scope to compare with, because ${spec.problem}, or run the spec loop`);
  const scope = scopeOf(spec.lines);
  if (scope.length === 0) return fails(`${path} names no path under "## Scope"; list each in backticks`);
  const isInScope = matcherOf(scope, input.directory);
  const outside = changes.map((change) => change.path).filter((changed) => !isInScope(changed));
  return outside.length > 0
    ? fails(`changed outside the scope of ${path}: ${listOf(outside, 20)}; undo that, or ask for a wider scope`)
    : passes("each changed file is in the spec's scope");
}

async function keepsTests({ repo, base, tree, directory }: ValidatorInput, changes: Change[]): Promise<Answer> {
  const tests = changes.filter(({ path }) => isTest(posix.relative(`/${directory}`, `/${path}`)));
  const wasMoved = ({ before }: Change) => tests.some((other) => !other.before && other.after?.id === before?.id);
  const deleted = tests.filter((change) => !change.after && !wasMoved(change)).map(({ path }) => `${path} was deleted`);
  const edited = new Set(tests.filter(({ before, after }) => before && after).map(({ path }) => path));
  const skipped = (edited.size > 0 ? newSuppressions(await diffOf(repo, base, tree, 0)) : [])
    .filter(({ path, message }) => edited.has(path) && SKIPS.test(message))
    .map(({ path, line, message }) => `${path}:${line} adds ${message.trim()}`);
  const lost = [...deleted, ...skipped];
  return lost.length > 0
    ? fails(`existing tests no longer run: ${listOf(lost, 20)}; restore them`)
    : passes("no existing test file was deleted or newly skipped");
}
