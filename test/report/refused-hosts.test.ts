import { expect, test } from "vitest";
import { splitAdditions, withAdditions } from "../../src/ledger/additions.ts";
import { apply } from "../../src/ledger/apply.ts";
import type { RefusedHost } from "../../src/model/network.ts";
import { taskReport } from "../../src/report/markdown.ts";
import { refusedHostText } from "../../src/report/refused-hosts.ts";
import { statusText } from "../../src/report/status-text.ts";
import { attempt, ended, ledgerOf, RED, round } from "../support/ledger-of.ts";

const unlisted = (host: string, port = 443): RefusedHost => ({ host, port, why: "unlisted" });
const withRefused = (...hosts: RefusedHost[]) =>
  apply(ledgerOf(round(RED, [attempt("a", RED)], ended("max_attempts", "a"))), { type: "hosts-refused", hosts });

test.each<[RefusedHost, string]>([
  [
    unlisted("api.example.com"),
    '"api.example.com": to allow it, add "api.example.com" to network.allow in the loop file',
  ],
  [unlisted("pypi.org"), '"pypi.org": to allow it, add "pypi" to network.allow in the loop file'],
  [
    unlisted("a.example", 8443),
    '"a.example:8443": to allow it, add "a.example:8443" to network.allow in the loop file',
  ],
  [unlisted("2001:db8::1", 22), '"[2001:db8::1]:22": only a full host name can be allowed'],
  [
    { host: "localhost", port: 5432, why: "loopback" },
    '"localhost:5432": to allow it, add "5432" to network.ports in the loop file',
  ],
  [{ host: "localhost", port: 80, why: "loopback" }, '"localhost:80": a port below 1024 cannot be allowed'],
  [{ host: "a.example", port: 443, why: "private" }, '"a.example": it leads to a private address'],
])("%j is told as %s", (refused, text) => {
  expect(refusedHostText(refused)).toContain(text);
});

test("the report and the status name a refused host once, however often it was refused", () => {
  const ledger = withRefused(unlisted("pypi.org"), unlisted("pypi.org"));
  expect(taskReport(ledger)).toContain(
    "> The closed network refused 1 host:\n> - `pypi.org`: to allow it, add `pypi` to network.allow in the loop file",
  );
  expect(statusText(ledger)).toContain('The closed network refused 1 host:\n  "pypi.org"');
});

test("a host stays text in the report", () => {
  expect(taskReport(withRefused(unlisted("`\n@alice closes #1")))).toContain("> - `` ` @alice closes #1 ``: only");
});

test("a round keeps the first 50", () => {
  const hosts = Array.from({ length: 60 }, (_, at) => unlisted(`host-${at}.example`));
  expect(withRefused(...hosts).rounds[0].refusedHosts).toEqual(hosts.slice(0, 50));
});

test("refused hosts and the known part of a cost are stored beside format 1, and come back", () => {
  const usage = { costUsd: null, atLeastUsd: 2, tokens: 5 };
  const ledger = apply(
    withRefused(unlisted("pypi.org")),
    { type: "attempt-charged", agent: "codex", usage },
    { type: "review-started" },
    { type: "review-charged", usage },
  );
  const { format1, additions = "" } = splitAdditions(ledger);
  expect(JSON.stringify(format1)).not.toMatch(/refusedHosts|atLeastUsd/);
  expect(withAdditions(format1, Buffer.from(additions))).toEqual(ledger);
});
