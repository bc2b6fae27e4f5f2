import { UsageError } from "../model/errors.ts";
import type { ProjectFiles } from "../model/loop.ts";
import { BUNDLED_LOOPS, inheritedFrom } from "./bundled-loops.ts";
import { BUNDLED, type Layers } from "./layers.ts";
import { type Locate, readYaml } from "./read-yaml.ts";
import { type LoopFile, loopFileSchema } from "./schema.ts";
import { SLUG } from "./schema-values.ts";
import { quoted } from "./suggest.ts";

export const DEFAULT_LOOP = "fix";

const ENDINGS = [".yml", ".yaml"];

export interface FoundLoop {
  /** Where the file is, or "bundled". */
  from: string;
  file: LoopFile;
  locate: Locate;
}

export async function findLoopFile(files: ProjectFiles, layers: Layers, name: string): Promise<FoundLoop> {
  if (!SLUG.test(name)) {
    throw new UsageError(`${quoted(name)} is not a loop's name; expected letters, digits, "-" or "_", such as fix`);
  }
  const lowerName = name.toLowerCase();
  const written = await findUserLoop(files, layers, name);
  if (written) {
    const { path, bytes } = written;
    const { value: file, locate } = readYaml(path, bytes, loopFileSchema);
    if (file.name !== undefined && file.name.toLowerCase() !== lowerName) {
      throw new UsageError(`${locate(["name"])}: name ${quoted(file.name)} is not the file's; write "name: ${name}"`);
    }
    return { from: path, file, locate };
  }
  const file = BUNDLED_LOOPS.get(lowerName);
  if (!file) {
    const known = [...new Set([...BUNDLED_LOOPS.keys(), ...(await listUserLoops(files, layers))])].sort();
    throw new UsageError(
      `unknown loop "${name}"; add ${layers.loops[0]}/${name}.yml, or use one of: ${known.join(", ")}`,
    );
  }
  const here = `the bundled loop "${name}"`;
  if (lowerName === DEFAULT_LOOP) return { from: BUNDLED, file, locate: () => here };
  const fix = await findLoopFile(files, layers, DEFAULT_LOOP);
  const inherited = inheritedFrom(fix.file, file);
  return {
    from: BUNDLED,
    file: { ...inherited, ...file, tests: inherited.tests },
    locate: (path) => (String(path[0]) in inherited ? fix.locate(path) : here),
  };
}

/** Finds the user's file for a loop, in the first folder that has one. Bundled loops are not considered. */
export async function findUserLoop(files: ProjectFiles, layers: Layers, name: string) {
  for (const folder of layers.loops) {
    const entry = entryFor(name, await files.list(folder));
    const bytes = entry && (await files.read(`${folder}/${entry}`));
    if (bytes) return { path: `${folder}/${entry}`, bytes };
  }
  return undefined;
}

/** Prefers the exact name but accepts any letter case. Otherwise `Fix.yml` would be ignored without a word. */
function entryFor(name: string, entries: string[]): string | undefined {
  const wanted = ENDINGS.map((ending) => name + ending);
  return (
    wanted.find((entry) => entries.includes(entry)) ??
    entries.find((entry) => wanted.some((other) => other.toLowerCase() === entry.toLowerCase()))
  );
}

/** The names of the loop files in the repository and its shared sources. */
export async function listUserLoops(files: ProjectFiles, layers: Layers): Promise<string[]> {
  const entries = (await Promise.all(layers.loops.map((folder) => files.list(folder)))).flat();
  const stems = entries.flatMap((entry) =>
    ENDINGS.filter((ending) => entry.toLowerCase().endsWith(ending)).map((ending) => entry.slice(0, -ending.length)),
  );
  const names = stems.map((stem) => (BUNDLED_LOOPS.has(stem.toLowerCase()) ? stem.toLowerCase() : stem));
  return [...new Set(names)].sort();
}
