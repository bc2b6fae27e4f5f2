name: untilgreen
description: Run a coding agent until the repository's own checks pass, and open a pull request.
branding: { icon: check-circle, color: green }
inputs:
  agent:
    description: The agent CLI to run (claude, codex, gemini, opencode or copilot). It is installed if it is missing.
  agent-command:
    description: A command to run as the agent, in place of the input agent. It is split into words without a shell, and gets the prompt as its last argument.
  model:
    description: The agent's model.
  check:
    description: The commands that must pass, one on each line. By default they come from the loop file, or else they are detected.
  loop:
    description: The name of the loop to run when no label or command names one. The default is fix.
  plan:
    description: A plan to work through. Give the path of a file in the project, or the word issue to use the issue's own checklist.
  number:
    description: The number of the issue or pull request to work on. By default it comes from the event.
  task:
    description: What the agent should do on a schedule or a push, where there is no issue. The default is to make the checks pass.
  task-key:
    description: A name for the task of a schedule or a push. Later runs with the same name reuse its open pull request. The default is the loop's name.
  max-attempts:
    description: The most attempts in one round. The default is the loop file's limits.attempts.
  budget-usd:
    description: The most dollars that the whole task may cost. The default is the loop file's limits.task_usd, or else 20.
  sandbox:
    description: Whether the agent and the checks run in the sandbox. One of auto, required and off. In a job that holds a write token, auto means required.
  token:
    description: The token for GitHub's API and for pushing.
    default: ${{ github.token }}
  client-id:
    description: The client id of your own GitHub App. Given this and private-key, the action uses the app's tokens in place of token, so that CI runs on its pushes.
  private-key:
    description: That app's private key.
  bots:
    description: The bots that may give commands, separated by commas. If you use the untilgreen app, list it here, or its buttons do nothing.
  branch-prefix:
    description: The prefix for the names of new branches. The default is loop/.
  sign-commits:
    description: If true, commits are made through GitHub's API, which signs them.
  quiet:
    description: If true, the agent's activity is left out of the job's log. In split jobs, set it on the work job.
  working-directory:
    description: The project's folder, if it is not the workspace.
  phase:
    description: For split jobs, the phase that this job runs. One of prepare, work, verify and publish. Give the inputs that define the loop only to prepare.
  handover:
    description: For split jobs, the folder in which each phase leaves files for the next. The default is untilgreen-handover in the runner's temporary folder.
outputs:
  outcome:
    description: How the round ended, such as passed or max_attempts. It is idle when there was nothing to do, and empty in a prepare job that has started a round.
  attempts:
    description: The number of attempts in this round.
  evidence:
    description: It is proven if a test fails without the change and passes with it, and otherwise unproven. It is empty if no round ended in this job.
  branch:
    description: The task's branch.
  pull-request:
    description: The number of the task's pull request, if it has one.
  cost-usd:
    description: What the task has cost so far, in dollars. Empty when unknown.
  matrix:
    description: The work jobs to start, as a JSON list. Only the prepare phase sets it. It is [] when there is no round to run.
runs:
  using: node24
  main: dist/action.js
