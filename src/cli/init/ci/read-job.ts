import { quote } from "shlex";
import { size } from "../../../text/format.ts";
import type { FileReader } from "../file-reader.ts";
import type { Step as ToolStep } from "../tool-steps.ts";
import {
  CHANGES_NOTHING,
  needsAction,
  replaceAction,
  UPLOADS,
  type UsedAction,
  whyNoCheckJob,
  whyNoCheckStep,
} from "./actions.ts";
import { adaptCommands } from "./adapt-commands.ts";
import { isBenchmark, runsTests } from "./command-kinds.ts";
import { changesDependencies } from "./dependency-changes.ts";
import { fillIn, fillInEach, orUnknown, type Scope, Secret, Unknown } from "./expressions.ts";
import type { FoundJob, JobEntry, LeftOut } from "./find-jobs.ts";
import { type FlatStep, flattenSteps, TooManySteps } from "./flatten-steps.ts";
import type { JobCheck } from "./job-check.ts";
import { ProjectScripts } from "./project-scripts.ts";
import { useOfQuietStep } from "./quiet-steps.ts";
import { commandsOf, type Script } from "./script-text.ts";
import { readServices, type ServiceSettings, withLocalHosts } from "./services.ts";
import { statementsOf, withoutPipefail, withProgramsNamed } from "./shell.ts";
import { type Piece, splitScript } from "./split-script.ts";
import { saysItChecks, saysItPrepares } from "./step-names.ts";
import { createsDatabase, installsTheProject, needsTheContainer, toolStep } from "./tool-commands.ts";
import { exportedBy, isOptionalSecret, variablesFor } from "./variables.ts";
import { workingFolder } from "./working-folder.ts";

/** What a loop can use of one job. */
export interface JobParts {
  tools: ToolStep[];
  services: Record<string, ServiceSettings>;
  installs: Script[];
  checks: JobCheck[];
  leftOut: LeftOut[];
  /** How the loop differs from the job, where that might change a result. */
  notes: string[];
  /** Whether it checks the code out, or gets files from another job. */
  hasCode: boolean;
  submodules?: string;
  /** Why none of it is of use. */
  useless?: Pick<LeftOut, "why" | "mayMatter">;
}

const LONGEST_SCRIPT = 32 * 1024;

const WHY_NOT: Partial<Record<Piece["purpose"], string>> = {
  publish: "it deploys, uploads or calls another service",
  docker: "it needs Docker, which the sandbox hides",
  mixed: "it needs sudo or changes the machine, which the sandbox does not allow",
};

/** Sorts the steps of one entry of a job. It runs nothing. */
export function readJob(found: FoundJob, entry: JobEntry, reader: FileReader): JobParts {
  return new JobReader(found, entry, reader).read();
}

class JobReader {
  readonly #parts: JobParts;
  readonly #scripts: ProjectScripts;
  /** As earlier steps have left it. */
  readonly #scope: Scope;
  readonly #path: string[] = [];
  /** Each check runs in a sandbox of its own, so each must start these again. */
  readonly #servers: Script[] = [];
  /** Steps that prepare files for the next install or check. */
  #preparations: Script[] = [];
  /** The checkout's `path`, as it is written. */
  #checkoutPath = "";
  /** Why the job's remaining steps cannot run in a loop. */
  #obstacle?: string;
  /** Actions that were left out, and may have installed or built something. */
  readonly #lostActions: UsedAction[] = [];
  /** Steps that prepare something and were left out. They matter once a check follows. */
  readonly #lostPreparations: LeftOut[] = [];

  constructor(
    private readonly found: FoundJob,
    { scope }: JobEntry,
    private readonly reader: FileReader,
  ) {
    const { job, workflow } = found;
    const ofWorkflow = fillInEach(workflow.env, scope);
    const env = { ...ofWorkflow, ...fillInEach(job.env, { ...scope, env: ofWorkflow }) };
    const { services, context, notes } = readServices(job, { ...scope, env });
    this.#scope = { ...scope, env, services: context };
    this.#scripts = new ProjectScripts(reader);
    this.#parts = { tools: [], services, installs: [], checks: [], leftOut: [], notes, hasCode: false };
  }

