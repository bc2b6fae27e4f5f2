import { posix } from "node:path";
import { languageOf } from "../../syntax/languages/index.ts";

// Imports and files are both turned into lists of names, so that one can be compared with the other in any language.

/** How one language's imports name its files. */
export interface ModuleRules {
  /** The end of a file's path that is not in its module's name. */
  unnamed: RegExp;
  separator: RegExp;
  /** How many names at the start of an import are in no file's path, such as those of a crate. */
  rootNames(first: string): number;
  /** Whether the files of one folder see each other's names with no import. */
  sharesFolder?: boolean;
  /** Whether a name from another file is never seen unless it is imported. */
  needsImports?: boolean;
}

const SCRIPTS: ModuleRules = {
  unnamed: /(\/index)?(\.d)?\.[cm]?[jt]sx?$|\/index$/,
  separator: /\//,
  // Aliases such as "@/" and "~/".
  rootNames: (first) => Number(/^[@~#$]/.test(first)),
  needsImports: true,
};

const RULES: Record<string, ModuleRules> = {
  python: { unnamed: /(\/__init__)?\.py$/, separator: /\./, rootNames: () => 0, needsImports: true },
  go: { unnamed: /\/[^/]*\.go$/, separator: /\//, rootNames: () => Infinity, sharesFolder: true },
  java: { unnamed: /\/[^/]*\.java$/, separator: /\./, rootNames: () => 0, sharesFolder: true },
  rust: { unnamed: /(\/(mod|lib|main))?\.rs$/, separator: /\.|::/, rootNames: () => 1 },
  ruby: { unnamed: /\.rb$/, separator: /\//, rootNames: () => 0 },
};

export const moduleRulesOf = (path: string): ModuleRules => RULES[languageOf(path)?.grammar ?? ""] ?? SCRIPTS;

/** "src/a/b.py" gives "", "src", "a" and "b". The empty name is the repository's root. */
export function moduleOfFile(path: string, rules = moduleRulesOf(path)): string[] {
  return `/${path}`.replace(rules.unnamed, "").split("/");
}

/** What the file at `path` means by this import. */
export function moduleOfImport(written: string, path: string, isRelative = written.startsWith(".")): string[] {
  const rules = moduleRulesOf(path);
  if (!isRelative) return written.replace(rules.unnamed, "").split(rules.separator);
  // In Python, the first dot is the file's own folder, and each further one is the folder above.
  const asPath = () => written.replace(/^\.(\.*)|\./g, (_, up?: string) => `${"../".repeat(up?.length ?? 0)}/`);
  const target = posix.join("/", posix.dirname(path), rules.separator.test("/") ? written : asPath());
  return target.replace(/\/$/, "").replace(rules.unnamed, "").split("/");
}
