import { encodePath } from "./paths.ts";

export interface ImportedCommit {
  parent: string | undefined;
  /** Each path with its text, an object that exists, or null to remove it. The empty path is the whole tree. */
  files: [path: string, file: string | { mode: string; id: string } | null][];
  message: string;
  /** "Name <address> date" */
  committer: string;
}

export const IMPORT_SETTINGS = [
  // Otherwise an edit to "README" could replace "readme".
  "core.ignoreCase=false",
  // Always unpack what was imported, or a long task could leave one pack file for each save.
  "fastimport.unpackLimit=1000000",
];

/** fast-import commits only to a branch. Resetting the branch before the end keeps it from ever being written. */
const BRANCH = "refs/untilgreen/import";

/** The input that makes `git fast-import --done` write one commit and print its id. */
export function importScript({ parent, files, message, committer }: ImportedCommit): Buffer {
  const changes = files.flatMap(([path, file]) => {
    const quoted = `"${path.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"`;
    if (typeof file === "string") return [encodePath(`M 100644 inline ${quoted}\n`), data(file)];
    return encodePath(file ? `M ${file.mode} ${file.id} ${quoted}\n` : `D ${quoted}\n`);
  });
  return Buffer.concat([
    Buffer.from(`commit ${BRANCH}\nmark :1\ncommitter ${committer}\n`),
    data(message),
    Buffer.from(parent ? `from ${parent}\n` : ""),
    ...changes,
    Buffer.from(`\nget-mark :1\nreset ${BRANCH}\ndone\n`),
  ]);
}

function data(text: string): Buffer {
  return Buffer.from(`data ${Buffer.byteLength(text)}\n${text}\n`);
}
