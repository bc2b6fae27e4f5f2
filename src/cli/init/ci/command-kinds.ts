import { posix } from "node:path";

/** What a command in CI is for. The strongest comes first, and decides for a statement that has several. */
export const KINDS = [
  /** Deploys, uploads or writes to another system. */
  "publish",
  "docker",
  /** Installs a program on the machine or starts a service, which cannot be done in the sandbox. */
  "tool",
  "check",
  /** Installs the project's dependencies or prepares its database. */
  "install",
  "unknown",
  /** Fails the script on a condition, as `test` and `exit 1` do. */
  "assert",
  /** Prepares files for what comes next, or waits for it. */
  "files",
  /** Changes the shell for the rest of the script, as `cd` does. */
  "shell",
  /** Only prints something. */
  "print",
] as const;

export type Kind = (typeof KINDS)[number];

export const strongest = (kinds: Kind[]): Kind => KINDS.find((kind) => kinds.includes(kind)) ?? "print";

/** A pattern for a command that begins with one of these, which are separated by commas. */
const startsWith = (list: string) => new RegExp(`^(${list.trim().split(/,\s+/).join("|")})( |$)`);

const LAUNCHER = startsWith(`
  time, env, exec, nice, nohup, timeout, xargs, xvfb-run, cross-env, npx, pnpx, bunx, uvx, (npm|pnpm|yarn) (exec|dlx),
  (uv|poetry|pipenv|pdm|pipx) run, bundle exec, python[\\d.]* -m, coverage run -m, (ba)?sh(?= [^-])`);
const MOST_LAUNCHERS = 10;
const FLAG_WITH_VALUE =
  /^(-[pIPns]|--(group|only-group|extra|with|with-requirements|python|package|project|directory|from|spec|server-args))$/;

/** The command that does the work: `uv run --locked python -m pytest -x` gives `pytest -x`. */
export function withoutLaunchers(words: string[], depth = 0): string[] {
  const [program = "", ...args] = words;
  const named = [posix.basename(program), ...args];
  const launcher = LAUNCHER.exec(named.slice(0, 4).join(" "))?.[1];
  if (depth === MOST_LAUNCHERS) return named;
  if (named[0] === "find" && named.includes("-exec"))
    return withoutLaunchers(named.slice(named.indexOf("-exec") + 1), depth + 1);
  if (!launcher) return named;
  const rest = named.slice(launcher.split(" ").length);
  const start = rest.findIndex(
    (word, at) => !/^(-|\w+=|\d+[smh]?$)/.test(word) && !FLAG_WITH_VALUE.test(rest[at - 1] ?? ""),
  );
  return start < 0 ? named : withoutLaunchers(rest.slice(start), depth + 1);
}

