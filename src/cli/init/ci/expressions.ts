import { data, Evaluator, Lexer, Parser } from "@actions/expressions";
import type { Logical } from "@actions/expressions/ast";
import { falsy, truthy } from "@actions/expressions/result";

/** A value that exists only while the workflow runs on GitHub. */
export class Unknown extends Error {
  constructor(
    /** Such as "steps.version.outputs.tag". */
    readonly what: string,
  ) {
    super(`it depends on ${what}, which is known only while CI runs`);
  }
}

export class Secret extends Unknown {
  constructor(readonly secret: string) {
    super(`secrets.${secret}`);
    this.message = `it needs the secret ${secret}`;
  }
}

export type Values = Record<string, unknown>;
export type Variables = Record<string, string | Unknown>;

/** A commit on a pull request's branch causes both. */
export type CiEvent = "pull_request" | "push";

/** What a job's expressions can read. A value that is an `Unknown` fails each expression that reads it. */
export interface Scope {
  event: CiEvent;
  /** Undefined if another job computes the matrix. */
  matrix: Values | undefined;
  inputs: Values;
  env: Variables;
  /** The job's services, each with its ports. */
  services?: Values;
  /** The folder of the composite action that the step belongs to. */
  actionPath?: string;
}

export const WORKSPACE = `\${GITHUB_WORKSPACE}`;
export const RUNNER_TEMP = `\${RUNNER_TEMP}`;

/** Part of a value that is good enough to compare with, such as the branch's name, but must not reach a command. */
const ASSUMED = "\0";

const ORDINARY_PULL_REQUEST = { draft: false, merged: false, labels: [] };
/** Every step so far has succeeded. */
const STATUS = { always: true, success: true, failure: false, cancelled: false };

const FUNCTIONS = new Map(
  [
    ...Object.entries(STATUS).map(([name, value]) => ({ name, call: () => new data.BooleanData(value) })),
    { name: "hashfiles", call: () => fail(new Unknown("hashFiles()")) },
  ].map((it) => [it.name, { ...it, minArgs: 0, maxArgs: 255 }]),
);

function fail(error: Unknown): never {
  throw error;
}

/** A context that knows only some of its keys. `missing` answers for the others. */
class PartialContext extends data.Dictionary {
  constructor(
    known: Values,
    private readonly missing: (key: string) => data.ExpressionData,
  ) {
    super();
    for (const [key, value] of Object.entries(known)) {
      if (value instanceof Unknown) this.#unknown.set(key.toLowerCase(), value);
      else if (value !== undefined) this.add(key, toData(value));
    }
  }

  readonly #unknown = new Map<string, Unknown>();

  override get(key: string): data.ExpressionData {
    const unknown = this.#unknown.get(key.toLowerCase());
    return unknown ? fail(unknown) : (super.get(key) ?? this.missing(key));
  }
}

function toData(value: unknown): data.ExpressionData {
  return value instanceof data.Dictionary ? value : JSON.parse(JSON.stringify(value ?? null), data.reviver);
}

function contextsOf({ event, matrix, inputs, env, services = {}, actionPath }: Scope): data.Dictionary {
  const complete = (known: Values) => new PartialContext(known, () => new data.Null());
  const partly = (name: string, known: Values = {}) =>
    new PartialContext(known, (key) => fail(new Unknown(`${name}.${key}`)));
  const succeeded = (name: string) =>
    new PartialContext({}, (id) => {
      const outputs = partly(`${name}.${id}.outputs`);
      return partly(`${name}.${id}`, { result: "success", outcome: "success", conclusion: "success", outputs });
    });
  const ofEvent =
    event === "push"
      ? {
          event: partly("github.event", { pull_request: null }),
          ref: `refs/heads/${ASSUMED}`,
          ref_name: ASSUMED,
          head_ref: "",
        }
      : {
          event: partly("github.event", {
            action: "synchronize",
            pull_request: partly("github.event.pull_request", ORDINARY_PULL_REQUEST),
          }),
          ref: `refs/pull/${ASSUMED}/merge`,
          ref_name: `${ASSUMED}/merge`,
          head_ref: ASSUMED,
        };
  const github = {
    ...ofEvent,
    event_name: event,
    workspace: WORKSPACE,
    action_path: actionPath && `${WORKSPACE}/${actionPath}`,
    token: new Secret("GITHUB_TOKEN"),
    ref_type: "branch",
    actor: ASSUMED,
  };
  return complete({
    github: partly("github", github),
    runner: partly("runner", { os: "Linux", arch: "X64", debug: "", temp: RUNNER_TEMP }),
    job: partly("job", { status: "success", services }),
    matrix: matrix ? complete(matrix) : partly("matrix"),
    inputs: complete(inputs),
    env: partly("env", env),
    secrets: new PartialContext({}, (name) => fail(new Secret(name))),
    steps: succeeded("steps"),
    needs: succeeded("needs"),
    vars: partly("vars"),
    strategy: partly("strategy", { "job-index": 0, "job-total": 1 }),
  });
}

