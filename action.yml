name: untilgreen
description: Run a coding agent until the repository's own checks pass, and open a pull request.
branding: { icon: check-circle, color: green }
inputs:
  agent:
    description: The agent CLI to run (claude, codex, gemini, opencode or copilot). It is installed if it is missing.
  agent-command:
    description: Any other program, in place of agent. It is split without a shell, and gets the prompt as its last argument.
  model:
    description: The agent's model.
  check:
    description: The commands that must pass, one a line. By default the loop file's, or else they are detected.
  loop:
    description: The loop to run when no label or command names one. By default fix.
  plan:
    description: A plan to work through, as a file of the project, or the word issue for the issue's own checklist.
  number:
    description: The issue or pull request to look at. By default the event's.
  task:
    description: What to do on a schedule or a push, where there is no issue. By default, to make the checks pass.
  task-key:
    description: Names the task of a schedule or a push, so that later runs reuse its open pull request. By default the loop's name.
  max-attempts:
    description: Attempts in a round. By default the loop's limits.attempts.
  budget-usd:
    description: Dollars for the whole task. By default the loop file's, or 20.
  sandbox:
    description: auto, required or off. In a job that holds a write token, auto means required.
  token:
    description: The token for GitHub's API and for pushing.
    default: ${{ github.token }}
  client-id:
    description: A GitHub App's client id. With private-key, its tokens are used in place of token, so that CI runs on what is pushed.
  private-key:
    description: That app's private key.
  bots:
    description: The bots that may give orders, with commas between them. List the untilgreen app here, for its buttons.
  branch-prefix:
    description: What the names of new branches start with. By default loop/.
  sign-commits:
    description: With true, commits are made through GitHub's API, which signs them.
  quiet:
    description: With true, the agent's activity is left out of the job's log. In split jobs, set it on the work job.
  working-directory:
    description: The project's folder, if it is not the workspace.
  phase:
    description: prepare, work, verify or publish, to split the step into jobs. Only prepare takes the loop's inputs.
  handover:
    description: The folder in which the phases leave their files. By default untilgreen-handover in the runner's temporary folder.
outputs:
  outcome:
    description: How the round ended, such as passed or max_attempts. It is idle when there was nothing to do, and empty when prepare has handed a round over.
  attempts:
    description: The number of attempts in this round.
  evidence:
    description: Whether a test fails without the change and passes with it, as proven or unproven. It is empty if no round ended in this job.
  branch:
    description: The task's branch.
  pull-request:
    description: The number of the task's pull request, if it has one.
  cost-usd:
    description: What the task has cost so far, in dollars. Empty when unknown.
  matrix:
    description: From prepare, the work jobs to start, as a JSON list. It is [] when there is no round to run.
runs:
  using: node24
  main: dist/action.js
