import * as core from "@actions/core";
import { appTokens } from "../github/app-token.ts";
import type { Connection } from "../github/connect.ts";
import type { Secrets } from "../text/secrets.ts";
import type { Inputs } from "./inputs.ts";

export async function connectionFor({ credentials }: Inputs, secrets: Secrets): Promise<Connection> {
  // This module parses the event file as it loads. Importing it this late lets `readTrigger` report a malformed file.
  const { context, defaults } = await import("@actions/github/lib/utils");
  const { apiUrl, repo } = context;
  // Not `context.graphqlUrl`: without its variable, that would send another server's token to github.com.
  const graphqlUrl = process.env.GITHUB_GRAPHQL_URL ?? `${apiUrl}/graphql`;
  // This `fetch` obeys https_proxy and no_proxy, which Node's own ignores.
  const server = { apiUrl, graphqlUrl, repo, request: { fetch: defaults.request?.fetch } };
  if ("token" in credentials) return { ...server, token: async () => credentials.token };
  const token = appTokens(server, credentials, (minted) => {
    core.setSecret(minted);
    secrets.addKey(minted);
  });
  return { ...server, token };
}
