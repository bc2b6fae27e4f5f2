import { connect } from "../src/github/connect.ts";
import { readTimeline } from "../src/github/timeline.ts";
import { openRequests } from "../src/task/github/requests/requests.ts";

// Reads a timeline as the action does. It is a separate program so that its peak memory can be measured.
const [apiUrl = "", number] = process.argv.slice(2);
const repo = { owner: "bench", repo: "project" };
const github = connect({ apiUrl, graphqlUrl: `${apiUrl}/graphql`, repo, token: async () => "dummy-token" });
console.log(`${openRequests([await readTimeline(github, Number(number))], [], []).length} requests`);
