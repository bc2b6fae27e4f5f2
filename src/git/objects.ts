import type { Dialogue } from "../process/dialogue.ts";
import type { Environment } from "../process/environment.ts";
import { IMPORT_SETTINGS, importScript } from "./fast-import.ts";
import { encodePath, splitFields } from "./paths.ts";

export interface TreeEntry {
  mode: string;
  id: string;
}

export interface CommitDraft {
  tree: string;
  parents: string[];
  message: string;
  /** Asks the committer to add a Signed-off-by trailer for the author that it chooses. */
  signOff?: boolean;
}

/** Writes a commit for a branch and returns its id. The committer chooses the author, and whether to sign. */
export type Committer = (draft: CommitDraft) => Promise<string>;

interface NewCommit extends CommitDraft {
  /** "Name <address>" */
  author: string;
}

interface FilesCommit extends Pick<NewCommit, "message" | "author"> {
  parent: string | undefined;
  /** Each path with its text, an object that exists, or null to remove it. */
  files: [path: string, file: string | TreeEntry | null][];
}

/** `from` is the id that the ref must still have, or null if it must not exist. Without it, the ref always moves. */
export interface RefUpdate {
  ref: string;
  to: string;
  from?: string | null;
}

type TextOptions = { input: string | Buffer; env?: Environment; settings?: string[]; timeoutMs?: number };

/** What `Objects` uses of a `Repository`. */
interface Git {
  run(args: string[]): Promise<Buffer>;
  text(args: string[], options: TextOptions): Promise<string>;
  dialogue(args: string[]): Dialogue;
}

export const FILE = "100644";
export const SUBMODULE = "160000";
export const FOLDER = "040000";

/** Two, because some callers look up each path in two trees. More would cost too much memory in a large repository. */
const MOST_LISTINGS = 2;
/** A signing program may wait for a passphrase that nobody is there to type. */
const SIGNING_MS = 120_000;

/** Reads and writes a repository's objects and refs. Nothing here touches the work tree or an index. */
export class Objects {
  readonly #catFile: Dialogue;
  readonly #updateRef: Dialogue;
  /** The files of the trees that were listed last, so that looking up thousands of paths takes one process. */
  readonly #listings = new Map<string, ReadonlyMap<string, TreeEntry>>();

  constructor(private readonly git: Git) {
    this.#catFile = git.dialogue(["cat-file", "--batch"]);
    this.#updateRef = git.dialogue(["update-ref", "-m", "untilgreen", "--stdin"]);
  }

