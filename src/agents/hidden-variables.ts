import { type Environment, only } from "../process/environment.ts";

const PREFIX = "UNTILGREEN_HIDDEN_";

/** The changes to `env` that keep these variables from a CLI, by giving them other names. */
export function hideVariables(env: Environment, names: string[]): Environment {
  return Object.fromEntries(
    names.flatMap((name) => [
      [name, undefined],
      [PREFIX + name, env[name]],
    ]),
  );
}

/** Gives hidden variables their names back, so that `untilgreen check` runs the checks as the runner does. */
export function withHiddenVariables(env: Environment): Environment {
  const hidden = Object.entries(env).flatMap(([name, value]) =>
    name.startsWith(PREFIX) ? [[name.slice(PREFIX.length), value]] : [],
  );
  return { ...Object.fromEntries(hidden), ...only(env, (name) => !name.startsWith(PREFIX)) };
}
