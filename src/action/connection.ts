import * as core from "@actions/core";
import { appTokens } from "../github/app-token.ts";
import type { Connection } from "../github/connect.ts";
import type { Secrets } from "../text/secrets.ts";
import type { Inputs } from "./inputs.ts";

export function connectionFor({ credentials }: Inputs, secrets: Secrets): Connection {
  const { env } = process;
  const [owner = "", repo = ""] = (env.GITHUB_REPOSITORY ?? "").split("/");
  const apiUrl = env.GITHUB_API_URL ?? "https://api.github.com";
  const where = { apiUrl, graphqlUrl: env.GITHUB_GRAPHQL_URL ?? `${apiUrl}/graphql`, repo: { owner, repo } };
  if ("token" in credentials) return { ...where, token: async () => credentials.token };
  const token = appTokens(where, credentials.clientId, credentials.privateKey, (minted) => {
    core.setSecret(minted);
    secrets.addKey(minted);
  });
  return { ...where, token };
}
