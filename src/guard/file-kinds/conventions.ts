import { posix } from "node:path";
import { isManifestWithSettings } from "./reference-version.ts";

// Classifies files by their path alone. Paths are relative to the project's root.

const RULES = [
  /^\.github\/loops(\/|$)/i,
  /^\.dmx\/((loops|skills|vendor)(\/|$)|shared-sources\.ya?ml$|config\.md$)/i,
  /^(validators\/[^/]+|ward\.toml)$/i,
  /(^|\/)(agents|agents\.override|claude|claude\.local)\.md$/i,
];

const TEST_FOLDER =
  /(^|\/)(tests?|specs?|e2e|cypress|testdata|fixtures?|mocks|__(tests?|mocks|fixtures|snapshots|image_snapshots)__|(unit|integration|functional|acceptance)[-_]?tests?|tests?[-_]?(data|utils?|helpers?|support|fixtures)|step_definitions)\//i;

const TEST_NAMES = [
  /^(tests?|__tests__|conftest\.py|(test|spec|rails)_helper\.rb)$/i,
  /[._-](test|spec|cy|test-d|e2e|mock|fixture)\.[cm]?[jt]sx?$/i,
  /^tests?([-_][^.]+)?\.([cm]?[jt]sx?|py|rb|rs|sh)$/i,
  /_(tests?|spec)\.(py|go|rs|rb|sh|c|cc|cpp)$/i,
  /^(setup[-_.]?tests?|tests?[-_.]?setup)\.[cm]?[jt]sx?$/i,
  /\.(snap|snapshot|ambr|golden|bats|feature)$/i,
  // pytest collects these as doctests.
  /^test.*\.txt$/i,
];

const SETTING_FOLDER =
  /(^|\/)(\.cargo|\.mvn|\.bundle|\.yarn|\.config|gradle\/wrapper|buildsrc|build-logic|site-packages|__pycache__|__pypackages__|\.?venv|[^/]+\.(dist|egg)-info|config\/(checkstyle|pmd|spotbugs|detekt))(\/|$)/i;

const SETTING_NAMES = [
  // JavaScript test runners, compilers and linters. They are listed by name, since "app.config.ts" is ordinary code.
  /^(vitest|vite|jest|ava|mocha|karma|playwright|cypress|wdio|babel|swc|eslint|prettier|stylelint|oxlint|webpack|rollup|esbuild|tsup|nyc|c8|xo|knip|web-test-runner)([.-][\w.-]+)?[.-](config|conf|setup|workspace|projects|preset)s?(\.[\w-]+)*\.([cm]?[jt]sx?|json)$/i,
  /^([jt]sconfig(\..+)?|biome|deno|turbo|nx|lerna|tslint|node\.config|eslint-suppressions)\.jsonc?$/i,
  /^(bunfig\.toml|pnpm-workspace\.yaml|mocha\.opts|(gulp|grunt)file\..+|\.pnpmfile\.[cm]js|\.pnp\..+)$/i,
  // Any tool's ".<tool>rc" and ".<tool>ignore".
  /^\.[\w.-]*(rc|ignore)(\.[\w.]+)?$/i,
  /^\.(gitattributes|gitmodules|editorconfig|lfsconfig|env(\.(test|ci)(\..+)?)?)$/i,
  // Toolchain pins.
  /^(\.[a-z]+-version|\.tool-versions|\.?mise(\..+)?\.toml|rust-toolchain(\.toml)?|go\.(work|env))$/i,
  // Python.
  /^(\.?(pytest|tox|mypy|ruff|uv|pip|hatch|pdm|poetry|ty|unittest|nose2|pyvenv)\.(ini|toml|conf|cfg)|\.flake8|\.isort\.cfg|\.bandit|pylintrc|pyrightconfig\.json|noxfile\.py)$/i,
  /^(site|user)customize(\.|$)|\.(pth|pyc|egg-link)$/i,
  // Go, Rust, Java and Ruby.
  /^(\.golangci\.\w+|staticcheck\.conf|\.?(clippy|rustfmt|nextest|deny)\.toml)$/i,
  /^((gradlew|mvnw)(\.bat|\.cmd)?|gradle\.properties|.+\.gradle(\.kts)?|junit-platform\.properties|(testng|checkstyle|pmd|spotbugs)[\w-]*\.xml)$/i,
  /^(rakefile(\.rb)?|.+\.rake|\.rspec(-local)?|\.simplecov|\.(rubocop|standard)\w*\.yml)$/i,
  // Make and other build tools.
  /^((gnu)?makefile(\..+)?|.+\.(mk|mak|cmake)|cmakelists\.txt|\.?justfile|taskfile\.ya?ml|\.clang-(tidy|format)|\.pre-commit-config\.yaml)$/i,
];

const ROOT_SETTINGS = /^(build\.rs|bin\/(rake|rspec|rubocop|bundle|test))$/i;

/**
 * Modules that a file in the project could replace: Python's test runners and linters, their dependencies, and the
 * standard modules that are imported after the project is on sys.path.
 */
const RUNNER_MODULES =
  "_?pytest(_\\w+)?|py|pluggy|iniconfig|packaging|pygments|tomli|tomllib|exceptiongroup|unittest|doctest|nose2?|tox|nox|" +
  "coverage|mypy|ruff|flake8|pylint|black|pip|setuptools|__future__|argparse|ast|atexit|bdb|bisect|codeop|collections|" +
  "contextlib|copy|dataclasses|datetime|decimal|difflib|dis|enum|fnmatch|fractions|functools|gettext|glob|heapq|" +
  "importlib|inspect|json|keyword|linecache|locale|logging|numbers|opcode|operator|pathlib|pdb|pkgutil|platform|pprint|" +
  "random|re|reprlib|runpy|selectors|shlex|shutil|signal|socket|string|struct|subprocess|tempfile|textwrap|threading|" +
  "token|tokenize|traceback|types|typing|unicodedata|uuid|warnings|weakref|xml|zipfile";

export function isRule(path: string): boolean {
  return RULES.some((rule) => rule.test(path));
}

export function isTest(path: string): boolean {
  const name = posix.basename(path);
  if (TEST_FOLDER.test(path) || TEST_NAMES.some((pattern) => pattern.test(name))) return true;
  // Here the capital counts: "Contest.java" is no test.
  if (/(^|\/)src\/(it|\w+Test)\//.test(path)) return true;
  return /(^Test[A-Z]\w*|Tests?|IT)\.(java|kt|groovy|scala)$/.test(name) && !/(^|\/)src\/main\//.test(path);
}

export function isSetting(path: string): boolean {
  const name = posix.basename(path);
  if (isManifestWithSettings(path) || SETTING_FOLDER.test(path) || ROOT_SETTINGS.test(path)) return true;
  return SETTING_NAMES.some((pattern) => pattern.test(name));
}

/** Whether the file would replace one of those modules. `python -m pytest` searches the project's root first. */
export function shadowsRunner(path: string): boolean {
  return new RegExp(`^(src/_?pytest|${RUNNER_MODULES})(\\.py|(\\.[\\w-]+)?\\.so|/__(init|main)__\\.py)$`, "i").test(
    path,
  );
}
