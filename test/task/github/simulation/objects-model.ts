/** A tree's files: the id of each one's content, by its whole path. */
export type Files = ReadonlyMap<string, string>;
/** Each path with its new text, or null to remove it. */
export type Edits = Record<string, string | null>;

interface Commit {
  tree: string;
  parents: string[];
  message: string;
  /** The commit itself and all its ancestors. */
  history: ReadonlySet<string>;
}

/** Every git object of one history, wherever it was made. As in git, equal files and equal trees have equal ids. */
export class ObjectsModel {
  readonly blobs = new Map<string, string>();
  readonly trees = new Map<string, Files>();
  readonly commits = new Map<string, Commit>();
  readonly #blobIds = new Map<string, string>();
  readonly #treeIds = new Map<string, string>();
  #made = 0;

  writeBlob(text: string): string {
    const id = this.#idOf(this.#blobIds, text);
    this.blobs.set(id, text);
    return id;
  }

  writeTree(files: Files): string {
    const id = this.#idOf(this.#treeIds, [...files].sort().join("\n"));
    this.trees.set(id, files);
    return id;
  }

  writeCommit(tree: string, parents: string[], message: string): string {
    const id = this.#newId();
    const history = new Set([id, ...parents.flatMap((parent) => [...this.historyOf(parent)])]);
    this.commits.set(id, { tree, parents, message, history });
    return id;
  }

  /** The tree of `base`, which is a commit, a tree or nothing, with these edits. */
  edit(base: string | undefined, edits: Edits): string {
    const files = new Map(base ? this.filesOf(base) : []);
    for (const [path, text] of Object.entries(edits))
      text === null ? files.delete(path) : files.set(path, this.writeBlob(text));
    return this.writeTree(files);
  }

  treeOf(id: string): string {
    return this.commits.get(id)?.tree ?? id;
  }

  filesOf(id: string): Files {
    const files = this.trees.get(this.treeOf(id));
    if (!files) throw new Error(`${id} is neither a commit nor a tree`);
    return files;
  }

  text(id: string, path: string): string | undefined {
    return this.blobs.get(this.filesOf(id).get(path) ?? "");
  }

  parentsOf(commit: string): string[] {
    return this.commits.get(commit)?.parents ?? [];
  }

  historyOf(commit: string): ReadonlySet<string> {
    return this.commits.get(commit)?.history ?? new Set();
  }

  /** Ids grow with time, so the highest common ancestor is a best one. */
  mergeBase(one: string, other: string): string | undefined {
    const theirs = this.historyOf(other);
    const common = [...this.historyOf(one)].filter((commit) => theirs.has(commit));
    return common.sort().at(-1);
  }

  /** Merges whole files. One that both sides have changed differently conflicts, and gets the usual markers. */
  merge(ours: string, theirs: string): { tree: string; conflicts: string[] } {
    const base = this.mergeBase(ours, theirs);
    if (!base) throw new Error("refusing to merge unrelated histories");
    const edits: Edits = {};
    const conflicts: string[] = [];
    for (const path of this.changedPaths(base, theirs)) {
      const [old, our, their] = [base, ours, theirs].map((commit) => this.text(commit, path) ?? null);
      const isClean = our === old || our === their;
      if (!isClean) conflicts.push(path);
      edits[path] = isClean ? (their ?? null) : `<<<<<<< ours\n${our ?? ""}=======\n${their ?? ""}>>>>>>> theirs\n`;
    }
    return { tree: this.edit(ours, edits), conflicts };
  }

  changedPaths(from: string, to: string): string[] {
    const [before, after] = [this.filesOf(from), this.filesOf(to)];
    return [...new Set([...before.keys(), ...after.keys()])].filter((path) => before.get(path) !== after.get(path));
  }

  /** The files that a commit has in a version which none of its parents has. */
  newFilesOf(commit: string): [path: string, text: string][] {
    const parents = this.parentsOf(commit).map((parent) => this.filesOf(parent));
    return [...this.filesOf(commit)]
      .filter(([path, blob]) => parents.every((files) => files.get(path) !== blob))
      .map(([path, blob]) => [path, this.blobs.get(blob) ?? ""]);
  }

  #idOf(known: Map<string, string>, content: string): string {
    const id = known.get(content) ?? this.#newId();
    known.set(content, id);
    return id;
  }

  /** The first seven digits tell ids apart, since reports show only those. */
  #newId(): string {
    return String(++this.#made)
      .padStart(7, "0")
      .padEnd(40, "a");
  }
}
