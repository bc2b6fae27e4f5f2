import { connect } from "../src/github/connect.ts";
import { readTimeline } from "../src/github/timeline.ts";
import { openRequests } from "../src/task/github/requests/requests.ts";

// A program of its own, so that its memory can be weighed: what a wake-up does with a timeline.
const [apiUrl = "", number] = process.argv.slice(2);
const repo = { owner: "bench", repo: "project" };
const github = connect({ apiUrl, graphqlUrl: `${apiUrl}/graphql`, repo, token: async () => "dummy-token" });
console.log(`${openRequests([await readTimeline(github, Number(number))], [], []).length} requests`);
