import { createAppAuth } from "@octokit/auth-app";
import { messageOf, UsageError } from "../model/errors.ts";
import { type Connection, connect } from "./connect.ts";

/** A token lasts an hour, and an attempt may take longer. */
const GOOD_FOR_MS = 50 * 60_000;

/** Installation tokens for one repository, minted when one is needed and the last is old or was refused. */
export function appTokens(
  where: Omit<Connection, "token">,
  clientId: string,
  privateKey: string,
  onMinted: (token: string) => void,
): Connection["token"] {
  const auth = createAppAuth({ appId: clientId, privateKey });
  const { octokit, repo } = connect({ ...where, token: async () => (await auth({ type: "app" })).token });
  let installation: number | undefined;
  let current: { token: string; mintedAt: number } | undefined;

  return async (refused) => {
    if (current && current.token !== refused && Date.now() - current.mintedAt < GOOD_FOR_MS) return current.token;
    try {
      installation ??= Number((await octokit.request("GET /repos/{owner}/{repo}/installation", repo)).data.id);
      const scope = { installation_id: installation, repositories: [repo.repo] };
      const { data } = await octokit.request("POST /app/installations/{installation_id}/access_tokens", scope);
      onMinted(data.token);
      current = { token: data.token, mintedAt: Date.now() };
      return data.token;
    } catch (error) {
      throw new UsageError(
        `no token could be minted for the app (${messageOf(error)}); check client-id and private-key, and that the app is installed on ${repo.owner}/${repo.repo}`,
      );
    }
  };
}
