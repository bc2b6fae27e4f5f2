import { quote } from "shlex";
import type { Step as ToolStep } from "../tool-steps.ts";

export type Inputs = Record<string, string | undefined>;

/** What takes the place of an action. */
export interface Replacement {
  /** A step for our workflow. */
  tool?: ToolStep;
  /** Commands that do what the action does. They are read like any other step's. */
  run?: string;
  /** Variables that the action sets for the job's later steps. */
  env?: Record<string, string>;
}

const words = (...parts: (string | false | undefined)[]) => parts.filter(Boolean).join(" ");
const isOn = (value: string | undefined) => !!value && value !== "false";
const inFolder = (folder: string | undefined, run: string) => (folder ? `cd ${quote(folder)}\n${run}` : run);
const pinned = (name: string, version = "") =>
  /^v?\d[\d.]*$/.test(version) ? `${name}==${version.replace("v", "")}` : name;

/** GitHub's own set-up actions, each with the oldest major version that runs on Node 24 and has our inputs. */
const OLDEST_MAJOR: Record<string, number> = {
  "actions/setup-node": 6,
  "actions/setup-python": 6,
  "actions/setup-go": 6,
  "actions/setup-java": 5,
  "actions/setup-dotnet": 5,
  "pnpm/action-setup": 4,
  "astral-sh/setup-uv": 5,
  "oven-sh/setup-bun": 2,
  "gradle/actions/setup-gradle": 4,
};

/** An agent could tamper with a cache, and other workflows would then restore it. These actions save one by default. */
const NO_CACHE: Record<string, Record<string, boolean>> = {
  "actions/setup-node": { "package-manager-cache": false },
  "actions/setup-go": { cache: false },
  "astral-sh/setup-uv": { "enable-cache": false },
  "oven-sh/setup-bun": { "no-cache": true },
  "gradle/actions/setup-gradle": { "cache-disabled": true },
  "jdx/mise-action": { cache: false },
  "mlugg/setup-zig": { "use-cache": false },
};

/** Inputs about caches, about publishing, or that would install the project's dependencies outside the sandbox. */
const UNWANTED_INPUT = /cache|^(registry-url|always-auth|scope|server-\w+|gpg-[\w-]+|run_install|arguments|stable)$/i;

function toolAction(name: string, ref: string, inputs: Inputs): ToolStep {
  const oldest = OLDEST_MAJOR[name] ?? 0;
  const isOld = Number(/^v?(\d+)(\.|$)/.exec(ref)?.[1] ?? oldest) < oldest;
  const kept = Object.entries(inputs).flatMap(([key, value]) =>
    value && !UNWANTED_INPUT.test(key) ? [[key, value]] : [],
  );
  const required = name === "actions/setup-java" ? { distribution: "temurin" } : {};
  return {
    uses: `${name}@${isOld ? `v${oldest}` : ref}`,
    with: { ...required, ...Object.fromEntries(kept), ...NO_CACHE[name] },
  };
}

/** With rustup, which a hosted runner has, toolchains stand side by side. So each job's checks can keep their own. */
function rustToolchain(toolchain: string | undefined, inputs: Inputs): Replacement {
  const flags = (flag: string, list = "") =>
    list.split(/[\s,]+/).flatMap((item) => (item ? [`--${flag}`, quote(item)] : []));
  const [components, targets] = [
    flags("component", inputs.components),
    flags("target", inputs.targets ?? inputs.target),
  ];
  if (!toolchain) {
    const add = (what: string, given: string[]) =>
      given.length > 0 && `rustup ${what} add ${given.filter((_, at) => at % 2).join(" ")}`;
    return {
      run: ["rustup toolchain install", add("component", components), add("target", targets)]
        .filter(Boolean)
        .join("\n"),
    };
  }
  // These two are branches of dtolnay/rust-toolchain, and not toolchains.
  const isComponent = toolchain === "miri" || toolchain === "clippy";
  const name = isComponent ? "nightly" : toolchain.replace(/ .*/, "");
  const own = isComponent ? flags("component", `${toolchain} rust-src`) : [];
  return {
    run: words("rustup toolchain install", quote(name), "--profile minimal", ...own, ...components, ...targets),
    env: name === "stable" ? {} : { RUSTUP_TOOLCHAIN: name },
  };
}

