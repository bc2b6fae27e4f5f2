import { sameList } from "../../model/lists.ts";
import type { Imported } from "./imports.ts";
import { moduleOfFile, moduleOfImport, moduleRulesOf } from "./module-paths.ts";
import type { Renames, Target } from "./renames.ts";
import { namesIn, rootsIn, type TestCode } from "./test-code.ts";
import type { Token } from "./tokens.ts";
import { keepsVariables } from "./variables.ts";

/** The words of assertions and test frameworks, whichever library they are from. They never follow a rename. */
const TEST_WORD =
  /^((assert|refute|expect|should|must|wont)(?![a-z]).*|to(Be|Have|Match|Throw|Contain|Equal|StrictEqual).*|(not|deep|strict|is)*(equals?|eql?\??|same)(to|as)?|be(_\w+)?|raise_error|raises|throws|rejects|resolves|not|to|not_to|to_not|ok|fail|fatalf?|errorf|x?(it|test|describe)|skip|only|todo)$/;
const isTestWord = (name: string) => [name, name.toLowerCase()].some((spelling) => TEST_WORD.test(spelling));

const plain = (names: string[]): Target => ({ names, inModule: 0 });

/** The rule for when a new version of a test only follows the source's renames and moves. */
export class Comparison {
  readonly #answers = new Map<string, boolean>();
  /** Every name in the old version. */
  readonly #used: Set<string>;

  constructor(
    private readonly before: TestCode,
    private readonly after: TestCode,
    private readonly renames: Renames,
  ) {
    this.#used = new Set(before.tokens.filter(({ kind }) => kind !== "fixed").flatMap(namesIn));
  }

  /** Whether the two versions differ in nothing else but layout. */
  onlyFollows(): boolean {
    const { before, after } = this;
    return (
      this.allFollow(before.tokens, after.tokens) &&
      keepsVariables(before.tokens, after.tokens) &&
      this.#importsAreMatched(before, after, (own, other) => this.importFollows(own, other)) &&
      this.#importsAreMatched(after, before, (own, other) => this.importFollows(other, own))
    );
  }

  allFollow(old: readonly Token[], now: readonly Token[]): boolean {
    return old.length === now.length && old.every((token, at) => this.follows(token, now[at] as Token));
  }

  follows(old: Token, now: Token): boolean {
    if (old.kind !== now.kind) return false;
    if (old.kind === "fixed") return old.text === now.text;
    const question = [old.kind, old.isInDoctest, old.text, now.text].join("\n");
    const answer = this.#answers.get(question) ?? this.#decide(old, now);
    this.#answers.set(question, answer);
    return answer;
  }