/** Tried in order, on the command without its launchers. */
const RULES: [Kind, RegExp][] = [
  ["assert", /^(sort (.* )?(-[cC]|--check)|awk .*\bexit|jq (.* )?(empty|-e|--exit-status))\b/],
  ["print", /^\S+ (--?version|-VV?|version|--info)$| --help$|^site$|^(node|npm|pnpm|yarn|ruby|php|bun|mvn|gcc) -v$/],
  [
    "print",
    startsWith(`
      echo, printf, ls, pwd, env, printenv, which, whoami, id, uname, date, df, du, free, nproc, lscpu, tree, true, :, cat,
      head, tail, wc, sort, uniq, cut, tr, awk, jq, find, dirname, basename, realpath, mktemp, read, lsb_release, exit( 0)?$,
      command -v, (npm|pnpm|yarn|git|poetry|composer) config, (npm|pnpm|yarn|composer) (cache|store), npm (ls|list),
      (uv )?pip3? (list|freeze|show|cache), uv cache, go (env|list), cargo (metadata|tree), rustup toolchain list,
      rustup default$, git (log|status|rev-parse|show|branch|describe|ls-files), docker (ps|logs|images|info),
      docker[ -]compose .*(logs|ps|down), (s?ccache) .*`),
  ],
  [
    "install",
    /\b(migrate[ :](deploy|up|latest)|db[ :](push|create|setup|prepare|migrate|seed|schema:load|test:prepare))\b/,
  ],
  [
    "publish",
    startsWith(`
      gh, aws, gcloud, gsutil, az, kubectl, vercel, netlify, flyctl, heroku, surge, ssh, scp, rsync, codecov\\S*,
      \\S*coveralls\\S*, cc-test-reporter, sonar-scanner, semantic-release, pkg-pr-new, chromatic, gh-pages, goreleaser(?! check),
      git (push|commit|tag), docker login, (terraform|tofu|pulumi) (apply|destroy|plan|up), helm (install|upgrade),
      curl (?!.*(localhost|127\\.0\\.0\\.1))(.* )?(-X ?(POST|PUT|PATCH|DELETE)|-[dFT]|--(data\\S*|form|upload-file|request|json))`),
  ],
  [
    "tool",
    startsWith("docker[ -]compose .*up (.* )?(-d|--detach|--wait), docker run (.* )?(-d|--detach), docker pull"),
  ],
  ["docker", startsWith("docker, docker-compose, podman, cross")],
  [
    "tool",
    startsWith(`
      sudo, apt, apt-get, apk, dnf, yum, brew, snap, corepack, rustup, (pipx|gem|go|cargo|conda|mamba|mise|asdf) b?install,
      gem update, (npm|pnpm|bun) (i|install|add) (.* )?(-f?gf?|--global), yarn global, composer (global|self-update),
      uv (tool|python) install, dotnet workload, dotnet tool install (.* )?(-g|--global), playwright install-deps`),
  ],
  [
    "install",
    startsWith(`
      (npm|pnpm|yarn|bun|deno) (--?\\S+ )*(ci|i|install|add|clean-install|rebuild|link|update|upgrade), yarn( --\\S+)*$, (uv )?pip[\\d.]* (un)?install,
      venv, virtualenv, tox .*--notest, uv (sync|venv|pip sync), (poetry|pipenv|pdm) (install|sync), bundle( install| config| update|$),
      composer (bin \\S+ )?(install|update|require|remove), go (get|mod download), cargo (fetch|update|generate-lockfile),
      dotnet (tool )?restore, mix (deps\\.get|local\\.\\w+|ecto\\.\\w+), (dart|flutter) pub get, (playwright|cypress) install,
      make (install|init|setup|deps|dependencies|bootstrap|install-\\S+|dev-install)$, cargo miri setup,
      psql, mysql, createdb, createuser, mongosh, redis-cli, git submodule`),
  ],
  ["shell", startsWith("cd, pushd, popd, source, \\., set, unset, shopt, ulimit, umask, trap, local")],
  ["shell", /^eval \$/],
  ["assert", startsWith("test, \\[, false, exit, grep")],
  [
    "files",
    startsWith(`
      mkdir, cp, mv, ln, rm, touch, chmod, sed, tee, tar, unzip, wget, curl(?!.*(localhost|127\\.0\\.0\\.1)), sleep, kill,
      wait, wait-on, nc, pg_isready, cmake -E`),
  ],
];

/** A script, a target or a subcommand with one of these words in its name sends something away. */
const PUBLISH_WORD = /(^|[-_:./])(deploy|publish|upload|release|push|sonar(qube)?)(?![a-z])/;
const TEST_WORD = /(?<![a-z])(tests?|specs?|e2e)(?![a-z])|test$|^(jest|mocha|ava|tap|tox|nox|rspec|phpunit|pest)$/;
const CHECK_WORD =
  /lint|check|verify|validate|build|compile|fmt|format|types?\b|^(ci|tsc|vet|clippy|mypy|pyright|ruff|black|flake8|isort|prettier|biome|rubocop|phpstan|psalm|phpcs|pre-commit|cmake|diff|audit|coverage)$/;

