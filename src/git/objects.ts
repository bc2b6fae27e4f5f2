import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Dialogue, lines } from "../process/dialogue.ts";
import { decodePath, joinFields } from "./paths.ts";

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

/** `from` is the id that the ref must still have, or null if it must not exist. Left out, anything goes. */
export interface RefUpdate {
  ref: string;
  to: string;
  from?: string | null;
}

export const FOLDER = "40000";
export const FILE = "100644";
export const SUBMODULE = "160000";

/** Reads and writes objects and refs through long-lived git processes: a process for each would cost far more. */
export class Objects {
  readonly #read: Dialogue;
  readonly #hash: Record<"blob" | "commit", Dialogue>;
  readonly #makeTree: Dialogue;
  readonly #refs: Dialogue;
  readonly #staging: string;
  readonly #freeSlots: number[] = [];
  #staged = 0;

  constructor(start: (args: string[]) => Dialogue, folder: string) {
    const hash = (type: string) => start(["hash-object", "-w", "-t", type, "--no-filters", "--stdin-paths"]);
    this.#read = start(["cat-file", "--batch"]);
    this.#hash = { blob: hash("blob"), commit: hash("commit") };
    this.#makeTree = start(["mktree", "-z", "--batch", "--missing"]);
    this.#refs = start(["update-ref", "-m", "untilgreen", "--stdin"]);
    this.#staging = join(folder, `object-${process.pid}`);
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
    const tree = await this.read(`${commit}^{tree}`);
    if (!tree) throw new Error(`the commit ${commit} is missing from this repository`);
    return tree.id;
  }

  async file(tree: string, path: string): Promise<Buffer | undefined> {
    const object = await this.read(`${tree}:${path}`);
    return object?.type === "blob" ? object.data : undefined;
  }

  /** One folder's entries; none if `name` is no tree. */
  async entries(name: string): Promise<Map<string, TreeEntry>> {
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
    return entries;
  }

  /** A file's entry; null if it is absent or a folder. */
  async entry(commit: string, path: string): Promise<TreeEntry | null> {
    let entry: TreeEntry | undefined = { mode: FOLDER, id: `${commit}^{tree}` };
    for (const name of path.split("/"))
      entry = entry?.mode === FOLDER ? (await this.entries(entry.id)).get(name) : undefined;
    return entry && entry.mode !== FOLDER ? entry : null;
  }

  async writeFile(content: string | Buffer): Promise<TreeEntry> {
    return { mode: FILE, id: await this.#write("blob", content) };
  }

  writeCommit({ tree, parents, message, author }: NewCommit): Promise<string> {
    const stamp = `${author} ${Math.floor(Date.now() / 1000)} +0000`;
    const headers = [`tree ${tree}`, ...parents.map((id) => `parent ${id}`), `author ${stamp}`, `committer ${stamp}`];
    return this.#write("commit", `${headers.join("\n")}\n\n${message.trimEnd()}\n`);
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

  close(): void {
    for (let slot = 0; slot < this.#staged; slot++) rmSync(`${this.#staging}-${slot}`, { force: true });
  }

  async #editFolder(base: string | undefined, edits: Iterable<[string, TreeEntry | null]>) {
    const entries = base ? await this.entries(base) : new Map<string, TreeEntry>();
    const before = new Map(entries);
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

  async #writeTree(entries: Map<string, TreeEntry>): Promise<string> {
    const typeOf = (mode: string) => (mode === FOLDER ? "tree" : mode === SUBMODULE ? "commit" : "blob");
    const rows = [...entries].map(([name, { mode, id }]) => `${mode} ${typeOf(mode)} ${id}\t${name}`);
    return (await this.#makeTree.ask(joinFields([...rows, ""]))).toString().trim();
  }

  /** git hashes many objects in one process only from files. */
  async #write(type: "blob" | "commit", content: string | Buffer): Promise<string> {
    const slot = this.#freeSlots.pop() ?? this.#staged++;
    try {
      writeFileSync(`${this.#staging}-${slot}`, content);
      return (await this.#hash[type].ask(`${this.#staging}-${slot}\n`)).toString().trim();
    } finally {
      this.#freeSlots.push(slot);
    }
  }
}
