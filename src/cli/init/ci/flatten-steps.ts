import { posix } from "node:path";
import type { FileReader } from "../file-reader.ts";
import { fillInEach, holds, type Scope, type Unknown } from "./expressions.ts";
import { inputsFor } from "./find-jobs.ts";
import { parseAction, type Step } from "./workflow-file.ts";

/** How deep one composite action may use another. */
const MOST_LEVELS = 4;
const MOST_STEPS = 1000;

export interface FlatStep {
  step: Step;
  scope: Scope;
  /** What keeps us from knowing whether the step runs. */
  doubt?: Unknown;
  /** Whether the job goes on when the step fails. */
  mayFail: boolean;
}

/**
 * The steps that run on a pull request, with those of the repository's composite actions in their place.
 * `scopeNow` is asked again for each step, because a step can set variables for the next ones.
 */
export function* flattenSteps(steps: Step[], scopeNow: () => Scope, reader: FileReader): Generator<FlatStep> {
  let seen = 0;
  function* walk(
    list: Step[],
    outer: Omit<FlatStep, "step" | "scope">,
    outerScope: () => Scope,
    level: number,
  ): Generator<FlatStep> {
    for (const step of list) {
      if (++seen > MOST_STEPS) throw new TooManySteps();
      const withOwnEnv = () => {
        const scope = outerScope();
        return { ...scope, env: { ...scope.env, ...fillInEach(step.env, scope) } };
      };
      const scope = withOwnEnv();
      const runs = step.if ? holds(step.if, scope) : true;
      if (runs === false) continue;
      const own = {
        doubt: runs === true ? outer.doubt : runs,
        mayFail:
          outer.mayFail || (holds(step["continue-on-error"] || "false", scope) === true && !failsLater(step, list)),
      };
      const action = level < MOST_LEVELS ? localAction(step.uses, reader) : undefined;
      if (action) {
        const inputs = inputsFor(action.inputs, step.with, scope);
        yield* walk(action.runs.steps, own, () => ({ ...withOwnEnv(), inputs, actionPath: action.folder }), level + 1);
      } else yield { step, scope, ...own };
    }
  }
  yield* walk(steps, { mayFail: false }, scopeNow, 0);
}

/** A job can go on after a step has failed, say to post a comment, and fail at its end. */
const failsLater = ({ id }: Step, steps: Step[]): boolean =>
  !!id &&
  steps.some(
    (it) => it.if?.includes(`steps.${id}.outcome`) && /\bexit [1-9]|setFailed/.test(it.run ?? it.with.script ?? ""),
  );

export class TooManySteps extends Error {
  override message = `it has more than ${MOST_STEPS} steps`;
}

function localAction(uses: string | undefined, reader: FileReader) {
  const folder = uses?.startsWith("./") ? posix.normalize(uses).replace(/\/$/, "") : undefined;
  if (!folder || folder.startsWith("..")) return undefined;
  const [action] = ["action.yml", "action.yaml"].flatMap((name) =>
    reader.readOnce(posix.join(folder, name), (text) => [parseAction(text)]),
  );
  return action?.runs.using === "composite" ? { ...action, folder } : undefined;
}