  read(): JobParts {
    try {
      for (const flat of flattenSteps(this.found.job.steps, () => this.#scope, this.reader)) {
        const failure = orUnknown(() => (flat.step.uses ? this.#readAction(flat) : this.#readRun(flat)));
        if (failure) this.#leaveOut(flat, failure.message, !UPLOADS.test(labelOf(flat).toLowerCase()));
      }
    } catch (error) {
      if (!(error instanceof TooManySteps)) throw error;
      this.#parts.useless = { why: error.message, mayMatter: true };
    }
    return this.#parts;
  }

  #leaveOut(flat: FlatStep, why: string, mayMatter: boolean, step = labelOf(flat)): undefined {
    this.#parts.leftOut.push({ from: this.found.from, step, why, mayMatter: mayMatter && !flat.mayFail });
  }

  #leaveOutPiece(flat: FlatStep, { purpose }: Piece, why: string, label?: string): undefined {
    const name = flat.step.name ?? "";
    const isCheck = purpose === "check";
    const prepares = purpose === "publish" ? saysItPrepares(name) : purpose !== "check";
    this.#leaveOut(flat, why, isCheck || purpose === "docker" || purpose === "mixed" || saysItChecks(name), label);
    if (prepares && !flat.mayFail) this.#lostPreparations.push(...this.#parts.leftOut.slice(-1));
  }

  #readAction(flat: FlatStep): undefined {
    const { step, scope } = flat;
    const [written = "", ref = ""] = (step.uses ?? "").trim().split("@");
    const name = written.toLowerCase();
    if (name === "actions/checkout") return this.#readCheckout(flat);
    const why = whyNoCheckJob(name);
    if (why) this.#parts.useless ??= { why, mayMatter: false };
    if (why || CHANGES_NOTHING.test(name)) return;
    if (/download-artifact/.test(name)) {
      this.#obstacle ??= "it needs files from another job";
      this.#parts.hasCode = true;
      return;
    }

    const given = Object.entries(fillInEach(step.with, scope));
    const inputs = Object.fromEntries(
      given.flatMap(([key, value]) => (value instanceof Unknown ? [] : [[key, value]])),
    );
    const replacement =
      /^[\w-][\w.-]*\/[\w./-]+$/.test(name) && /^[\w./-]+$/.test(ref) && replaceAction(name, ref, inputs);
    if (!replacement) {
      const harmless = whyNoCheckStep(name);
      if (!harmless) this.#lostActions.push({ name, inputs });
      return this.#leaveOut(flat, harmless ?? "it is an action, which a loop cannot run", !harmless, written);
    }
    for (const [key, value] of given) {
      if (!(value instanceof Unknown) || /cache/.test(key) || (value instanceof Secret && isOptionalSecret(value)))
        continue;
      if (value instanceof Secret || /^(args|command|arguments|extra_args|options)$/.test(key)) throw value;
      this.#parts.notes.push(`${written} goes without its input "${key}", because ${value.message}`);
    }
    if (replacement.tool) this.#parts.tools.push(replacement.tool);
    if (replacement.run) this.#readScript(flat, replacement.run, "");
    Object.assign(this.#scope.env, replacement.env);
  }

  #readCheckout({ step }: FlatStep): undefined {
    const { repository = "", ref = "", path = "", submodules } = step.with;
    const isOther =
      !/^$|github\.repository\b|head\.repo/.test(repository) || !/^$|head|github\.(ref|sha)|inputs\./.test(ref);
    if (isOther) this.#obstacle ??= "it needs another repository or another commit";
    else {
      this.#parts.hasCode = true;
      this.#checkoutPath = path;
      if (submodules === "true" || submodules === "recursive") this.#parts.submodules = submodules;
      // Old Go projects check out into a GOPATH, which modules do not need.
      if (path) delete this.#scope.env.GOPATH;
    }
  }

