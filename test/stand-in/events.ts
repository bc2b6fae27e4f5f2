import { NO_COMMIT } from "./bare-repository.ts";
import { type Actor, type Delivery, type Issue, isPull } from "./records.ts";
import { type Json, webhookSchemas } from "./schemas.ts";
import { INSTALLATION_ID, type State } from "./state.ts";
import { issueView, pullView, repositoryView, userView } from "./views.ts";

function schemaOf(name: string, action: string | undefined): Json {
  return webhookSchemas.document.events[(action ? `${name}-${action}` : name).replaceAll("_", "-")];
}

export function checkPayload(state: State, { name, payload }: Delivery): void {
  const schema = schemaOf(name, payload.action);
  const violation = schema ? webhookSchemas.violation(schema, payload) : "add it to scripts/extract-schemas.ts";
  if (violation) state.problems.push(`webhook ${name}.${payload.action ?? ""}: ${violation}`);
}

export function emit(state: State, actor: Actor, name: string, fields: Json): Delivery {
  const payload = webhookSchemas.complete(schemaOf(name, fields.action) ?? {}, {
    ...fields,
    repository: repositoryView(state),
    sender: userView(state, actor.login),
    installation: state.settings.appInstalled ? { id: INSTALLATION_ID, node_id: "IN_1" } : undefined,
  });
  const delivery = { name, payload };
  checkPayload(state, delivery);
  state.events.push({ ...delivery, startsWorkflow: actor.kind !== "actions" || name === "workflow_dispatch" });
  state.listeners.emit("event", delivery);
  return delivery;
}

/** Emits `issues` or `pull_request`, whichever the subject is. */
export function emitAbout(state: State, actor: Actor, subject: Issue, action: string, fields: Json = {}): Delivery {
  if (!isPull(subject)) return emit(state, actor, "issues", { action, issue: issueView(state, subject), ...fields });
  const pull_request = pullView(state, subject);
  return emit(state, actor, "pull_request", { action, number: subject.number, pull_request, ...fields });
}

/** Emits the events for every branch that moved, and lets open pull requests follow. */
export function noticePushes(state: State, actor: Actor): void {
  const { repository, knownBranches: old } = state;
  state.knownBranches = repository.branches();
  for (const branch of new Set([...old.keys(), ...state.knownBranches.keys()])) {
    const before = old.get(branch) ?? NO_COMMIT;
    const after = state.knownBranches.get(branch) ?? NO_COMMIT;
    if (before === after) continue;
    const [created, deleted] = [before === NO_COMMIT, after === NO_COMMIT];
    const forced = !created && !deleted && !repository.isAncestor(before, after);
    state.pushes.push({ id: state.nextId(), ref: `refs/heads/${branch}`, before, after, timestamp: state.timestamp() });
    const pusher = { name: actor.login };
    emit(state, actor, "push", { ref: `refs/heads/${branch}`, before, after, created, deleted, forced, pusher });
    for (const pull of state.pulls.filter((it) => it.state === "open" && !it.fork && it.head === branch)) {
      const written = () => ({ id: state.nextId(), actor: actor.login, createdAt: state.timestamp() });
      if (deleted) {
        pull.state = "closed";
        pull.timeline.push({ type: "ClosedEvent", ...written() });
        emitAbout(state, actor, pull, "closed");
      } else {
        if (forced) pull.timeline.push({ type: "HeadRefForcePushedEvent", ...written(), afterCommit: { oid: after } });
        pull.headSha = after;
        repository.git(["update-ref", `refs/pull/${pull.number}/head`, after]);
        emitAbout(state, actor, pull, "synchronize", { before, after });
      }
    }
  }
}
