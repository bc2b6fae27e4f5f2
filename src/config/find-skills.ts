import { UsageError } from "../model/errors.ts";
import type { ProjectFiles } from "../model/loop.ts";
import type { Skill } from "../model/playbook.ts";
import { BUNDLED_SKILLS } from "./bundled-skills.ts";
import type { FoundLoop } from "./find-loop-file.ts";
import { BUNDLED, type Layers } from "./layers.ts";
import { decodeSettingsFile } from "./settings-file.ts";

/**
 * untilgreen commits and opens the pull request itself. These skills run an agent only if the user wrote a file for
 * them.
 */
const DONE_BY_THE_RUNNER = ["commit", "create-pr"];

const FRONT_MATTER = /^---[ \t]*\n(?:[\s\S]*?\n)??---[ \t]*(?:\n|$)/;

export async function findSkills(files: ProjectFiles, layers: Layers, { file, locate }: FoundLoop): Promise<Skill[]> {
  const skills: Skill[] = [];
  for (const [index, name] of (file.skills ?? ["implement"]).entries()) {
    const skill = (await findSkill(files, layers, name)) ?? (await findSkill(files, layers, name.toLowerCase()));
    if (skill) skills.push(skill);
    else if (!DONE_BY_THE_RUNNER.includes(name.toLowerCase())) {
      const known = [...BUNDLED_SKILLS.keys()].join(", ");
      throw new UsageError(
        `${locate(["skills", index])}: unknown skill "${name}"; add ${layers.skills[0]}/${name}.md, or use one of: ${known}`,
      );
    }
  }
  return skills;
}

async function findSkill(files: ProjectFiles, layers: Layers, name: string): Promise<Skill | undefined> {
  for (const path of layers.skills.flatMap((folder) => [`${folder}/${name}.md`, `${folder}/${name}/SKILL.md`])) {
    const bytes = await files.read(path);
    if (!bytes) continue;
    const text = decodeSettingsFile(path, bytes).replace(FRONT_MATTER, "").trim();
    if (!text) throw new UsageError(`${path}: the skill "${name}" is empty; write what the agent is to do`);
    return { name, text, from: path };
  }
  const text = BUNDLED_SKILLS.get(name)?.trim();
  return text === undefined ? undefined : { name, text, from: BUNDLED };
}
