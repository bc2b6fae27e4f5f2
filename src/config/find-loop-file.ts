import { UsageError } from "../model/errors.ts";
import type { ProjectFiles } from "../model/loop.ts";
import { decodeSettingsFile } from "./decode-text.ts";
import { type Locate, readYaml } from "./read-yaml.ts";
import { type LoopFile, loopFileSchema } from "./schema.ts";
import { quoted } from "./suggest.ts";

export const DEFAULT_LOOP = "fix";

const FOLDERS = [".github/loops", ".dmx/loops"];
const ENDINGS = [".yml", ".yaml"];
const SLUG = /^[A-Za-z0-9][\w-]{0,63}$/;

export interface FoundLoop {
  /** Where the file is, or where it would go. */
  path: string;
  file: LoopFile;
  locate: Locate;
}

export async function findLoopFile(files: ProjectFiles, name: string): Promise<FoundLoop> {
  if (!SLUG.test(name)) {
    throw new UsageError(`${quoted(name)} is not a loop's name; expected letters, digits, "-" or "_", such as fix`);
  }
  for (const path of FOLDERS.flatMap((folder) => ENDINGS.map((ending) => `${folder}/${name}${ending}`))) {
    const bytes = await files.read(path);
    if (!bytes) continue;
    const { value: file, locate } = readYaml(path, decodeSettingsFile(path, bytes), loopFileSchema);
    if (file.name !== undefined && file.name !== name) {
      throw new UsageError(`${locate(["name"])}: name ${quoted(file.name)} is not the file's; write "name: ${name}"`);
    }
    return { path, file, locate };
  }
  const path = `${FOLDERS[0]}/${name}.yml`;
  if (name === DEFAULT_LOOP) return { path, file: {}, locate: () => path };
  const known = await knownLoops(files);
  throw new UsageError(`unknown loop "${name}"; add ${path}, or use one of: ${known.join(", ")}`);
}

async function knownLoops(files: ProjectFiles): Promise<string[]> {
  const entries = (await Promise.all(FOLDERS.map((folder) => files.list(folder)))).flat();
  const stems = entries.flatMap((entry) =>
    ENDINGS.filter((ending) => entry.endsWith(ending)).map((ending) => entry.slice(0, -ending.length)),
  );
  return [...new Set([DEFAULT_LOOP, ...stems.filter((stem) => SLUG.test(stem))])].sort();
}
