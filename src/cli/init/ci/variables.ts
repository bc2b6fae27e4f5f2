import { kindOfCommand } from "./command-kinds.ts";
import { RUNNER_TEMP, Secret, Unknown, type Variables, WORKSPACE } from "./expressions.ts";
import { readsVariable, type Statement } from "./shell.ts";

/** These only raise a rate limit, or let a tool use a shared cache or upload a report. The checks pass without them. */
export const isOptionalSecret = ({ secret }: Secret): boolean =>
  /^(GITHUB|GH)_TOKEN$|CODECOV|COVERALLS|TURBO_|NX_CLOUD|DEVELOCITY|GRADLE_(ENTERPRISE|ENCRYPTION|CACHE)/i.test(secret);

/** Colours make a log harder to read for an agent, and the others name a cache that only CI has. */
const ONLY_FOR_CI = /COLOR|^(TURBO_TEAM|TURBO_REMOTE_ONLY|RUSTC_WRAPPER|SCCACHE_\w+|UV_SYSTEM_PYTHON|PATH)$/;

/**
 * The variables to give a script. `own` names those that its step sets.
 * Throws `Unknown` if the script reads one that has no value here, or its step sets one.
 */
export function variablesFor(text: string, all: Variables, own: string[], isOnRunner: boolean) {
  const ofRunner = /\$\{?((?:GITHUB|RUNNER)_(?!(?:WORKSPACE|OS|ACTIONS|ENV|OUTPUT|STATE|STEP_SUMMARY)\b)[A-Z_]+)/.exec(
    text,
  )?.[1];
  if (ofRunner && !(ofRunner in all) && !isOnRunner) throw new Unknown(`$${ofRunner}`);
  const env: Record<string, string> = {};
  const notes: string[] = [];
  for (const [name, written] of Object.entries(all)) {
    const isRead = readsVariable(text, name);
    // Each check has a /tmp of its own. That will do for a log or a cache, but not to pass files between steps.
    const inTemp = (value: string) => (isRead ? new Unknown("runner.temp") : value.replaceAll(RUNNER_TEMP, "/tmp"));
    const value = typeof written === "string" && written.includes(RUNNER_TEMP) ? inTemp(written) : written;
    if (typeof value === "string") {
      if (/^[A-Za-z_]\w*$/.test(name) && (isRead || (!ONLY_FOR_CI.test(name) && name !== "VENV"))) env[name] = value;
    } else if (isRead) throw value;
    else if (value instanceof Secret ? isOptionalSecret(value) : /CACHE|STORE/i.test(name)) continue;
    else if (own.includes(name)) throw value;
    else notes.push(`its commands run without ${name}, because ${value.message}`);
  }
  return { env, notes };
}

const RUNNER_FILE = /\$\{?GITHUB_(ENV|PATH|OUTPUT|STATE|STEP_SUMMARY)\b/;

/** As in `make lint | tee "$GITHUB_OUTPUT"`. */
function alsoChecks({ commands }: Statement, file: string): boolean {
  if (/^(echo|printf)$/.test(commands[0]?.[0] ?? "")) return false;
  const kinds = commands.map(kindOfCommand);
  const fails = commands.some(([program, status = "0"]) => program === "exit" && status !== "0");
  return fails || kinds.includes("check") || (file === "STEP_SUMMARY" && kinds.includes("unknown"));
}

/** Takes out the statements that pass variables, folders or outputs to later steps, and says what they pass. */
export function exportedBy(statements: Statement[], known: Variables) {
  const env: Variables = {};
  const path: string[] = [];
  const rest = statements.filter((statement) => {
    const { text, commands, shape } = statement;
    const file = RUNNER_FILE.exec(text)?.[1];
    if (!file) return true;
    const [[program, ...words] = []] = commands;
    const echoed = program === "echo" && commands.length === 1 && shape === "simple" ? words.join(" ") : "$";
    const value = echoed.replace(/\$(?:(\w+)|\{(\w+)\})/g, (written, bare, braced) => {
      const name: string = bare ?? braced;
      const isSetHere = statements.some((it) => it.shape === "definition" && it.text.includes(`${name}=`));
      const value = name === "GITHUB_WORKSPACE" || name === "PWD" ? WORKSPACE : known[name];
      return typeof value === "string" && !isSetHere ? value : written;
    });
    const isFixed = !/[$`~]/.test(value.replaceAll(WORKSPACE, ""));
    if (file === "PATH") {
      if (!isFixed || value.startsWith("/")) return true;
      path.push(value.startsWith(WORKSPACE) ? value : `${WORKSPACE}/${value}`);
    } else if (file === "ENV") {
      const [, name, fixed] = (isFixed && /^(\w+)=(.*)$/s.exec(value)) || [];
      if (name) env[name] = fixed ?? "";
      else
        for (const [, set = ""] of text.matchAll(/echo +["']?(\w+)(?:=|<<)/g))
          env[set] = new Unknown("what an earlier step works out");
    }
    return alsoChecks(statement, file);
  });
  return { env, path, rest };
}
