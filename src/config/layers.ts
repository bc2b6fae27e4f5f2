import { posix } from "node:path";
import * as z from "zod";
import { UsageError } from "../model/errors.ts";
import type { ProjectFiles } from "../model/loop.ts";
import { readYaml } from "./read-yaml.ts";
import { slug, text } from "./schema-values.ts";

export const BUNDLED = "bundled";

const SOURCES = ".dmx/shared-sources.yaml";

/** The folders to search for loops, skills and validators, in order. The bundled ones are the last resort. */
export type Layers = Record<"loops" | "skills" | "validators", string[]>;

const source = z.strictObject(
  { name: slug("team"), source: text("an address such as git::https://example.com/loops.git//dmx?ref=v1") },
  "expected a name and a source",
);

const sourcesSchema = z.strictObject(
  { shared_sources: z.array(source, "expected a list of { name, source }").optional() },
  'expected "shared_sources:" and a list',
);

export async function readLayers(files: ProjectFiles): Promise<Layers> {
  const shared = await sharedFolders(files);
  const under = (kind: string) => shared.map((folder) => `${folder}/${kind}`);
  return {
    loops: [".github/loops", ".dmx/loops", ...under("loops")],
    skills: [".github/loops/skills", ".dmx/skills", ...under("skills")],
    validators: [".github/loops/validators", "validators", ...under("validators")],
  };
}

/** The folders of the shared sources. We never fetch a source; we read its committed copy in .dmx/vendor. */
async function sharedFolders(files: ProjectFiles): Promise<string[]> {
  const bytes = await files.read(SOURCES);
  if (!bytes) return [];
  const { value, locate } = readYaml(SOURCES, bytes, sourcesSchema);
  const folders: string[] = [];
  for (const [index, { name, source }] of (value.shared_sources ?? []).entries()) {
    const at = locate(["shared_sources", index]);
    const copy = `.dmx/vendor/${name}`;
    const [, subdir = ""] = source.replace(/\?.*/, "").replace("://", ":").split("//");
    if (subdir.split("/").includes("..")) {
      throw new UsageError(`${at}: the folder of the shared source "${name}" leaves its copy; remove the ".."`);
    }
    // Refuse a missing copy. Otherwise the bundled rules would silently replace the source's rules.
    if ((await files.list(copy)).length === 0) {
      throw new UsageError(
        `${at}: the shared source "${name}" has no copy; commit one in ${copy}, or remove the entry`,
      );
    }
    const inner = posix.join(copy, subdir).replace(/\/$/, "");
    folders.push((await files.list(inner)).length > 0 ? inner : copy);
  }
  return folders;
}