function golangciLint(inputs: Inputs, ref: string): Replacement | undefined {
  if (isOn(inputs["only-new-issues"])) return undefined;
  const version = inputs.version || "latest";
  const isFirstMajor = version === "latest" ? /^v[1-6](\.|$)/.test(ref) : /^v?1\./.test(version);
  const install = `go install github.com/golangci/golangci-lint${isFirstMajor ? "" : "/v2"}/cmd/golangci-lint@${quote(version)}`;
  const check = isOn(inputs["install-only"])
    ? ""
    : inFolder(inputs["working-directory"], words("golangci-lint run", inputs.args));
  return { tool: { run: `GOBIN="$HOME/.local/bin" ${install}` }, run: check };
}

const pythonCheck = (name: string, inputs: Inputs, args: string) => ({
  run: `pipx install ${pinned(name, inputs.version)}\n${words(name, args, inputs.src)}`,
});
const gradle = (inputs: Inputs) =>
  inputs.arguments ? `./gradlew ${inputs.arguments.replace(/\s+/g, " ").trim()}` : undefined;

/** Actions that run a check or an install, which we write as commands. */
const AS_COMMANDS: Record<string, (inputs: Inputs, ref: string) => Replacement | undefined> = {
  "dtolnay/rust-toolchain": (inputs, ref) =>
    rustToolchain(inputs.toolchain || (/^(master|v1|[\da-f]{40})$/.test(ref) ? "stable" : ref), inputs),
  "actions-rs/toolchain": (inputs) => rustToolchain(inputs.toolchain, inputs),
  "actions-rust-lang/setup-rust-toolchain": (inputs) => {
    const { run, env } = rustToolchain(inputs.toolchain, inputs);
    return { run, env: { ...env, RUSTFLAGS: inputs.rustflags ?? "-D warnings" } };
  },
  "actions-rs/cargo": (inputs) => ({
    run: words(isOn(inputs["use-cross"]) ? "cross" : "cargo", inputs.command, inputs.args),
  }),
  "awalsh128/cache-apt-pkgs-action": ({ packages = "" }) => ({
    run: `sudo apt-get update\nsudo apt-get install -y ${packages
      .trim()
      .split(/[\s,]+/)
      .map(quote)
      .join(" ")}`,
  }),
  "actions-rs/clippy-check": ({ args }) => ({ run: words("cargo clippy", args) }),
  "actions-rust-lang/rustfmt": () => ({ run: "cargo fmt --all -- --check" }),
  "dtolnay/install": ({ crate }, ref) => ({ run: `cargo install ${quote(crate || ref)}` }),
  // "@nextest" is short for "@v2" with the input "tool: nextest". Only the long form can merge two jobs' tools.
  "taiki-e/install-action": ({ tool }, ref) => ({
    tool: { uses: `taiki-e/install-action@${tool ? ref : "v2"}`, with: { tool: tool || ref } },
  }),
  "golangci/golangci-lint-action": golangciLint,
  "pre-commit/action": ({ extra_args = "--all-files" }) => ({
    run: `python -m pip install pre-commit\npre-commit run --show-diff-on-failure ${extra_args}`,
  }),
  "astral-sh/ruff-action": (inputs) => pythonCheck("ruff", inputs, inputs.args || "check"),
  "chartboost/ruff-action": (inputs) => pythonCheck("ruff", inputs, inputs.args || "check"),
  "psf/black": (inputs) => pythonCheck("black", { src: ".", ...inputs }, inputs.options || "--check --diff"),
  "snok/install-poetry": ({ version }) => ({
    run: `pipx install ${pinned("poetry", version)}`,
    env: { VENV: ".venv/bin/activate" },
  }),
  "ramsey/composer-install": (inputs) => {
    const versions = inputs["dependency-versions"];
    const command =
      { highest: "update", lowest: "update --prefer-lowest --prefer-stable" }[versions ?? ""] ?? "install";
    return {
      run: inFolder(
        inputs["working-directory"],
        words("composer", command, "--no-interaction", inputs["composer-options"]),
      ),
    };
  },
  "gradle/gradle-build-action": (inputs) => ({ run: gradle(inputs) }),
  "nick-fields/retry": ({ command }) => ({ run: command }),
  "nick-invision/retry": ({ command }) => ({ run: command }),
};

