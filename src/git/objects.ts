import { type Dialogue, lines } from "../process/dialogue.ts";
import { type ObjectFolder, writeLooseObject } from "./loose-object.ts";
import { decodePath, encodePath } from "./paths.ts";

export interface TreeEntry {
  mode: string;
  id: string;
}

export interface CommitDraft {
  tree: string;
  parents: string[];
  message: string;
}

/** Makes a commit for a branch, as whoever is committing, and returns its id. */
export type Committer = (draft: CommitDraft) => Promise<string>;

interface NewCommit extends CommitDraft {
  /** "Name <address>" */
  author: string;
}

interface FilesCommit extends Pick<NewCommit, "message" | "author"> {
  parent: string | undefined;
  files: [path: string, file: string | TreeEntry][];
}

/** `from` is the id that the ref must still have, or null if it must not exist. Left out, anything goes. */
export interface RefUpdate {
  ref: string;
  to: string;
  from?: string | null;
}

export const FOLDER = "40000";
export const FILE = "100644";
export const SUBMODULE = "160000";

const MOST_REMEMBERED = 64;

/** Objects and refs, without a process for each step, which would be most of an attempt's overhead. */
export class Objects {
  readonly #read: Dialogue;
  readonly #refs: Dialogue;
  /** What was last read or written, by id. Each save of the ledger asks for what the one before it wrote. */
  readonly #recentTrees = new Map<string, ReadonlyMap<string, TreeEntry>>();
  readonly #treeOfCommit = new Map<string, string>();

  constructor(
    start: (args: string[]) => Dialogue,
    private readonly folder: ObjectFolder,
  ) {
    this.#read = start(["cat-file", "--batch"]);
    this.#refs = start(["update-ref", "-m", "untilgreen", "--stdin"]);
  }

