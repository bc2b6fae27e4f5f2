import { Remote } from "../../src/git/remote.ts";
import { Repository } from "../../src/git/repository.ts";
import type { GitHub } from "../../src/github/client.ts";
import { connect } from "../../src/github/connect.ts";

/** The scratch repository, through the product's own clients for the API and for git. */
export interface Connection {
  github: GitHub;
  git: Repository;
  remote: Remote;
  serverUrl: string;
}

/** There is no default for any address, so that a start outside a workflow reaches nothing by accident. */
export function runnerVariable(name: string): string {
  const value = process.env[name];
  if (!value) throw new Error(`${name} is not set; start this as the workflow "First real run"`);
  return value;
}

/** `folder` is a git repository, in which the commits to push are made. */
export async function connectTo(fullName: string, secret: string, folder: string): Promise<Connection> {
  const [owner = "", repo = ""] = fullName.split("/");
  const token = async () => secret;
  const serverUrl = runnerVariable("GITHUB_SERVER_URL");
  const [apiUrl, graphqlUrl] = [runnerVariable("GITHUB_API_URL"), runnerVariable("GITHUB_GRAPHQL_URL")];
  const github = connect({ apiUrl, graphqlUrl, repo: { owner, repo }, token });
  const git = await Repository.open(folder, process.env);
  return { github, git, remote: new Remote(git, `${serverUrl}/${fullName}`, token), serverUrl };
}
