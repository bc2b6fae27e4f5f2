import { emit } from "./events.ts";
import { type Call, created, ok, paged, type Routes } from "./exchange.ts";
import type { CheckRun, Status, Token } from "./records.ts";
import { found, invalid, limitLength, Refusal } from "./refusal.ts";
import type { State } from "./state.ts";
import { appView, checkRunView, repositoryView, userView } from "./views.ts";

function commitOf(state: State, ref: string): string {
  const sha = state.repository.commitOf(ref);
  if (!sha) throw new Refusal(422, `No commit found for SHA: ${ref}`);
  return sha;
}

const checkRunOf = ({ state, params }: Call) =>
  found(state.checkRuns.find((it) => it.id === Number(params.check_run_id)));

/** The token that created each check run. Every job has its own. */
const createdWith = new WeakMap<CheckRun, Token>();

function apply({ state, token, body }: Call, check: CheckRun): void {
  if (token.kind === "personal") throw new Refusal(403, "You must authenticate via a GitHub App.");
  if (token.login !== check.creator) {
    throw new Refusal(
      403,
      `Invalid app_id \`${appView(state, token.login).id}\` - check run can only be modified by the GitHub App that created it.`,
    );
  }
  if (token.kind === "actions" && (createdWith.get(check) ?? token) !== token) {
    throw new Refusal(403, "Check run status and conclusions can only be updated internally by GitHub Actions.");
  }
  createdWith.set(check, token);
  const { output = {}, ...fields } = body;
  for (const field of ["summary", "text"]) {
    if (Buffer.byteLength(output[field] ?? "") > 65_535) {
      throw invalid("CheckRun", `${field} exceeds a maximum bytesize of 65535`);
    }
  }
  for (const annotation of output.annotations ?? []) {
    limitLength("CheckRun", "annotation title", annotation.title, 255);
    if (Buffer.byteLength(annotation.message) > 65_536) throw invalid("CheckRun", "annotation message is over 64 KB");
  }
  if (fields.status === "completed" && !fields.conclusion && !check.conclusion) {
    throw new Refusal(422, 'Invalid request.\n\n"conclusion" wasn\'t supplied.');
  }
  const annotations = [...check.output.annotations, ...(output.annotations ?? [])];
  Object.assign(check, fields, { head_sha: check.head_sha, output: { ...check.output, ...output, annotations } });
  if (!state.checkRuns.includes(check)) state.checkRuns.push(check);
  if (!fields.conclusion) return;
  check.status = "completed";
  check.completed_at ??= state.timestamp();
  emit(state, token, "check_run", { action: "completed", check_run: checkRunView(state, check) });
}

function statusView(state: State, status: Status) {
  return { ...status, updated_at: status.created_at, creator: userView(state, status.creator) };
}

function combinedState(statuses: Status[]): string {
  if (statuses.some(({ state }) => state === "failure" || state === "error")) return "failure";
  return statuses.length > 0 && statuses.every(({ state }) => state === "success") ? "success" : "pending";
}

export const checkRoutes: Routes = {
  "checks/create": {
    needs: ["checks:write"],
    handle(call) {
      const { state, token, body } = call;
      const check: CheckRun = {
        id: state.nextId(),
        creator: token.login,
        name: body.name,
        head_sha: commitOf(state, body.head_sha),
        status: "queued",
        conclusion: null,
        external_id: "",
        started_at: state.timestamp(),
        completed_at: null,
        output: { annotations: [] },
        actions: [],
      };
      apply(call, check);
      return created(checkRunView(state, check));
    },
  },
  "checks/update": {
    needs: ["checks:write"],
    handle(call) {
      apply(call, checkRunOf(call));
      return ok(checkRunView(call.state, checkRunOf(call)));
    },
  },
  "checks/get": { needs: ["checks:read"], handle: (call) => ok(checkRunView(call.state, checkRunOf(call))) },
  "checks/list-annotations": {
    needs: ["checks:read"],
    handle: (call) => paged(call, checkRunOf(call).output.annotations),
  },
  "checks/list-for-ref": {
    needs: ["checks:read"],
    query: ["check_name", "filter", "status", "app_id"],
    handle(call) {
      const { state, query } = call;
      const sha = commitOf(state, call.params.ref);
      const checks = (query.filter === "all" ? state.checkRuns : state.latestCheckRuns(sha))
        .filter((it) => it.head_sha === sha && it.name === (query.check_name ?? it.name))
        .filter((it) => it.status === (query.status ?? it.status))
        .filter((it) => !query.app_id || appView(state, it.creator).id === Number(query.app_id))
        .sort((a, b) => b.id - a.id);
      return paged(call, checks, (page) => ({
        total_count: checks.length,
        check_runs: page.map((check) => checkRunView(state, check)),
      }));
    },
  },
  "repos/create-commit-status": {
    needs: ["statuses:write"],
    handle({ state, token, params, body }) {
      const { context = "default", description = null, target_url = null } = body;
      limitLength("Status", "description", description, 140);
      if (/[^\0-\uffff]/u.test(description ?? "")) throw invalid("Status", "description doesn't accept 4-byte Unicode");
      const origin = { id: state.nextId(), creator: token.login, created_at: state.timestamp() };
      const status = {
        ...origin,
        sha: commitOf(state, params.sha),
        state: body.state,
        context,
        description,
        target_url,
      };
      state.statuses.push(status);
      return created(statusView(state, status));
    },
  },
  "repos/list-commit-statuses-for-ref": {
    needs: ["statuses:read"],
    handle(call) {
      const sha = found(call.state.repository.commitOf(call.params.ref));
      const statuses = call.state.statuses.filter((status) => status.sha === sha).reverse();
      return paged(call, statuses, (page) => page.map((status) => statusView(call.state, status)));
    },
  },
  "repos/get-combined-status-for-ref": {
    needs: ["statuses:read"],
    handle(call) {
      const sha = found(call.state.repository.commitOf(call.params.ref));
      const statuses = call.state.latestStatuses(sha);
      return paged(call, statuses, (page) => ({
        sha,
        state: combinedState(statuses),
        total_count: statuses.length,
        statuses: page.map((status) => statusView(call.state, status)),
        repository: repositoryView(call.state),
      }));
    },
  },
};
