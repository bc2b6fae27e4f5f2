import { stringify } from "yaml";
import { stateLabel } from "../../model/state-labels.ts";
import type { SourcedStep } from "./ci/merge-tools.ts";
import type { SourcedService } from "./ci/read-ci.ts";
import { PROJECT_FILES } from "./propose-set-up.ts";
import { withSources } from "./with-sources.ts";
import { indented, yaml } from "./yaml-text.ts";

const WRITE =
  "{ contents: write, issues: write, pull-requests: write, checks: write, statuses: write, actions: write }";

const DOWNLOAD = `      - uses: actions/download-artifact@v8
        with: { name: prepare, path: "\${{ runner.temp }}/untilgreen-handover/prepare" }`;

/** On these events the checkout holds the agent's code, and the run needs no tool because it starts no round. */
const NOT_ON_AGENTS_CODE = `\${{ !github.event.pull_request && !github.event.merge_group }}`;

/** Whether the event is a person's comment on a task that waits for one. Our own app's comments must not wake it. */
export const IS_ANSWER = `(github.event.comment.user.type == 'User' && contains(github.event.issue.labels.*.name, '${stateLabel("waiting")}'))`;

interface WorkflowOptions {
  split: boolean;
  /** The slug of the GitHub App that dispatches the workflow, if one is used. */
  app?: string;
  /** The name of the secret, and of the variable, that holds the agent's key. A custom command has none. */
  secret?: string;
  /** The names of the repository's CI workflows. */
  ci: string[];
  /** The repository that hosts untilgreen. */
  home: string;
  tools: SourcedStep[];
  services: SourcedService[];
  /** The checkout's input of that name. */
  submodules?: string;
  directory: string;
}

/** The workflow file to write. test/cli/init.test.ts checks that it matches README.md and the files in examples/. */
export function workflowText(options: WorkflowOptions): string {
  return `name: untilgreen
${options.app ? APP_TRIGGERS : ownTriggers(options)}
  workflow_dispatch:
    inputs:
      number: { description: Issue or pull request, required: true }
permissions: {}
jobs:
${options.split ? splitJobs(options) : oneJob(options)}`;
}

const APP_TRIGGERS = `# The app reads the number from this title.
run-name: "untilgreen #\${{ inputs.number }}"
on:`;

function ownTriggers({ ci }: WorkflowOptions): string {
  const events = `  issues: { types: [labeled] }
  issue_comment: { types: [created] }
  pull_request: { types: [opened, reopened, synchronize, labeled, closed] }
  pull_request_review: { types: [submitted] }
  merge_group: { types: [checks_requested] }`;
  // Escape the names. GitHub reads each as a pattern, and an invalid one such as "C++" fails every run.
  const patterns = ci.map((name) => name.replace(/[\\*?+[\]!]/g, "\\$&"));
  const on =
    ci.length === 0
      ? `on:\n${events}`
      : `on: # zizmor: ignore[dangerous-triggers] workflow_run gives only a number; its commit and artifacts are not used
${events}
  workflow_run: { workflows: ${JSON.stringify(patterns)}, types: [completed] }`;
  return `run-name: "untilgreen #\${{ github.event.issue.number || github.event.pull_request.number || github.event.workflow_run.pull_requests[0].number || inputs.number }}"
${on}`;
}

/** The `if`, `runs-on` and `concurrency` keys of the first job. */
function firstJobKeys({ app, ci }: WorkflowOptions): string {
  if (app) return `    runs-on: ubuntu-latest\n    concurrency: untilgreen-\${{ inputs.number }}`;
  const failed = "github.event.workflow_run.conclusion == 'failure'";
  // A CI round starts only when all CI has finished. So a workflow that passes must wake us too, in case another failed
  // earlier.
  const ciEnded = ci.length > 1 ? `(${failed} || startsWith(github.event.workflow_run.head_branch, 'loop/'))` : failed;
  return `    if: >-
      github.event.label.name == 'loop' || startsWith(github.event.label.name, 'loop:') ||
      startsWith(github.event.comment.body, '/loop') || contains(github.event.comment.body, ' /loop') ||
      contains(github.event.comment.body, fromJSON('"\\n/loop"')) ||
      ${IS_ANSWER} ||
      (${ciEnded} && github.event.workflow_run.pull_requests[0]) ||
      !(github.event.label || github.event.comment || github.event.workflow_run)
    runs-on: ubuntu-latest
    # A run that only relays, such as one for a pull request's event, gets a group of its own and displaces no waiting run.
    concurrency: untilgreen-\${{ github.event.issue.number || (github.event.workflow_run.pull_requests[0].base.repo.id == github.event.repository.id && github.event.workflow_run.pull_requests[0].number) || inputs.number || github.run_id }}`;
}

