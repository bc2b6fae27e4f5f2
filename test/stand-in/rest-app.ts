import { created, ok, paged, type Routes } from "./exchange.ts";
import type { Permissions } from "./records.ts";
import { found, Refusal } from "./refusal.ts";
import { APP_BOT, APP_ID, INSTALLATION_ID, OWNER, REPO } from "./state.ts";
import { grants, HOUR, installationToken } from "./tokens.ts";
import { appView, repositoryView } from "./views.ts";
import type { DeliveryAttempt } from "./webhooks.ts";

const succeeded = ({ status }: DeliveryAttempt) => status >= 200 && status < 400;

function attemptView(attempt: DeliveryAttempt) {
  return {
    ...attempt,
    delivered_at: attempt.deliveredAt,
    status: succeeded(attempt)
      ? "OK"
      : attempt.status
        ? `Invalid HTTP Response: ${attempt.status}`
        : "failed to connect",
    status_code: attempt.status,
    event: attempt.delivery.name,
    action: attempt.delivery.payload.action,
    installation_id: INSTALLATION_ID,
    repository_id: 1,
  };
}

export const appRoutes: Routes = {
  "apps/get-authenticated": {
    needs: "jwt",
    handle: ({ state }) => ok({ ...appView(state, APP_BOT), permissions: state.settings.appPermissions }),
  },
  "apps/get-repo-installation": {
    needs: "jwt",
    handle({ state }) {
      if (!state.settings.appInstalled) throw new Refusal(404, "Not Found");
      return ok({
        id: INSTALLATION_ID,
        app_id: APP_ID,
        app_slug: appView(state, APP_BOT).slug,
        // The schema wants an account to be a user and an enterprise at once, and an enterprise has a name.
        account: { ...repositoryView(state).owner, name: OWNER },
        target_type: "Organization",
        permissions: state.settings.appPermissions,
      });
    },
  },
  "apps/create-installation-access-token": {
    needs: "jwt",
    handle({ state, params, body }) {
      const { appInstalled, appPermissions } = state.settings;
      if (!appInstalled || Number(params.installation_id) !== INSTALLATION_ID) throw new Refusal(404, "Not Found");
      if (body.repositories?.some((name: string) => name !== REPO)) {
        throw new Refusal(
          422,
          "There is at least one repository that does not exist or is not accessible to the parent installation.",
        );
      }
      const permissions: Permissions = { ...(body.permissions ?? appPermissions) };
      if (!Object.entries(permissions).every(([name, level]) => grants(appPermissions, `${name}:${level}`))) {
        throw new Refusal(422, "The permissions requested are not granted to this installation.");
      }
      const token = installationToken(state, permissions);
      return created({
        token,
        expires_at: state.timestamp(state.now() + HOUR),
        permissions,
        repository_selection: "selected",
      });
    },
  },
  "apps/list-webhook-deliveries": {
    needs: "jwt",
    query: ["cursor", "status"],
    handle(call) {
      const attempts = call.webhooks.attempts
        .filter((it) => Date.parse(it.deliveredAt) > call.state.now() - 72 * HOUR)
        .filter((it) => !call.query.status || succeeded(it) === (call.query.status === "success"));
      return paged(call, attempts.reverse(), (page) => page.map(attemptView), "cursor");
    },
  },
  "apps/redeliver-webhook-delivery": {
    needs: "jwt",
    handle({ webhooks, params }) {
      void webhooks.deliver(found(webhooks.attempts.find((it) => it.id === Number(params.delivery_id))).delivery);
      return { status: 202, body: {} };
    },
  },
};