  /** `name` is anything that git resolves, such as a ref or `<commit>:<path>`. */
  async read(name: string): Promise<{ id: string; type: string; data: Buffer } | undefined> {
    if (name.includes("\n")) return undefined;
    const header = (output: Buffer) => /^([0-9a-f]+) (\w+) (\d+)\n/.exec(output.toString("latin1", 0, 100));
    const answer = await this.#catFile.ask(encodePath(`${name}\n`), (output) => {
      const found = header(output);
      if (found) return found[0].length + Number(found[3]) + 1;
      // For a missing object, git prints a single line.
      return output.includes("\n") ? output.length : undefined;
    });
    const [line, id, type] = header(answer) ?? [];
    return line && id && type ? { id, type, data: answer.subarray(line.length, -1) } : undefined;
  }

  async commitId(name: string): Promise<string | undefined> {
    return (await this.read(`${name}^{commit}`))?.id;
  }

  async treeId(commit: string): Promise<string> {
    const tree = await this.read(`${commit}^{tree}`);
    if (!tree) throw new Error(`the commit ${commit} is missing from this repository`);
    return tree.id;
  }

  async file(tree: string, path: string): Promise<Buffer | undefined> {
    const object = await this.read(`${tree}:${path}`);
    return object?.type === "blob" ? object.data : undefined;
  }

  /** One folder's entries by name. Empty if `name` is not a tree. */
  async entries(name: string): Promise<ReadonlyMap<string, TreeEntry>> {
    const tree = await this.read(name);
    return tree?.type === "tree" ? this.#list(tree.id) : new Map();
  }

  /** Every file of a commit or tree, by path. */
  async files(name: string): Promise<ReadonlyMap<string, TreeEntry>> {
    // Listings are kept by id, since a ref may move.
    const id = this.#listings.has(name) ? name : (await this.read(name))?.id;
    if (!id) throw new Error(`the commit ${name} is missing from this repository`);
    const listing = this.#listings.get(id) ?? (await this.#list("-r", id));
    this.#listings.set(id, listing);
    for (const older of [...this.#listings.keys()].slice(0, -MOST_LISTINGS)) this.#listings.delete(older);
    return listing;
  }

  /** A file's entry; null if it is absent or a folder. */
  async entry(commit: string, path: string): Promise<TreeEntry | null> {
    return (await this.files(commit)).get(path) ?? null;
  }

  async writeFile(content: string | Buffer): Promise<TreeEntry> {
    return {
      mode: FILE,
      id: await this.git.text(["hash-object", "-w", "--no-filters", "--stdin"], { input: content }),
    };
  }

  writeCommit({ author, ...draft }: NewCommit): Promise<string> {
    const [name, email] = author.split(/[<>]/);
    const env = Object.fromEntries(
      ["GIT_AUTHOR", "GIT_COMMITTER"].flatMap((role) => [
        [`${role}_NAME`, name],
        [`${role}_EMAIL`, email],
        [`${role}_DATE`, now()],
      ]),
    );
    return this.#commitTree(draft, false, env);
  }

  /** Leaves the author, the committer, the time zone and the signing key to git's settings. */
  writeUsersCommit(draft: CommitDraft, sign: boolean): Promise<string> {
    return this.#commitTree(draft, sign, {});
  }

  /** Commits these files on top of `parent`'s, or alone, and moves no ref. */
  commitFiles({ parent, files, message, author }: FilesCommit): Promise<string> {
    const input = importScript({ parent, files, message: cleanMessage(message), committer: `${author} ${now()}` });
    return this.git.text(["fast-import", "--quiet", "--done"], { input, settings: IMPORT_SETTINGS });
  }

  /** The tree `base` with these paths set, or removed where the entry is null. */
  async editTree(base: string | undefined, edits: Iterable<[string, TreeEntry | null]>): Promise<string> {
    // Removals come first, since a new folder may take the name of a removed file.
    const files = [...edits].sort(([, one], [, other]) => Number(!!one) - Number(!!other));
    if (base && files.length === 0) return base;
    if (base) files.unshift(["", { mode: FOLDER, id: base }]);
    // fast-import rewrites only the folders that change, but it writes a tree only as part of a commit.
    const commit = await this.commitFiles({
      parent: undefined,
      files,
      message: "Edit a tree",
      author: "untilgreen <>",
    });
    return this.treeId(commit);
  }

  /** Moves all the refs or none. */
  async updateRefs(updates: RefUpdate[]): Promise<void> {
    const commands = updates.map(({ ref, to, from }) =>
      from === null ? `create ${ref} ${to}\n` : `update ${ref} ${to}${from ? ` ${from}` : ""}\n`,
    );
    await this.#runTransaction(commands);
  }

  /** Deletes all the refs or none. Each must still have the id that the map gives it. */
  deleteRefs(refs: ReadonlyMap<string, string>): Promise<void> {
    return this.#runTransaction(Array.from(refs, ([ref, id]) => `delete ${ref} ${id}\n`));
  }

  async #runTransaction(commands: string[]): Promise<void> {
    await this.#updateRef.ask(`start\n${commands.join("")}commit\n`, (output) =>
      output.includes("commit: ok\n") ? output.length : undefined,
    );
  }

  #commitTree({ tree, parents, message }: CommitDraft, sign: boolean, env: Environment): Promise<string> {
    const args = ["commit-tree", sign ? "--gpg-sign" : "--no-gpg-sign", ...parents.flatMap((id) => ["-p", id]), tree];
    const settings = ["i18n.commitEncoding=UTF-8"];
    return this.git.text(args, { input: cleanMessage(message), env, settings, timeoutMs: SIGNING_MS });
  }

  async #list(...args: string[]): Promise<Map<string, TreeEntry>> {
    const entries = new Map<string, TreeEntry>();
    for (const row of splitFields(await this.git.run(["ls-tree", "-z", ...args]))) {
      const tab = row.indexOf("\t");
      const [mode = "", , id = ""] = row.slice(0, tab).split(" ");
      entries.set(row.slice(tab + 1), { mode, id });
    }
    return entries;
  }
}

/** git refuses a message with a NUL in it. */
const cleanMessage = (message: string) => `${message.replaceAll("\0", "").trimEnd()}\n`;

const now = () => `${Math.floor(Date.now() / 1000)} +0000`;
