import { readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import type { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { FILE, type Objects, type TreeEntry } from "../../../../src/git/objects.ts";
import type { Repository } from "../../../../src/git/repository.ts";
import { bundleText, commitsInPack } from "./bundle-model.ts";
import type { Files, ObjectsModel } from "./objects-model.ts";

const fileEntry = (id: string): TreeEntry => ({ mode: FILE, id });
const fields = (all: string[]) => all.map((field) => `${field}\0`).join("");

/** One runner's clone. It has only the commits that it has fetched or made, and fails if it is asked for another. */
export class CloneModel {
  /** Whether a merge in this clone has conflicted. */
  hasMetConflict = false;
  readonly #commits = new Set<string>();
  readonly #refs = new Map<string, string>();

  constructor(private readonly all: ObjectsModel) {}

  has(commit: string): boolean {
    return this.#commits.has(commit);
  }

  receive(commit: string): void {
    for (const ancestor of this.all.historyOf(commit)) this.#commits.add(ancestor);
  }

  /** The id of a ref or an object that this clone must have. */
  need(name: string): string {
    const id = this.#find(name);
    if (!id) throw new Error(`${name} is missing from this clone`);
    return id;
  }

  repository(): Repository {
    const attempt = async (args: string[], options?: { input?: Readable }) => {
      const { exitCode = 0, output = "" } = await this.#command(args, options?.input);
      return { exitCode, stdout: Buffer.from(output), stderr: "" };
    };
    const answer = async (args: string[]) => {
      const { exitCode, stdout } = await attempt(args);
      return exitCode === 0 ? String(stdout).trimEnd() : undefined;
    };
    const run = async (args: string[]) => (await attempt(args)).stdout;
    const commands = { try: attempt, answer, run, text: answer };
    return { root: "/project", stateDir: tmpdir(), objects: this.#objects(), ...commands } as unknown as Repository;
  }

  #find(name: string): string | undefined {
    const [, start = "", suffix] = /^(.*?)(\^\{tree\}|\^)?$/.exec(name) ?? [];
    const id = this.#refs.get(start) ?? start;
    if (!this.has(id) && !this.all.trees.has(id)) return undefined;
    return suffix === "^" ? this.all.parentsOf(id)[0] : suffix ? this.all.treeOf(id) : id;
  }

  #objects(): Omit<Objects, "writeUsersCommit"> {
    const { all } = this;
    const filesOf = (name: string) => all.filesOf(this.need(name));
    const edit = (base: string | undefined, edits: Iterable<[string, string | TreeEntry | null]>) => {
      const files = new Map(base ? filesOf(base) : []);
      for (const [path, file] of edits) {
        if (file === null) files.delete(path);
        else files.set(path, typeof file === "string" ? all.writeBlob(file) : file.id);
      }
      return all.writeTree(files);
    };
    const commit = (tree: string, parents: string[], message: string) => {
      for (const parent of parents) this.need(parent);
      const id = all.writeCommit(tree, parents, message);
      this.#commits.add(id);
      return id;
    };
    return {
      read: async (name) => {
        const blob = all.blobs.get(name);
        if (blob !== undefined) return { id: name, type: "blob", data: Buffer.from(blob) };
        const id = this.#find(name);
        return id ? { id, type: this.has(id) ? "commit" : "tree", data: Buffer.alloc(0) } : undefined;
      },
      commitId: async (name) => this.#find(name),
      treeId: async (name) => all.treeOf(this.need(name)),
      file: async (name, path) => {
        const content = all.text(this.need(name), path);
        return content === undefined ? undefined : Buffer.from(content);
      },
      entries: async (name) => {
        const [tree = "", folder = ""] = name.split(":");
        return entriesIn(filesOf(tree), folder);
      },
      files: async (name) => new Map(Array.from(filesOf(name), ([path, id]) => [path, fileEntry(id)])),
      entry: async (name, path) => {
        const id = filesOf(name).get(path);
        return id ? fileEntry(id) : null;
      },
      writeFile: async (content) => fileEntry(all.writeBlob(String(content))),
      writeCommit: async ({ tree, parents, message }) => commit(tree, parents, message),
      commitFiles: async ({ parent, files, message }) => commit(edit(parent, files), parent ? [parent] : [], message),
      editTree: async (base, edits) => edit(base, edits),
      updateRefs: async (updates) => {
        for (const { ref, to } of updates) this.#refs.set(ref, this.need(to));
      },
    };
  }

  async #command(args: string[], input?: Readable): Promise<{ exitCode?: number; output?: string }> {
    const { all } = this;
    const [one = "", other = ""] = args.slice(-2);
    switch (args[0] === "bundle" ? `bundle ${args[1]}` : args[0]) {
      case "check-ref-format":
        return {};
      case "rev-parse":
        return { output: this.need(other) };
      case "log":
        return { output: `untilgreen <untilgreen@localhost>\n${all.commits.get(this.need(other))?.message}` };
      case "for-each-ref":
        return { output: [...this.#refs.keys()].filter((ref) => ref.startsWith(other)).join("\n") };
      case "merge-base":
        // Only `--is-ancestor` comes here, whose callers take a missing commit for "no".
        return { exitCode: this.has(other) && all.historyOf(other).has(one) ? 0 : 1 };
      case "diff-tree":
        // Nobody renames a file.
        return { output: args.includes("--find-renames") ? "" : this.#rawDiff(this.need(one), this.need(other)) };
      case "merge-tree": {
        const { tree, conflicts } = all.merge(this.need(one), this.need(other));
        this.hasMetConflict ||= conflicts.length > 0;
        return { exitCode: conflicts.length > 0 ? 1 : 0, output: fields([tree, ...conflicts]) };
      }
      case "merge-file":
        // Files are merged whole, and the product passes `--theirs`.
        return { output: readFileSync(other, "utf8") };
      case "bundle create": {
        const [, , path = "", ref = ""] = args;
        const [head, old] = [this.need(ref), all.historyOf(this.need(other))];
        const commits = [...all.historyOf(head)].filter((commit) => !old.has(commit));
        writeFileSync(path, bundleText(ref, head, other, commits));
        return {};
      }
      case "bundle verify":
        return { exitCode: this.has(/^-(\w+)/m.exec(readFileSync(other, "utf8"))?.[1] ?? "") ? 0 : 1 };
      case "index-pack":
        for (const commit of commitsInPack(await text(input as Readable))) this.#commits.add(commit);
        return {};
      default:
        throw new Error(`the model of git has no "${args.join(" ")}"; add it`);
    }
  }

  #rawDiff(from: string, to: string): string {
    const rows = this.all.changedPaths(from, to).flatMap((path) => {
      const ids = [from, to].map((side) => this.all.filesOf(side).get(path));
      const modes = ids.map((id) => (id ? FILE : "000000"));
      return [`:${[...modes, ...ids.map((id) => id ?? "0".repeat(40))].join(" ")} M`, path];
    });
    return fields(rows);
  }
}

/** Folders are not objects of their own here, so their entries have no id. */
function entriesIn(files: Files, folder: string): Map<string, TreeEntry> {
  const prefix = folder && `${folder}/`;
  const entries = new Map<string, TreeEntry>();
  for (const [path, id] of files) {
    const [name = "", below] = path.slice(prefix.length).split("/");
    if (path.startsWith(prefix)) entries.set(name, below ? { mode: "040000", id: "" } : fileEntry(id));
  }
  return entries;
}
