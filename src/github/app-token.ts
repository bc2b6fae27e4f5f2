import { App } from "octokit";
import { messageOf, UsageError } from "../model/errors.ts";
import { type Connection, RetryingOctokit } from "./connect.ts";

/** Installation tokens that are limited to one repository. Octokit caches each until a minute before it expires. */
export function appTokens(
  { apiUrl, repo, request }: Omit<Connection, "token">,
  { clientId, privateKey }: { clientId: string; privateKey: string },
  onMinted: (token: string) => void,
): Connection["token"] {
  const Octokit = RetryingOctokit.defaults({ baseUrl: apiUrl, request });
  const { octokit } = new App({ appId: clientId, privateKey, Octokit });
  let installationId: number | bigint | undefined;
  let current: string | undefined;

  return async (refused) => {
    try {
      installationId ??= (await octokit.rest.apps.getRepoInstallation(repo)).data.id;
      const scope = { type: "installation", installationId, repositoryNames: [repo.repo] };
      const { token } = (await octokit.auth({ ...scope, refresh: refused === current })) as { token: string };
      if (token !== current) onMinted(token);
      current = token;
      return token;
    } catch (error) {
      throw new UsageError(
        `no token could be minted for the app (${messageOf(error)}); check client-id and private-key, and that the app is installed on ${repo.owner}/${repo.repo}`,
      );
    }
  };
}