/** The words that name what a command does: the program, and the arguments that are no flag and no flag's value. */
export function namesIn([program = "", ...args]: string[]): string[] {
  const isValue = (at: number) =>
    /^(-[cC]|--(config|configuration|profile|preset|filter|manifest-path))$/.test(args[at - 1] ?? "");
  return [program, ...args.filter((word, at) => /^[\w:.][\w:./-]*$/.test(word) && !isValue(at))];
}

export function kindOfCommand(words: string[]): Kind {
  const command = withoutLaunchers(words);
  const line = command.join(" ").slice(0, 2000);
  const kind = RULES.find(([, pattern]) => pattern.test(line))?.[0];
  if (kind) return kind;
  const names = namesIn(command).map((name, at) => (at > 0 ? name : name.replace(/\.\w+$/, "")));
  // Only a task runner's arguments say what it does. To any other program, "deploy/" may be a folder to check.
  const tasks = /^(make|just|task|rake|mvnw?|gradlew?|turbo|nx|lerna)$/.test(names[0] ?? "")
    ? names
    : names.slice(0, 3);
  const isNamedCheck = (name: string) => TEST_WORD.test(name) || CHECK_WORD.test(name);
  const firstSending = tasks.findIndex((name) => PUBLISH_WORD.test(name) && !/test|lint|check|^build/.test(name));
  const isArgument = tasks !== names && tasks.slice(0, Math.max(firstSending, 0)).some(isNamedCheck);
  if (firstSending >= 0 && !isArgument) return "publish";
  if (names.some(isNamedCheck) || runsTests(words)) return "check";
  return /^(install|setup|bootstrap)$/.test(names[0] ?? "") ? "install" : "unknown";
}

/** The environment or session that a tox or nox command names, such as "py313" or "lint". */
export function sessionOf(words: string[]): string | undefined {
  return /^[tn]ox (?:.*? )?-[efs] ?([a-z\d][\w.,-]*)/.exec(withoutLaunchers(words).join(" "))?.[1];
}

export function runsTests(words: string[]): boolean {
  const command = withoutLaunchers(words);
  const line = command.join(" ");
  if (/lint|doc|typ|mypy|pyright|flake|format|style|pre-commit/.test(sessionOf(words) ?? "")) return false;
  if (/-DskipTests|-Dmaven\.test\.skip|-x test\b|--no-run\b/.test(line)) return false;
  if (/^(mvnw? .*\b(verify|package|install)|gradlew? .*\b(build|check))( |$)|^rake$|^node .*--test\b/.test(line))
    return true;
  const [program = "", ...names] = namesIn(command);
  // As in `dotnet-coverage collect "dotnet test"`.
  if (command.slice(1).some((word) => /^[\w./-]+ \S/.test(word) && runsTests(word.split(/\s+/)))) return true;
  if (/^mix coveralls\b/.test(line)) return true;
  // Maven with no goal runs the default one from pom.xml.
  if (/^mvnw?$/.test(program) && names.length === 0) return true;
  const takesTasks =
    /^(npm|pnpm|yarn|bun|deno|go|cargo|dotnet|mix|swift|dart|flutter|composer|make|just|task|rake|rails|mvnw?|gradlew?|turbo|nx|lerna|hatch|bazel|playwright|php|python[\d.]*)$/;
  return [program, ...(takesTasks.test(program) ? names : [])].some(
    (name) =>
      (TEST_WORD.test(name) || TEST_WORD.test(posix.basename(name))) &&
      !/lint|format|fmt|style|types?\b|setup|prepare/.test(name),
  );
}

/** A benchmark is slow, and compares with a run that only CI has. One that is only compiled is a check like any other. */
export function isBenchmark(words: string[]): boolean {
  const command = withoutLaunchers(words);
  if (kindOfCommand(words) !== "unknown" || command.includes("--no-run")) return false;
  return namesIn(command)
    .slice(0, 3)
    .some((name) => /(^|[/:-])(php)?bench(marks?)?($|[/:.-])/.test(name));
}
