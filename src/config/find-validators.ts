import { BUNDLED_CHECKS, isBundledTool, unjudgedCheck } from "../checks/validators/bundled-checks.ts";
import { UsageError } from "../model/errors.ts";
import type { ProjectFiles } from "../model/loop.ts";
import type { Validator } from "../model/playbook.ts";
import { SECOND } from "./duration.ts";
import type { FoundLoop } from "./find-loop-file.ts";
import { BUNDLED, type Layers } from "./layers.ts";
import { suggest } from "./suggest.ts";

const MOST_MIB = 4;

export async function findValidators(
  files: ProjectFiles,
  layers: Layers,
  { file, locate }: FoundLoop,
): Promise<Validator[]> {
  const validators: Validator[] = [];
  for (const [index, { tool, timeout_seconds = 630, checks }] of (file.validators ?? []).entries()) {
    const at = (...path: PropertyKey[]) => locate(["validators", index, ...path]);
    const declared = {
      tool,
      timeoutMs: timeout_seconds * SECOND,
      checks: checks.map(({ name, required = true }) => ({ name, required })),
    };
    const written = await findScript(files, layers, tool);
    if (written) {
      validators.push({ ...declared, ...written });
      continue;
    }
    if (!isBundledTool(tool)) {
      const known = Object.keys(BUNDLED_CHECKS).join(", ");
      throw new UsageError(
        `${at("tool")}: unknown validator "${tool}"; add validators/${tool}.py, or use one of: ${known}`,
      );
    }
    const reported: readonly string[] = BUNDLED_CHECKS[tool];
    for (const [place, { name, required }] of declared.checks.entries()) {
      const unjudged = unjudgedCheck(tool, name);
      if (reported.includes(name) || (unjudged && (!required || unjudged.mayBeRequired))) continue;
      if (unjudged) {
        throw new UsageError(
          `${at("checks", place)}: "${name}" is required, but ${unjudged.cause}; set "required: false", or judge it in your own validators/${tool}.py`,
        );
      }
      throw new UsageError(`${at("checks", place)}: ${tool} has no check "${name}"; ${suggest(name, reported)}`);
    }
    validators.push({ ...declared, from: BUNDLED });
  }
  return validators;
}

/** The checks that these validators declare but will skip, by their full names. */
export function unjudgedChecks(validators: readonly Validator[]): { name: string; notice: string }[] {
  return validators.flatMap(({ tool, script, checks }) =>
    checks.flatMap((check) => {
      const cause = script ? undefined : unjudgedCheck(tool, check.name)?.cause;
      const name = `${tool}.${check.name}`;
      const notice = `${name} is skipped, because the bundled ${cause}; to judge it, write your own validators/${tool}.py`;
      return cause ? [{ name, notice }] : [];
    }),
  );
}

async function findScript(files: ProjectFiles, layers: Layers, tool: string) {
  for (const folder of layers.validators) {
    for (const name of [`${tool}.py`, tool]) {
      if (!(await files.read(`${folder}/${name}`))) continue;
      return { from: `${folder}/${name}`, script: { name, files: await readFolder(files, folder) } };
    }
  }
  return undefined;
}

/** Reads the whole folder, as base64 by path, because a validator script may import the files beside it. */
async function readFolder(files: ProjectFiles, folder: string): Promise<Record<string, string>> {
  const found: [string, string][] = [];
  const waiting = await files.list(folder);
  let size = 0;
  for (const path of waiting) {
    const bytes = await files.read(`${folder}/${path}`);
    if (bytes) found.push([path, bytes.toString("base64")]);
    else waiting.push(...(await files.list(`${folder}/${path}`)).map((name) => `${path}/${name}`));
    size += bytes?.length ?? 0;
    if (size > MOST_MIB << 20) {
      throw new UsageError(`${folder}: the folder is larger than ${MOST_MIB} MiB; keep only the validators in it`);
    }
  }
  return Object.fromEntries(found);
}