  importFollows(old: Imported, now: Imported): boolean {
    if (!old.local !== !now.local || !old.isWildcard !== !now.isWildcard) return false;
    const isModule = !old.local || old.names.length === old.inModule;
    return (
      this.renames.leadsTo(old, now) || (isModule && this.renames.hasMovedBetween(old.names, now.names, this.#used))
    );
  }

  /** Whether what a Java test imported has moved into the test's own package, where it needs no import. */
  isNoLongerNeeded(old: Imported): boolean {
    if (!old.local || !this.after.path.endsWith(".java") || this.after.package === undefined) return false;
    const ownPackage = this.after.package.split(".");
    return [old.local, ...this.renames.newNamesOf(old.local)].some((name) =>
      this.renames.leadsTo(old, { names: [...ownPackage, name], inModule: ownPackage.length }),
    );
  }

  /**
   * An import whose name is in use is judged wherever it is used. Any other may act by itself, so the other version must
   * have its counterpart. So must each of several imports with one name, since we do not know which is in scope.
   */
  #importsAreMatched(own: TestCode, other: TestCode, matches: (own: Imported, other: Imported) => boolean): boolean {
    const [used, others] = [rootsIn(own.tokens), [...other.imports.values()].flat()];
    return [...own.imports].every(([local, imports]) => {
      if (local && used.has(local) && imports.length === 1) return true;
      const namesakes = other.imports.get(local) ?? [];
      return imports.every((one) => [namesakes, others].some((list) => list.some((other) => matches(one, other))));
    });
  }

  #decide(old: Token, now: Token): boolean {
    if (old.kind === "package") return this.#packageFollows(old.text, now.text);
    if (old.kind === "path") return this.#pathFollows(old.text, now.text);
    const [was, is] = [namesIn(old), namesIn(now)];
    if (this.#changesAssertion(was, is)) return false;
    if (old.kind === "member") return this.renames.leadsTo(plain(was), plain(is));

    const [oldRoot = "", newRoot = ""] = [was[0], is[0]];
    const [oldImport, newImport] = [this.before.imports.get(oldRoot), this.after.imports.get(newRoot)];
    // A variable may share its name with an import that was renamed.
    const isLocal = !newImport && old.text === now.text && this.renames.newNamesOf(oldRoot).size > 0;
    if (isLocal) return true;
    if (!oldImport && (!newImport || this.before.imports.has(newRoot)) && this.#isInScope(old, oldRoot, newRoot))
      if (this.renames.leadsTo(plain(was), plain(is))) return true;
    const targets = targetsOf(is, this.after);
    return targetsOf(was, this.before).some((one) =>
      targets.some((other) => this.renames.leadsTo(one, other) && this.#isInScope(old, oldRoot, newRoot)),
    );
  }

  /** Whether a name that the old test did not import can mean a definition of the source, and still the same one. */
  #isInScope({ isInDoctest }: Token, oldRoot: string, newRoot: string): boolean {
    const { before, after } = this;
    if (before.imports.has(oldRoot)) return true;
    const rules = moduleRulesOf(after.path);
    const [from, to] = [moduleOfFile(before.path), moduleOfFile(after.path)];
    if (rules.sharesFolder && !sameList(from, to) && this.renames.isFreshIn(newRoot, to)) return false;
    const mayProvide = ({ isWildcard, names }: Imported) => isWildcard || names[0] === oldRoot;
    return (
      oldRoot === newRoot || !rules.needsImports || !!isInDoctest || !!before.imports.get(undefined)?.some(mayProvide)
    );
  }

  #changesAssertion(was: string[], is: string[]): boolean {
    const changed = [...was.filter((name) => !is.includes(name)), ...is.filter((name) => !was.includes(name))];
    const isAssertion = was.length > 1 && this.before.asserts.test(was.join(".")) && was.at(-1) !== is.at(-1);
    return isAssertion || changed.some(isTestWord);
  }

  #pathFollows(old: string, now: string): boolean {
    const targetIn = (written: string, { path }: TestCode) => {
      const isFile = written.includes("/");
      const names = isFile ? moduleOfImport(written, path) : written.split(/\.|::/);
      return { names, inModule: isFile ? names.length : 0 };
    };
    const [was, is] = [targetIn(old, this.before), targetIn(now, this.after)];
    return (
      this.renames.leadsTo(was, is) ||
      (was.inModule > 0 && this.renames.hasMovedBetween(was.names, is.names, this.#used))
    );
  }

  #packageFollows(old: string, now: string): boolean {
    const [from, to] = [moduleOfFile(this.before.path), moduleOfFile(this.after.path)];
    // Go's compiler refuses a package name that is not that of the folder's other files.
    if (this.after.path.endsWith(".go")) return sameList(from, to) || this.renames.hasMovedBetween(from, to);
    return old === now || this.renames.hasMovedBetween(old.split("."), now.split("."));
  }
}

/** What a chain of names can mean in this file. */
function targetsOf([root = "", ...rest]: string[], code: TestCode): Target[] {
  const imported = code.imports.get(root);
  if (imported) return imported.map(({ names, inModule }) => ({ names: [...names, ...rest], inModule }));
  const ownPackage = code.path.endsWith(".java") ? code.package?.split(".") : code.package && moduleOfFile(code.path);
  const wildcards = (code.imports.get(undefined) ?? [])
    .filter(({ isWildcard }) => isWildcard)
    .map(({ names }) => names);
  const modules = [[], ...wildcards, ...(ownPackage ? [ownPackage] : [])];
  return modules.map((module) => ({ names: [...module, root, ...rest], inModule: module.length }));
}