  /** `name` is anything that git resolves, such as a ref or `<commit>:<path>`. */
  async read(name: string): Promise<{ id: string; type: string; data: Buffer } | undefined> {
    if (name.includes("\n")) return undefined;
    const header = (output: Buffer) => /^([0-9a-f]+) (\w+) (\d+)\n/.exec(output.toString("latin1", 0, 100));
    const answer = await this.#read.ask(`${name}\n`, (output) => {
      const found = header(output);
      return found ? found[0].length + Number(found[3]) + 1 : lines(1)(output);
    });
    const [line, id, type] = header(answer) ?? [];
    return line && id && type ? { id, type, data: answer.subarray(line.length, -1) } : undefined;
  }

  async commitId(name: string): Promise<string | undefined> {
    return (await this.read(`${name}^{commit}`))?.id;
  }

  async treeId(commit: string): Promise<string> {
    const known = this.#recentTrees.has(commit) ? commit : this.#treeOfCommit.get(commit);
    if (known) return known;
    const tree = await this.read(`${commit}^{tree}`);
    if (!tree) throw new Error(`the commit ${commit} is missing from this repository`);
    return tree.id;
  }

  async file(tree: string, path: string): Promise<Buffer | undefined> {
    const object = await this.read(`${tree}:${path}`);
    return object?.type === "blob" ? object.data : undefined;
  }

  /** One folder's entries; none if `name` is no tree. */
  async entries(name: string): Promise<ReadonlyMap<string, TreeEntry>> {
    const known = this.#recentTrees.get(name);
    if (known) return known;
    const entries = new Map<string, TreeEntry>();
    const tree = await this.read(name);
    if (tree?.type !== "tree") return entries;
    for (let start = 0; start < tree.data.length; ) {
      const space = tree.data.indexOf(32, start);
      const zero = tree.data.indexOf(0, space);
      const end = zero + 1 + tree.id.length / 2;
      entries.set(decodePath(tree.data.subarray(space + 1, zero)), {
        mode: tree.data.toString("latin1", start, space),
        id: tree.data.toString("hex", zero + 1, end),
      });
      start = end;
    }
    remember(this.#recentTrees, tree.id, entries);
    return entries;
  }

  /** A file's entry; null if it is absent or a folder. */
  async entry(commit: string, path: string): Promise<TreeEntry | null> {
    let entry: TreeEntry | undefined = { mode: FOLDER, id: await this.treeId(commit) };
    for (const name of path.split("/"))
      entry = entry?.mode === FOLDER ? (await this.entries(entry.id)).get(name) : undefined;
    return entry && entry.mode !== FOLDER ? entry : null;
  }

  async writeFile(content: string | Buffer): Promise<TreeEntry> {
    return {
      mode: FILE,
      id: writeLooseObject(this.folder, "blob", typeof content === "string" ? Buffer.from(content) : content),
    };
  }

  async writeCommit({ tree, parents, message, author }: NewCommit): Promise<string> {
    const stamp = `${author} ${Math.floor(Date.now() / 1000)} +0000`;
    const headers = [`tree ${tree}`, ...parents.map((id) => `parent ${id}`), `author ${stamp}`, `committer ${stamp}`];
    const text = `${headers.join("\n")}\n\n${message.replaceAll("\0", "").trimEnd()}\n`;
    const id = writeLooseObject(this.folder, "commit", Buffer.from(text));
    remember(this.#treeOfCommit, id, tree);
    return id;
  }

  /** Commits these files on top of `parent`'s, or alone. Each is given as its text, or as a blob that exists. */
  async commitFiles({ parent, files, message, author }: FilesCommit): Promise<string> {
    const entries: [string, TreeEntry][] = [];
    for (const [path, file] of files)
      entries.push([path, typeof file === "string" ? await this.writeFile(file) : file]);
    const tree = await this.editTree(parent && (await this.treeId(parent)), entries);
    return this.writeCommit({ tree, parents: parent ? [parent] : [], message, author });
  }

  /** The tree `base` with these paths set, or removed where the entry is null. */
  async editTree(base: string | undefined, edits: Iterable<[string, TreeEntry | null]>): Promise<string> {
    return (await this.#editFolder(base, edits)) ?? this.#writeTree(new Map());
  }

  /** Moves all the refs or none. */
  async updateRefs(updates: RefUpdate[]): Promise<void> {
    const commands = updates.map(({ ref, to, from }) =>
      from === null ? `create ${ref} ${to}\n` : `update ${ref} ${to}${from ? ` ${from}` : ""}\n`,
    );
    await this.#refs.ask(`start\n${commands.join("")}commit\n`, lines(2));
  }

  async #editFolder(base: string | undefined, edits: Iterable<[string, TreeEntry | null]>) {
    const before = base ? await this.entries(base) : new Map<string, TreeEntry>();
    const entries = new Map(before);
    const below = new Map<string, [string, TreeEntry | null][]>();
    for (const [path, entry] of edits) {
      const slash = path.indexOf("/");
      const name = slash === -1 ? path : path.slice(0, slash);
      if (slash !== -1) {
        const inner = below.get(name) ?? [];
        inner.push([path.slice(slash + 1), entry]);
        below.set(name, inner);
      } else if (entry) entries.set(name, entry);
      else entries.delete(name);
    }
    for (const [name, inner] of below) {
      const old = before.get(name);
      const id = await this.#editFolder(old?.mode === FOLDER ? old.id : undefined, inner);
      if (id) entries.set(name, { mode: FOLDER, id });
      else if (entries.get(name)?.mode === FOLDER) entries.delete(name);
    }
    return entries.size > 0 ? this.#writeTree(entries) : undefined;
  }

  #writeTree(entries: Map<string, TreeEntry>): string {
    // git sorts by bytes, with a folder as if its name ended in a slash.
    const rows = [...entries].map(([name, { mode, id }]) => {
      const bytes = /^[ -~]*$/.test(name) ? name : encodePath(name).toString("latin1");
      return { key: mode === FOLDER ? `${bytes}/` : bytes, head: `${mode} ${bytes}\0`, id };
    });
    rows.sort((a, b) => (a.key < b.key ? -1 : 1));
    const content = Buffer.allocUnsafe(rows.reduce((size, { head, id }) => size + head.length + id.length / 2, 0));
    let at = 0;
    for (const { head, id } of rows) {
      at += content.write(head, at, "latin1");
      at += content.write(id, at, "hex");
    }
    const id = writeLooseObject(this.folder, "tree", content);
    remember(this.#recentTrees, id, entries);
    return id;
  }
}

function remember<T>(recent: Map<string, T>, id: string, value: T): void {
  recent.set(id, value);
  if (recent.size > MOST_REMEMBERED) recent.delete(recent.keys().next().value ?? "");
}