function toolSteps({ tools, split, app }: WorkflowOptions): string {
  // A step from CI may run one of the project's scripts, outside the sandbox and in a job whose token can write.
  const needsGuard = ({ from }: SourcedStep) => !split && !app && from !== PROJECT_FILES;
  const stepOf = (tool: SourcedStep) => {
    const { step } = tool;
    const hasNoInputs = "with" in step && Object.keys(step.with).length === 0;
    // actionlint refuses an empty `with`.
    return { if: needsGuard(tool) ? NOT_ON_AGENTS_CODE : undefined, ...step, ...(hasNoInputs && { with: undefined }) };
  };
  return indented(
    withSources(tools, (tool) => yaml([stepOf(tool)])),
    6,
  );
}

function servicesKey({ services }: WorkflowOptions): string {
  const text = withSources(services, ({ name, settings }) => yaml({ [name]: settings }));
  return text && `    services:\n${indented(text, 6)}`;
}

function checkout(submodules?: string): string {
  return `      - uses: actions/checkout@v7
        with: { persist-credentials: false${submodules ? `, submodules: ${submodules}` : ""} }`;
}

function inputsOf({ directory }: WorkflowOptions, own: object): string {
  const all = { ...own, "working-directory": directory || undefined };
  return stringify(all, { collectionStyle: "flow", lineWidth: 0 }).trim();
}

function oneJob(options: WorkflowOptions): string {
  const { app, secret, directory } = options;
  const inputs = app || directory ? `        with: ${inputsOf(options, { bots: app })}\n` : "";
  return `  loop:
${firstJobKeys(options)}
    permissions: ${WRITE}
${servicesKey(options)}    steps:
${checkout(options.submodules)}
${toolSteps(options)}      - uses: ${options.home}@v1
${inputs}${secret ? `        env: { ${secret}: "\${{ secrets.${secret} }}" }\n` : ""}`;
}

function splitJobs(options: WorkflowOptions): string {
  const { app, secret } = options;
  const inputs = (own: object) => inputsOf(options, own);
  return `  prepare:
${firstJobKeys(options)}
    permissions: ${WRITE}
    outputs:
      matrix: \${{ steps.loop.outputs.matrix }}
    steps:
${checkout()}
      - id: loop
        uses: ${options.home}@v1
        with: ${inputs({ phase: "prepare", bots: app })}
      - if: steps.loop.outputs.matrix != '[]'
        uses: actions/upload-artifact@v7
        with: { name: prepare, path: "\${{ runner.temp }}/untilgreen-handover/prepare", retention-days: 1 }

  work:
    needs: prepare
    if: needs.prepare.outputs.matrix != '[]'
    # One job for each item of the plan that is ready, or else a single job, for "item" 0.
    strategy:
      fail-fast: false
      matrix:
        item: \${{ fromJSON(needs.prepare.outputs.matrix) }}
    runs-on: ubuntu-latest
    permissions: { contents: read }
${servicesKey(options)}    steps:
${checkout(options.submodules)}
${DOWNLOAD}
${toolSteps(options)}      - uses: ${options.home}@v1
        with: ${inputs({ phase: "work" })}
        env:
${secret ? `          ${secret}: \${{ secrets.${secret} }}\n` : ""}          LOOP_ITEM: \${{ matrix.item }}
      - if: always()
        uses: actions/upload-artifact@v7
        with: { name: "work-\${{ matrix.item }}", path: "\${{ runner.temp }}/untilgreen-handover/work", retention-days: 7 }

  verify:
    needs: [prepare, work]
    # A work job that died must not hold back the others' items.
    if: \${{ !cancelled() && needs.prepare.result == 'success' && needs.prepare.outputs.matrix != '[]' }}
    runs-on: ubuntu-latest
    permissions: { contents: read }
${servicesKey(options)}    steps:
${checkout(options.submodules)}
${DOWNLOAD}
      - uses: actions/download-artifact@v8
        with: { pattern: work-*, merge-multiple: true, path: "\${{ runner.temp }}/untilgreen-handover/work" }
${toolSteps(options)}      - uses: ${options.home}@v1
        with: ${inputs({ phase: "verify" })}
      # overwrite, and the condition on its download below, keep the work job from supplying this artifact.
      - uses: actions/upload-artifact@v7
        with: { name: verify, path: "\${{ runner.temp }}/untilgreen-handover/verify", overwrite: true, retention-days: 1 }

  publish:
    needs: [prepare, work, verify]
    if: always() && needs.prepare.result == 'success' && needs.prepare.outputs.matrix != '[]'
    runs-on: ubuntu-latest
    permissions: ${WRITE}
    steps:
${checkout()}
${DOWNLOAD}
      - uses: actions/download-artifact@v8
        continue-on-error: true
        with: { pattern: work-*, merge-multiple: true, path: "\${{ runner.temp }}/untilgreen-handover/work" }
      - if: needs.verify.result == 'success'
        uses: actions/download-artifact@v8
        with: { name: verify, path: "\${{ runner.temp }}/untilgreen-handover/verify" }
      - uses: ${options.home}@v1
        with: ${inputs({ phase: "publish", bots: app })}
`;
}
