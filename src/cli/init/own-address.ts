import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import * as z from "zod";
import { originOf, partsOfAddress, type RemoteAddress } from "../../git/installation.ts";
import { Repository } from "../../git/repository.ts";
import { decodeText } from "../../text/decode.ts";
import { parseJson } from "../../text/json.ts";

/** The folder of our package.json. The bundle is in dist/, and this source file is three folders down. */
const PACKAGE_FOLDER = fileURLToPath(new URL(import.meta.url.endsWith(".ts") ? "../../.." : "..", import.meta.url));

/** A larger file is not read. The lockfile of a very large project has a few megabytes. */
const LARGEST_FILE_BYTES = 64 * 1024 * 1024;

const ownManifest = z.object({
  name: z.literal("untilgreen"),
  repository: z
    .union([z.string(), z.object({ url: z.string() }).transform(({ url }) => url)])
    .optional()
    .catch(undefined),
});
const lockfile = z.object({ packages: z.record(z.string(), z.object({ resolved: z.string().optional() })) });

/**
 * The repository on github.com that this copy of untilgreen came from, such as "acme/untilgreen". After a global install,
 * npm keeps no record of the git URL, so only the `repository` field can tell. The release workflow insists on that field.
 */
export async function ownRepository(folder = PACKAGE_FOLDER): Promise<string | undefined> {
  // If the bundle was copied into another project, the package.json and the git repository around it are not ours.
  const manifest = ownManifest.safeParse(readJson(join(folder, "package.json"))).data;
  if (!manifest) return undefined;
  return repositoryIn(manifest.repository) ?? repositoryIn(installedFrom(folder)) ?? (await clonedFrom(folder));
}

/** Reads an address in any form that npm takes for a git repository. Only "owner/name" is kept, and never a login. */
export function repositoryIn(address: string | undefined): string | undefined {
  const url = address
    ?.trim()
    .replace(/#.*/, "")
    .replace(/^git\+/, "")
    .replace(/^(?:github:)?(?=[\w-]+\/[^/]+$)/, "github.com:");
  return nameOnGitHub(partsOfAddress(url));
}

function nameOnGitHub(address: RemoteAddress | undefined): string | undefined {
  if (!address || !/^(?:www\.)?github\.com$/.test(address.host)) return undefined;
  const isValid = /^[a-z\d][\w-]{0,38}$/i.test(address.owner) && /^(?!\.\.?$)[\w.-]{1,100}$/.test(address.repo);
  return isValid ? `${address.owner}/${address.repo}` : undefined;
}

/** For an install into a project and for npx, npm records each package's URL in node_modules/.package-lock.json. */
function installedFrom(folder: string): string | undefined {
  const installed = lockfile.safeParse(readJson(join(dirname(folder), ".package-lock.json"))).data;
  return installed?.packages[`node_modules/${basename(folder)}`]?.resolved;
}

/** Only a repository whose root is our folder counts. One further up is the user's project, or nvm's or Homebrew's. */
async function clonedFrom(folder: string): Promise<string | undefined> {
  if (!existsSync(join(folder, ".git"))) return undefined;
  // git may refuse the clone, for instance if another user owns it. The address is then unknown, and init goes on.
  const repo = await Repository.open(folder, process.env).catch(() => undefined);
  if (!repo) return undefined;
  const origin = await originOf(repo).finally(() => repo.close());
  return realpathSync(repo.root) === realpathSync(folder) ? nameOnGitHub(origin) : undefined;
}

/** Undefined for a file that is missing, unreadable, too large or not JSON. */
function readJson(path: string): unknown {
  try {
    return statSync(path).size > LARGEST_FILE_BYTES ? undefined : parseJson(decodeText(readFileSync(path)));
  } catch {
    return undefined;
  }
}
