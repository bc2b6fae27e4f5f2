import { posix } from "node:path";
import type { Command } from "../../model/loop.ts";
import { decodeUtf8 } from "../../text/decode.ts";
import { parseJson } from "../../text/json.ts";
import { simpleCommands } from "./shell-words.ts";

const PREFIX =
  /^(\w+=.*|-.*|\d+[smh]?|[!{]|if|then|else|elif|do|while|until|env|exec|time|timeout|nice|nohup|command|sudo|xvfb-run|npx|bunx|cross-env|c8|nyc)$/s;
const LAUNCHER = /^((uv|poetry|pipenv|pdm|hatch) run|(bundle|npm|pnpm|yarn) exec)$/;
const SHELL = /^(ba|z|da|k)?sh$/;
const INTERPRETER = /^(node|tsx|ts-node|deno|bun|zx|python[\d.]*|ruby|perl|php|java|bats|awk|tape)$/;
const SETTING_FLAG =
  /^(--(config(-file)?|configuration|rcfile|require|import|loader|experimental-loader|preload|project|(test-)?reporter|setup\w*|global-?setup|test-global-setup|env-file|ignore-path|settings|init-script|manifest-path)|-[cr])$/i;
const TOOLING =
  /(^|\/)(\.?ci|scripts?|tools?|tooling|hack|\.github)\/|(^|[/._-])(tests?|checks?|lint|verify|ci|setup|teardown|build|runner|reporter|preset|harness|assert)([._-][^/]*)?$/i;
const SOURCE_FOLDER = /(^|\/)(src|lib|app|cmd|pkg|internal)\//;
const RUNNER_SETTINGS = [
  ...["vitest", "vite", "jest", "playwright", "eslint"].flatMap((tool) =>
    ["js", "mjs", "cjs", "ts", "mts"].map((ending) => `${tool}.config.${ending}`),
  ),
  ...["jest.config.json", ".mocharc.json", ".mocharc.js", ".mocharc.cjs", ".mocharc.yml", ".rspec", "tox.ini"],
];
const MAX_FILES = 300;
const MAX_PATH = 4096;

interface Context {
  folder: string;
  /**
   * True where a command may be running the code under test, as in a script or Makefile. There, only files with a name
   * like a tool's are counted.
   */
  indirect: boolean;
}

/** The files that these commands run or take their settings from, whether or not they exist yet. */
export async function namedScripts(
  commands: Command[],
  directory: string,
  read: (path: string) => Promise<Buffer | undefined>,
): Promise<Set<string>> {
  const named = new Set<string>();
  const visited = new Set<string>();
  const texts = new Map<string, string>();
  const isNew = (...key: string[]) => visited.size < visited.add(key.join("\0")).size;

  async function textOf(path: string): Promise<string> {
    if (!texts.has(path) && texts.size < MAX_FILES) texts.set(path, decodeUtf8(await read(path)));
    return texts.get(path) ?? "";
  }

  async function addFile(word: string | undefined, folder: string, as?: "shell" | "make") {
    const path = pathOf(word, folder);
    if (!path) return;
    named.add(path);
    if (!posix.extname(path)) for (const ending of [".js", ".cjs", ".mjs", ".ts", ".rb"]) named.add(path + ending);
    if (!isNew("file", path, folder)) return;
    const text = await textOf(path);
    const home = posix.dirname(path);
    if (as === "make") return followMakefile(text, folder);
    if (as === "shell" || path.endsWith(".sh") || /^#!.*sh\b/.test(text)) {
      // A variable at the start of a path is nearly always the script's own folder, or the project's.
      const start = /"?(\$\(dirname [^)]{0,255}\)|\$\{?\w+(%\/\*)?\}?)"?\/(?=[\w.])/g;
      const rooted = (to: string) => text.replace(start, (all) => `${all.split('"').length % 2 ? "" : '"'}./${to}/`);
      await follow(rooted(posix.relative(`/${folder}`, `/${home}`)), { folder, indirect: true });
      await follow(rooted("."), { folder, indirect: true });
    } else await followMentions(text, home);
  }

  async function followMentions(text: string, folder: string) {
    for (const [, word = ""] of text.matchAll(
      /(?:<rootDir>\/)?(\.{1,2}\/[\w./-]+|[\w./-]{1,255}\.(?:[cm]?[jt]sx?|py|rb|sh)\b)/g,
    ))
      if (isToolingName(pathOf(word, folder)?.slice(directory.length) ?? "")) await addFile(word, folder);
    for (const [, list = ""] of text.matchAll(
      /(?:setupFiles\w{0,40}|global(?:Setup|Teardown)|testEnvironment|testRunner)["']?\s*:\s*(\[[^\]]{0,8000}\]|["'][^"']*["'])/g,
    ))
      for (const [, word] of list.matchAll(/["'](?:<rootDir>\/)?([^"']+)["']/g)) await addFile(word, folder);
  }

  async function followMakefile(text: string, folder: string) {
    const variables = new Map([...text.matchAll(/^(\w+)\s*[:?]?=\s*(.*)$/gm)].map(([, key, value]) => [key, value]));
    variables.set("MAKE", "make").set("CURDIR", ".");
    const expanded = text.replace(/\\\r?\n/g, " ").replace(/\$[({](\w+)[)}]/g, (all, key) => variables.get(key) ?? all);
    for (const [, files = ""] of expanded.matchAll(/^[-s]?include\s+(.*)$/gm))
      for (const file of files.split(/\s+/)) await addFile(file, folder, "make");
    for (const [, recipe = ""] of expanded.matchAll(/^\t[@+-]*(.*)$/gm))
      await follow(recipe, { folder, indirect: true });
  }

  async function followPackageScripts(wanted: string[], folder: string) {
    const scripts = Object.entries(manifestIn(await textOf(posix.join(folder, "package.json"))).scripts ?? {});
    const isWanted = (key: string) =>
      wanted.some((word) => (word.includes("*") ? key.startsWith(word.split("*")[0] ?? "") : word === key));
    for (const [key, script] of scripts) {
      if (typeof script !== "string" || !(isWanted(key) || isWanted(key.replace(/^(pre|post)/, "")))) continue;
      // The "start" script runs the code under test.
      if (isNew("script", folder, key)) await follow(script, { folder, indirect: key === "start" });
    }
  }

  async function follow(command: Command, start: Context) {
    let { folder } = start;
    const parts = typeof command === "string" ? simpleCommands(command) : [{ words: command, observed: false }];
    for (const { words, observed } of parts) {
      if (words[0] === "cd") folder = pathOf(words[1], folder) ?? folder;
      else await followWords(words, { folder, indirect: start.indirect || observed });
    }
  }

  async function followWords(words: string[], context: Context): Promise<void> {
    const { folder } = context;
    const [first, ...args] = withoutPrefixes(words);
    if (first === undefined) return;
    const program = posix.basename(first);
    const flat = args.flatMap((arg) => /^(--[\w-]+)=(.*)$/s.exec(arg)?.slice(1) ?? [arg]);
    const option = (flag: RegExp) => flat.find((_, at) => flag.test(flat[at - 1] ?? ""));
    const run = async (word: string | undefined, as?: "shell") => {
      if (!word || !(isToolingName(word) || !(context.indirect || SOURCE_FOLDER.test(word)))) return;
      await addFile(word, folder, as);
    };

    if (first === "." || first === "source") return addFile(args[0], folder, "shell");
    if (first.includes("/")) await run(first);
    if (SHELL.test(program)) {
      const inline = option(/^-[a-z]*c$/);
      if (inline !== undefined) return follow(inline, context);
      return run(flat.filter((arg) => !/^([-+]|pipefail$)/.test(arg))[0], "shell");
    }
    if (/^g?make$/.test(program)) {
      const home = pathOf(option(/^(-C|--directory)$/), folder) ?? folder;
      const file = option(/^(-f|--file|--makefile)$/);
      for (const each of file ? [file] : ["GNUmakefile", "makefile", "Makefile"]) await addFile(each, home, "make");
      return;
    }
    if (/^(npm|pnpm|yarn|bun|run-[sp]|npm-run-all2?)$/.test(program)) {
      const installs = args.length === 0 || args.some((arg) => /^(ci|i|install)$/.test(arg));
      const wanted = [...args.map((arg) => (arg === "t" ? "test" : arg)), ...(installs ? ["install", "prepare"] : [])];
      const packageFolder = pathOf(option(/^(--prefix|--cwd|-C)$/), folder) ?? folder;
      await followPackageScripts(wanted, packageFolder);
    }

    // Only for these programs do -c and -r name a settings file. For others, such as grep, they mean "count" or
    // "recursive".
    const takesShortFlags = /^(node|tsx|ts-node|ruby|rspec|mocha|tape|jest|vitest|eslint|pytest|rubocop|playwright)$/;
    const isSettingFlag = (flag = "") =>
      (program === "tsc" && flag === "-p") ||
      (SETTING_FLAG.test(flag) &&
        !(program === "node" && flag === "-c") &&
        (flag.startsWith("--") || takesShortFlags.test(program)));
    for (const [at, arg] of flat.entries()) if (isSettingFlag(flat[at - 1])) await addFile(arg, folder);
    if (program === "go" && args[0] === "run") return run(args.find((arg) => arg.endsWith(".go")));
    if (!INTERPRETER.test(program)) return;
    const module = program.startsWith("python") ? option(/^-m$/) : undefined;
    if (module) {
      for (const ending of [".py", "/__main__.py"]) await run(module.replaceAll(".", "/") + ending);
      return followWords(flat.slice(flat.indexOf(module)), context);
    }
    const script = flat.findIndex((arg, at) => /^\w|^\./.test(arg) && arg !== "run" && !isSettingFlag(flat[at - 1]));
    // After these flags the argument is inline code, or a file that is parsed but not run.
    if (flat.slice(0, script).some((arg) => /^(-[cep]|--(eval|print|check))$/.test(arg))) return;
    await run(flat[script]);
  }

  for (const command of commands) await follow(command, { folder: directory, indirect: false });
  for (const file of RUNNER_SETTINGS) await followMentions(await textOf(posix.join(directory, file)), directory);
  const { jest, mocha, ava } = manifestIn(await textOf(posix.join(directory, "package.json")));
  await followMentions(JSON.stringify([jest, mocha, ava]), directory);
  return named;
}

/** The command that launchers and prefixes, such as `env` and `uv run`, go on to run. */
export function withoutPrefixes(words: string[]): string[] {
  for (let at = 0; at < words.length; at++) {
    if (LAUNCHER.test(`${words[at]} ${words[at + 1]}`)) at++;
    else if (!PREFIX.test(words[at] ?? "")) return words.slice(at);
  }
  return [];
}

function isToolingName(word: string): boolean {
  return word.length <= MAX_PATH && TOOLING.test(word) && !(SOURCE_FOLDER.test(word) && !/test/i.test(word));
}

/** Resolves a word to a path in the repository. Undefined for a flag, a glob, a variable or a path outside it. */
function pathOf(word: string | undefined, folder: string): string | undefined {
  if (!word || word.length > MAX_PATH || /^[/~-]|[$*?\n\0]/.test(word)) return undefined;
  const path = posix.join(folder, word).replace(/\/$/, "");
  return /^\.\.(\/|$)/.test(path) ? undefined : path.replace(/^\.$/, "");
}

function manifestIn(json: string) {
  return (parseJson(json) ?? {}) as Record<string, object | undefined>;
}