/** What a set-up action would also have run in the project. */
function commandsAfter(name: string, inputs: Inputs): string | undefined {
  if (isOn(inputs["bundler-cache"])) return inFolder(inputs["working-directory"], "bundle install");
  if (name === "pnpm/action-setup" && isOn(inputs.run_install) && inputs.run_install !== "null") return "pnpm install";
  return name === "gradle/actions/setup-gradle" ? gradle(inputs) : undefined;
}

const INSTALLS_TOOL =
  /(^|[/-])(setup|install)([/-]|$)|^(jdx\/mise-action|subosito\/flutter-action|abatilo\/actions-poetry|supercharge\/\w+-github-action)$/;

/** What stands for the action in a loop, or undefined if we do not know. */
export function replaceAction(name: string, ref: string, inputs: Inputs): Replacement | undefined {
  if (Object.hasOwn(AS_COMMANDS, name)) return AS_COMMANDS[name]?.(inputs, ref);
  if (!INSTALLS_TOOL.test(name) || !ref || inputs.run || /npm-install|yarn-install|docker/.test(name)) return undefined;
  return { tool: toolAction(name, ref, inputs), run: commandsAfter(name, inputs) };
}

/** Actions that make CI faster or its logs nicer, and change no result. */
export const CHANGES_NOTHING =
  /^(actions\/cache|step-security\/harden-runner|styfle\/cancel-workflow-action|fkirc\/skip-duplicate-actions|dorny\/paths-filter|tj-actions\/changed-files|re-actors\/alls-green)|cache(-action)?$|problem-matcher|free-disk-space/;

export const UPLOADS = /upload|codecov|coveralls|deploy|publish|release|pages|attest|comment|report|slack|sonar/;

/** Why a job with this action is left out whole: its other steps only serve the action. */
export function whyNoCheckJob(name: string): string | undefined {
  if (/codeql-action\/(init|analyze)|oss-fuzz|scorecard-action/.test(name))
    return "it is a security scan that needs GitHub";
  if (/^autofix-ci\/|git-auto-commit|add-and-commit|create-pull-request/.test(name))
    return "it commits changes, and checks nothing";
  return /codspeed|benchmark/.test(name) ? "it is a benchmark" : undefined;
}

/** Why the loop does not need this action, or undefined if it may check the code. */
export function whyNoCheckStep(name: string): string | undefined {
  if (UPLOADS.test(name) || /\/coverage$/.test(name)) return "it deploys or uploads";
  const isForPeople = /claude-code-action|codex-action|run-gemini-cli|label|semantic-pull-request|pr-title/.test(name);
  return isForPeople ? "it works on the pull request, and runs no check" : undefined;
}

export interface UsedAction {
  name: string;
  inputs: Inputs;
}

/** Whether a command runs a program that the action's name mentions, or one in a folder that the action was given. */
export function needsAction([program = ""]: string[], { name, inputs }: UsedAction): boolean {
  // A hosted runner has these, whatever an action such as "cargo-deny-action" does.
  if (/^(cargo|go|npm|yarn|node|python3?|pip|git|make|cmake|gradle|mvn|dotnet|php|composer|ruby|test)$/.test(program))
    return false;
  const isInFolder = Object.values(inputs).some(
    (value) => /^\w[\w-]*$/.test(value ?? "") && program.replace("./", "").startsWith(`${value}/`),
  );
  return isInFolder || name.split(/[/_-]/).slice(1).includes(program);
}
