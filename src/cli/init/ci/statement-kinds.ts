import { posix } from "node:path";
import { type Kind, kindOfCommand, strongest, withoutLaunchers } from "./command-kinds.ts";
import { type ProjectScripts, packageScriptOf } from "./project-scripts.ts";
import type { Statement } from "./shell.ts";
import { saysItPrepares } from "./step-names.ts";

export interface Surroundings {
  stepName: string;
  folder: string;
  scripts: ProjectScripts;
  /** Whether the job has service containers. */
  hasServices: boolean;
}

/** What a statement is for. A "mixed" one is a check that also changes the machine. */
export function kindOfStatement(statement: Statement, where: Surroundings): Kind | "mixed" {
  const { commands, shape, writes } = statement;
  const found = commands.map((words) => kindWithScripts(words, where));
  if (found.includes("mixed")) return saysItPrepares(where.stepName) ? "tool" : "mixed";
  const kinds = found.filter((it) => it !== "mixed");
  const kind = strongest(kinds);
  if (kind === "publish" || kind === "docker") return kind;
  if (shape === "definition") return kind === "check" && statement.text.includes("=") ? kind : "shell";
  if (commands.some((words) => words[0] === "sudo" && isCheckAfterSudo(words))) return "mixed";
  if (kind === "tool" && kinds.includes("check")) return saysItPrepares(where.stepName) ? "tool" : "mixed";
  const programs = commands.map((words) => withoutLaunchers(words)[0] ?? "");
  const runsDownload =
    programs.some((it) => /^(curl|wget)$/.test(it)) && programs.some((it) => /^((ba)?sh|python3?)$/.test(it));
  if (runsDownload) return "tool";
  if (kind === "print" && writes.length > 0) return "files";
  // A question with no `exit` behind it only decides what else happens.
  const onlyAsks = kind === "assert" && shape === "compound" && /^(if|case|while|until|for)\b|&&/.test(statement.text);
  if (onlyAsks && !programs.some((it) => it === "exit" || it === "false")) {
    return strongest([...kinds.filter((it) => it !== "assert"), writes.length > 0 ? "files" : "print"]);
  }
  return kind;
}

function isCheckAfterSudo([, ...args]: string[]): boolean {
  const command = args.slice(
    Math.max(
      0,
      args.findIndex((word) => !/^(-|\w+=)/.test(word)),
    ),
  );
  return (
    /^(make|go|npm|cargo|pytest|python3?)$/.test(posix.basename(command[0] ?? "")) && kindOfCommand(command) === "check"
  );
}

/** A script's name can hide a deployment, Docker, or the installation of system packages. */
function kindWithScripts(words: string[], { folder, scripts, hasServices }: Surroundings): Kind | "mixed" {
  const kind = kindOfCommand(words);
  if (kind !== "unknown" && kind !== "check" && kind !== "install") return kind;
  const isDocker = ([program = ""]: string[]) => /^(docker|docker-compose|podman)$/.test(program);
  // A script often starts a database in Docker on a developer's machine, and skips that if CI has started one.
  const commands = scripts.allCommandsIn(words, folder).filter((it) => !(hasServices && isDocker(it)));
  const inner = commands.map(kindOfCommand);
  if (inner.includes("publish") && (kind === "unknown" || packageScriptOf(words))) return "publish";
  if (kind !== "check" && inner.includes("tool") && !inner.includes("check")) return "tool";
  if (kind === "install") return kind;
  if (commands.some((it, at) => isDocker(it) && inner[at] !== "print")) return "docker";
  const changesMachine = ([program]: string[], at: number) =>
    inner[at] === "tool" && /^(sudo|rustup)$/.test(program ?? "");
  return commands.some(changesMachine) ? "mixed" : kind;
}
