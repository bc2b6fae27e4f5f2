import type { Step } from "../tool-steps.ts";
import { WORKSPACE } from "./expressions.ts";
import { readsVariable } from "./shell.ts";

/** Such a command would run once, before the agent's first change, so the checks after it would test old code. */
export function installsTheProject(script: string): boolean {
  if (/\b(curl|wget|git clone)\b/.test(script)) return false;
  return /\binstall (.* )?(\.(\/\S*)?|--path[= ]\S+|\S+\.(gem|whl|tgz))( |$)|\b(make|ninja) install\b|\bcmake --install\b/m.test(
    script.replace(/^ *(sudo )?install .*/gm, ""),
  );
}

/** In a container, a step runs as root and on the image's own system. */
export const needsTheContainer = (script: string): boolean =>
  /\b(apt(-get)?|apk|dnf|yum|zypper|pacman)\b|\s\/(usr|opt|etc)\//.test(script);

/** A step for our workflow, with those of the variables that it needs. `own` names the ones that CI's step sets. */
export function toolStep(run: string, folder: string, env: Record<string, string>, own: string[]): Step {
  const isWanted = (name: string) =>
    own.includes(name) || readsVariable(run, name) || (name === "RUSTUP_TOOLCHAIN" && /\brustup \w+ add\b/.test(run));
  const forGitHub = Object.entries(env)
    .filter(([name]) => isWanted(name))
    .map(([name, value]) => [name, value.replaceAll(WORKSPACE, () => `\${{ github.workspace }}`)]);
  return {
    run,
    "working-directory": folder || undefined,
    env: forGitHub.length > 0 ? Object.fromEntries(forGitHub) : undefined,
  };
}
