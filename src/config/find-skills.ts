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

/** Names that early versions of dmx's own loops use. */
const EARLIER_NAMES = new Map([
  ["create-plan", "plan"],
  ["review-changes", "review"],
]);

/** dmx names its skill files dmx-<name>.md, and its loops use either form. */
const withoutPrefix = (name: string) => name.replace(/^dmx-/, "");

const FRONT_MATTER = /^---[ \t]*\n(?:[\s\S]*?\n)??---[ \t]*(?:\n|$)/;

export async function findSkills(files: ProjectFiles, layers: Layers, { file, locate }: FoundLoop): Promise<Skill[]> {
  const skills: Skill[] = [];
  for (const [index, name] of (file.skills ?? ["implement"]).entries()) {
    const skill = (await findSkill(files, layers, name)) ?? (await findSkill(files, layers, name.toLowerCase()));
    if (skill) skills.push(skill);
    else if (!DONE_BY_THE_RUNNER.includes(withoutPrefix(name.toLowerCase()))) {
      const known = [...BUNDLED_SKILLS.keys()].join(", ");
      throw new UsageError(
        `${locate(["skills", index])}: unknown skill "${name}"; add ${layers.skills[0]}/${name}.md, or use one of: ${known}`,
      );
    }
  }
  return skills;
}

async function findSkill(files: ProjectFiles, layers: Layers, name: string): Promise<Skill | undefined> {
  const plain = withoutPrefix(name);
  // dmx installs files for these two skills. Only a loop that spells out the prefix asks for an agent to follow them.
  const isDoneByRunner = DONE_BY_THE_RUNNER.includes(name.toLowerCase());
  const forms = isDoneByRunner ? [name] : [name, name === plain ? `dmx-${name}` : plain];
  const pathsIn = (folder: string) => forms.flatMap((form) => [`${folder}/${form}.md`, `${folder}/${form}/SKILL.md`]);
  for (const path of layers.skills.flatMap(pathsIn)) {
    const bytes = await files.read(path);
    if (!bytes) continue;
    const text = decodeSettingsFile(path, bytes).replace(FRONT_MATTER, "").trim();
    if (!text) throw new UsageError(`${path}: the skill "${name}" is empty; write what the agent is to do`);
    return { name, text, from: path };
  }
  const text = BUNDLED_SKILLS.get(EARLIER_NAMES.get(plain) ?? plain)?.trim();
  return text === undefined ? undefined : { name, text, from: BUNDLED };
}