/** In a condition, `unknown && false` is false and `unknown || true` is true. */
class ConditionEvaluator extends Evaluator {
  override visitLogical({ operator, args }: Logical): data.ExpressionData {
    const decides = operator.lexeme === "&&" ? falsy : truthy;
    const results = args.map((arg) => orUnknown(() => this.eval(arg)));
    const known = results.filter((result): result is data.ExpressionData => !(result instanceof Unknown));
    const unknown = results.find((result) => result instanceof Unknown);
    return known.find(decides) ?? (unknown ? fail(unknown) : (known.at(-1) ?? new data.Null()));
  }
}

function evaluate(source: string, scope: Scope, Kind = Evaluator): data.ExpressionData {
  const contexts = contextsOf(scope);
  const names = contexts.pairs().map(({ key }) => key);
  try {
    const tree = new Parser(new Lexer(source).lex().tokens, names, [...FUNCTIONS.values()]).parse();
    return new Kind(tree, contexts, FUNCTIONS).evaluate();
  } catch (error) {
    // The library wraps an error that arises in an index.
    const cause = error instanceof Error && error.cause instanceof Unknown ? error.cause : error;
    throw cause instanceof Unknown ? cause : new Unknown(source.trim());
  }
}

/** The result, or the `Unknown` that prevented it. */
export function orUnknown<T>(compute: () => T): T | Unknown {
  try {
    return compute();
  } catch (error) {
    if (error instanceof Unknown) return error;
    throw error;
  }
}

/** GitHub refuses a longer expression. A "}}" between single quotes does not end one. */
const EXPRESSION = /\$\{\{((?:'[^']{0,21000}'|[^']){1,21000}?)\}\}/g;

/** Replaces each `${{ }}` with its value. Throws `Unknown` if one has none. */
export function fillIn(text: string, scope: Scope): string {
  // CMake's starter workflow builds beside the checkout, where the sandbox cannot write.
  const inside = text.replace(/\$\{\{ *runner\.workspace *\}\}(?=\/build\b)/g, () => WORKSPACE);
  const filled = inside.replace(EXPRESSION, (_, source: string) => {
    const value = evaluate(source, scope).coerceString();
    return value.includes(ASSUMED) ? fail(new Unknown(source.trim())) : value;
  });
  // What we return may go into our own workflow, where GitHub would evaluate this.
  return filled.includes("${{") ? fail(new Unknown("an unfinished expression")) : filled;
}

/** As `fillIn`, but a value that is one whole expression keeps its type. */
export function typedValueOf(value: unknown, scope: Scope): unknown {
  if (typeof value !== "string") return value;
  const source = wholeExpression(value);
  if (source === undefined) return fillIn(value, scope);
  const json = JSON.stringify(evaluate(source, scope), data.replacer);
  return json.includes("\\u0000") ? fail(new Unknown(source.trim())) : JSON.parse(json);
}

function wholeExpression(text: string): string | undefined {
  const [first] = text.matchAll(EXPRESSION);
  return first?.[0] === text.trim() ? first[1] : undefined;
}

/** Whether an `if` or a `continue-on-error` holds. GitHub lets a condition go without its `${{ }}`. */
export function holds(condition: string, scope: Scope): boolean | Unknown {
  const source = wholeExpression(condition) ?? condition;
  // Text around an expression makes the whole a string that is not empty, and so always true.
  if (source.includes("${{")) return true;
  return orUnknown(() => truthy(evaluate(source, scope, ConditionEvaluator)));
}

export function fillInEach(values: Record<string, string>, scope: Scope): Variables {
  return Object.fromEntries(Object.entries(values).map(([name, text]) => [name, orUnknown(() => fillIn(text, scope))]));
}
