import type { Repository } from "../../git/repository.ts";
import { listOf, oneLine } from "../../text/format.ts";

const MANIFEST =
  /(^|\/)(package\.json|go\.mod|Cargo\.toml|pyproject\.toml|[\w-]*requirements[\w-]*\.txt|pom\.xml|build\.gradle(\.kts)?|libs\.versions\.toml|Gemfile|composer\.json|[^/]+\.(cs|fs)proj)$/;

/** Warns if a manifest names a library that starts containers from within the tests, which no command would show. */
export async function warningOfDockerInTests(repo: Repository, directory: string): Promise<string | undefined> {
  const libraries = ["testcontainers", "ory/dockertest", "pytest-docker"].flatMap((name) => ["-e", name]);
  const found = await repo.answer(["grep", "-lIiFz", ...libraries, "--", directory || "."]);
  const manifests = (found ?? "").split("\0").filter((path) => MANIFEST.test(path));
  if (manifests.length === 0) return undefined;
  return `Some tests start Docker containers, going by ${oneLine(listOf(manifests))}. The sandbox hides Docker, so leave those tests out of the checks.`;
}