  #readRun(flat: FlatStep): undefined {
    const { step, scope } = flat;
    const { job, workflow } = this.found;
    const settings = { ...(scope.actionPath ? {} : { ...workflow.defaults.run, ...job.defaults.run }), ...step };
    const shell = fillIn(settings.shell ?? "bash", scope);
    const source = orUnknown(() => fillIn(step.run ?? "", scope));
    if (source instanceof Unknown) {
      // A step that only prints a value is not worth a mention.
      const lines = (step.run ?? "").trim().split("\n");
      if (lines.every((line) => /^\s*echo [^|;&]*$/.test(line) && !line.includes("GITHUB_ENV"))) return;
      throw source;
    }
    const folder = settings["working-directory"] ?? "";
    if (/^pwsh\b/.test(shell)) return this.#readScript(flat, `pwsh -Command ${quote(source.trim())}`, folder);
    // A login shell is how conda's actions activate an environment.
    if (!/^(ba)?sh\b/.test(shell) || / -\w*l\w* |--login/.test(shell))
      return this.#leaveOut(flat, `it needs the shell "${shell}"`, true);
    // GitHub sets pipefail only if the step names bash, and a loop always does.
    this.#readScript(flat, source, folder, settings.shell === "bash");
  }

  #readScript(flat: FlatStep, source: string, writtenFolder: string, hasPipefail = true): undefined {
    if (source.length > LONGEST_SCRIPT) return this.#leaveOut(flat, `it is longer than ${size(LONGEST_SCRIPT)}`, true);
    const all = statementsOf(adaptCommands(source))?.map((it) => withProgramsNamed(it, flat.scope.env));
    if (!all) return this.#leaveOut(flat, "init cannot read it as a shell script", true);
    const { folder, statements } = workingFolder(all, {
      written: writtenFolder,
      checkoutPath: this.#checkoutPath,
      scope: flat.scope,
    });
    const exported = exportedBy(statements, flat.scope.env);
    const pieces = splitScript(hasPipefail ? exported.rest : withoutPipefail(exported.rest), {
      stepName: flat.step.name ?? "",
      folder,
      scripts: this.#scripts,
      hasServices: Object.keys(this.#parts.services).length > 0,
    });
    if (pieces.length === 0 && exported.rest.length === statements.length) {
      const use = useOfQuietStep(statements, flat.step.name ?? "");
      if (use === "check") pieces.push({ purpose: "check", statements, isRecognised: false });
      if (use === "mention") this.#leaveOut(flat, "it only prints something", false);
    }
    for (const piece of pieces) {
      const label = pieces.length > 1 ? piece.statements.at(-1)?.text : undefined;
      const failure = orUnknown(() => this.#place(flat, piece, folder, label));
      if (failure) this.#leaveOutPiece(flat, piece, failure.message, label);
    }
    Object.assign(this.#scope.env, exported.env);
    this.#path.unshift(...exported.path);
  }

  /** The piece's purpose, given what the job has done before it. */
  #purposeOf({ purpose, statements, isRecognised }: Piece): Piece["purpose"] {
    if (purpose !== "install") return purpose;
    if (createsDatabase(statements)) return "tool";
    // An unknown command after a check may need what that check has built, so it cannot move into setup.
    return !isRecognised && this.#parts.checks.length > 0 ? "check" : "install";
  }

  /** Why neither this piece nor any later one can run in a loop. */
  #obstacleIn(purpose: Piece["purpose"], text: string): string | undefined {
    if (purpose === "tool" && installsTheProject(text))
      return "the job installs the project on the machine, which the sandbox does not allow";
    const hasTested = () => this.#parts.checks.some(({ scripts }) => commandsOf(scripts).some(runsTests));
    if (purpose === "install" && changesDependencies(text) && hasTested())
      return "the job changes the dependencies between its checks, and setup runs before all of them";
    return undefined;
  }

  #whyLeaveOut(flat: FlatStep, { purpose, statements, isRecognised }: Piece, text: string): string | undefined {
    const whyNot = WHY_NOT[purpose] ?? this.#obstacle;
    if (whyNot) return whyNot;
    if (flat.mayFail && purpose === "check") return "CI stays green when it fails";
    const commands = statements.flatMap((it) => it.commands);
    if (purpose === "check" && commands.some(isBenchmark)) return "it is a benchmark";
    const lostAction = this.#lostActions.find((action) => commands.some((words) => needsAction(words, action)));
    if (lostAction) return `it needs the action ${lostAction.name}`;
    if (flat.doubt && (flat.doubt instanceof Secret || !isRecognised))
      return `whether it runs depends on ${flat.doubt.what}`;
    if (purpose === "tool" && this.found.job.container?.image && needsTheContainer(text))
      return "it installs into the job's container";
    return undefined;
  }

  #place(flat: FlatStep, piece: Piece, folder: string, label?: string): undefined {
    const { statements } = piece;
    const purpose = this.#purposeOf(piece);
    const text = statements.map((it) => it.text).join("\n");
    this.#obstacle ??= this.#obstacleIn(purpose, text);
    const why = this.#whyLeaveOut(flat, { ...piece, purpose }, text);
    if (why) return this.#leaveOutPiece(flat, piece, why, label);
    const own = Object.keys(flat.step.env);
    const { env: written, notes } = variablesFor(text, flat.scope.env, own, purpose === "tool");
    const env = withLocalHosts(written, this.found.job);
    if (purpose === "tool") return void this.#parts.tools.push(toolStep(text, folder, env, own));
    const script = { statements, folder, env, path: [...this.#path] };
    this.#parts.notes.push(...notes);
    if (purpose === "server") this.#servers.push(script);
    else if (purpose === "files") this.#preparations.push(script);
    else if (purpose === "install" && !installsBuild(text)) {
      this.#parts.installs.push(...this.#preparations, script);
      // What setup changes in a tracked file, such as its mode, is put back before the checks run.
      this.#preparations = this.#preparations.filter(({ statements }) =>
        statements.some(({ text }) => /^chmod /.test(text)),
      );
    } else if (purpose === "install") this.#preparations.push(script);
    else {
      const scripts = [...this.#servers, ...this.#preparations, script];
      this.#parts.checks.push({ title: flat.step.name ? labelOf(flat) : "", step: flat.step, scripts });
      this.#preparations = [];
      for (const lost of this.#lostPreparations) lost.mayMatter = true;
    }
  }
}

/** A package that an earlier step has built must be installed again after each build. */
const installsBuild = (text: string) => /\.(whl|tgz|tar\.gz)\b|\sdist\//.test(text) && !text.includes("://");

function labelOf({ step, scope }: FlatStep): string {
  const written = step.name || step.uses || step.run?.trim().split("\n")[0] || "";
  const filled = orUnknown(() => fillIn(written, scope));
  return filled instanceof Unknown ? written : filled;
}
