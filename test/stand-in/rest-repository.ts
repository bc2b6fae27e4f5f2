import { basename } from "node:path";
import picomatch from "picomatch";
import { identity } from "./bare-repository.ts";
import { type Call, created, ok, paged, type Reply, type Routes } from "./exchange.ts";
import { found, Refusal } from "./refusal.ts";
import type { Json } from "./schemas.ts";
import type { State } from "./state.ts";
import { apiUrl, repositoryView, userView, webUrl } from "./views.ts";

const MIB = 1024 * 1024;

function demandObject(state: State, sha: string, type: string): void {
  if (!/^[0-9a-f]{40}$/.test(sha) || state.repository.ask("cat-file", "-t", sha) !== type) {
    throw new Refusal(422, `${sha} is not a valid ${type}`);
  }
}

function commitView(state: State, sha: string) {
  const format = ["%T", "%P", "%an", "%ae", "%aI", "%cn", "%ce", "%cI", "%B"].join("%x00");
  const [tree, parents = "", ...rest] = state.repository.git(["log", "-1", `--format=${format}`, sha]).split("\0");
  const person = ([name, email, date = ""]: string[]) => ({ name, email, date: state.timestamp(Date.parse(date)) });
  const verified = state.verifiedCommits.has(sha);
  return {
    sha,
    html_url: webUrl(state, `commit/${sha}`),
    tree: { sha: tree },
    parents: parents.split(" ").flatMap((parent) => (parent ? [{ sha: parent }] : [])),
    author: person(rest.slice(0, 3)),
    committer: person(rest.slice(3, 6)),
    message: rest[6],
    verification: { verified, reason: verified ? "valid" : "unsigned" },
  };
}

function createCommit({ state, token, body }: Call): Reply {
  const { tree, parents = [], message, author, committer = author } = body;
  demandObject(state, tree, "tree");
  for (const parent of parents) demandObject(state, parent, "commit");
  const sha = state.repository.writeCommit(tree, parents, message, {
    ...identity("AUTHOR", author?.name ?? token.login, author?.email),
    ...(committer && identity("COMMITTER", committer.name, committer.email)),
    GIT_AUTHOR_DATE: author?.date ?? state.timestamp(),
    GIT_COMMITTER_DATE: committer?.date ?? state.timestamp(),
  });
  if (token.kind !== "personal" && !committer && !body.signature) state.verifiedCommits.add(sha);
  return created(commitView(state, sha));
}

function createTree({ state, body }: Call): Reply {
  const { repository } = state;
  if (body.base_tree && !repository.ask("rev-parse", "--verify", `${body.base_tree}^{tree}`)) {
    throw new Refusal(422, "base_tree is not a valid tree oid");
  }
  const entries = body.tree.map(({ path, mode, sha, content }: Json) => {
    if (!path || !mode || (sha === undefined) === (content === undefined)) {
      throw new Refusal(422, "Must supply a path, a mode, and either tree.sha or tree.content.");
    }
    if (sha && mode !== "160000") demandObject(state, sha, mode === "040000" ? "tree" : "blob");
    return { path, mode, sha: content === undefined ? sha : repository.writeBlob(content) };
  });
  const sha = repository.writeTree(body.base_tree, entries);
  return created({ sha, tree: repository.listTree(sha), truncated: false });
}

function getContent({ state, params: { path }, query, headers }: Call): Reply {
  const { repository } = state;
  const commit = repository.commitOf(query.ref ?? state.defaultBranch);
  if (!commit) throw new Refusal(404, `No commit found for the ref ${query.ref}`);
  const entry = found(repository.listTree(commit, "--", path)[0]);
  const describe = (it: typeof entry) => ({
    ...it,
    name: basename(it.path),
    type: it.type === "tree" ? "dir" : "file",
  });
  if (entry.type === "tree") return ok(repository.listTree(commit, "--", `${path}/`).map(describe));
  const bytes = found(repository.file(commit, path));
  if (/vnd\.github(\.v3)?\.raw/.test(headers.accept ?? "")) {
    return { status: 200, body: bytes, headers: { "content-type": "application/vnd.github.raw; charset=utf-8" } };
  }
  // Only the raw media type carries a file of more than 1 MiB.
  const content = bytes.length > MIB ? "" : bytes.toString("base64").replace(/.{1,60}/g, "$&\n");
  return ok({ ...describe(entry), size: bytes.length, encoding: bytes.length > MIB ? "none" : "base64", content });
}

export const repositoryRoutes: Routes = {
  "repos/get": { needs: ["metadata:read"], handle: ({ state }) => ok(repositoryView(state)) },
  "repos/get-collaborator-permission-level": {
    needs: ["metadata:read"],
    handle({ state, params: { username } }) {
      const user = state.users.get(username);
      if (!user || user.deleted || username === "Copilot") throw new Refusal(404, `${username} is not a user`);
      const role_name = user.role;
      const permission = role_name === "triage" ? "read" : role_name;
      return ok({ permission, role_name, user: { ...userView(state, username), role_name } });
    },
  },
  "repos/list-activities": {
    needs: ["contents:read"],
    query: ["ref", "direction", "per_page"],
    handle({ state, query }) {
      const pushes = state.pushes.filter(({ ref }) => ref === query.ref).reverse();
      const view = (push: object) => ({ ...push, node_id: "PSH_1", activity_type: "push", actor: null });
      return ok(pushes.slice(0, Number(query.per_page)).map(view));
    },
  },
  "repos/list-branches": {
    needs: ["contents:read"],
    handle(call) {
      const branches = [...call.state.repository.branches()];
      return paged(call, branches, (page) => page.map(([name, sha]) => ({ name, commit: { sha }, protected: false })));
    },
  },
  "repos/get-content": { needs: ["contents:read"], query: ["ref"], handle: getContent },
  "repos/get-branch-rules": {
    needs: ["metadata:read"],
    handle(call) {
      const rules = call.state.settings.rulesets
        .filter(({ branches }) => picomatch.isMatch(call.params.branch, branches, { bash: true }))
        .map(({ rule }) => ({ type: rule }));
      return paged(call, rules);
    },
  },
  "git/get-ref": {
    needs: ["contents:read"],
    handle({ state, params }) {
      const ref = `refs/${params.ref}`;
      const sha = found(state.repository.ask("show-ref", "--verify", "--hash", ref));
      return ok({ ref, url: apiUrl(state, `git/${encodeURI(ref)}`), object: { type: "commit", sha } });
    },
  },
  "git/create-blob": {
    needs: ["contents:write"],
    handle({ state, body }) {
      const bytes = Buffer.from(body.content, body.encoding === "base64" ? "base64" : "utf8");
      if (bytes.length > 40 * MIB) throw new Refusal(422, "Sorry, your input was too large to process.");
      return created({ sha: state.repository.writeBlob(bytes) });
    },
  },
  "git/create-tree": { needs: ["contents:write"], handle: createTree },
  "git/create-commit": { needs: ["contents:write"], handle: createCommit },
  "git/get-commit": {
    needs: ["contents:read"],
    handle: ({ state, params }) => ok(commitView(state, found(state.repository.commitOf(params.commit_sha)))),
  },
};
