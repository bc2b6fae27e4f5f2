import type { Step } from "../tool-steps.ts";
import { kindOfCommand } from "./command-kinds.ts";
import { WORKSPACE } from "./expressions.ts";
import { readsVariable, type Statement } from "./shell.ts";

/** Such a command would run once, before the agent's first change, so the checks after it would test old code. */
export function installsTheProject(script: string): boolean {
  if (/\b(curl|wget|git clone)\b/.test(script)) return false;
  return /\binstall (.* )?(\.(\/\S*)?|--path[= ]\S+|\S+\.(gem|whl|tgz))( |$)|\b(make|ninja) install\b|\bcmake --install\b/m.test(
    script.replace(/^ *(sudo )?install .*/gm, ""),
  );
}

/** A database or a role can be created only once, and setup may run again. So the workflow must do it. */
export function createsDatabase(statements: Statement[]): boolean {
  const programs = statements
    .flatMap(({ commands }) => commands)
    .filter((words) => kindOfCommand(words) === "install")
    .map(([program = ""]) => program);
  const creates = statements.some(({ text }) => /\b(create(db|user)|create +(database|role|user))\b/i.test(text));
  return creates && programs.length > 0 && programs.every((it) => /^(psql|mysql|createdb|createuser)$/.test(it));
}

/** In a container, a step runs as root and on the image's own system. */
export const needsTheContainer = (script: string): boolean =>
  /\b(apt(-get)?|apk|dnf|yum|zypper|pacman)\b|\s\/(usr|opt|etc)\//.test(script);

/** A step for our workflow, with those of the variables that it needs. `own` names the ones that CI's step sets. */
export function toolStep(run: string, folder: string, env: Record<string, string>, own: string[]): Step {
  const isImplied = (name: string) =>
    name === "RUSTUP_TOOLCHAIN"
      ? /\brustup \w+ add\b/.test(run)
      : /^(PG|MYSQL_)/.test(name) && /\b(psql|mysql|create(db|user))\b/.test(run);
  const isWanted = (name: string) => own.includes(name) || readsVariable(run, name) || isImplied(name);
  const forGitHub = Object.entries(env)
    .filter(([name]) => isWanted(name))
    .map(([name, value]) => [name, value.replaceAll(WORKSPACE, () => `\${{ github.workspace }}`)]);
  return {
    run,
    "working-directory": folder || undefined,
    env: forGitHub.length > 0 ? Object.fromEntries(forGitHub) : undefined,
  };
}
