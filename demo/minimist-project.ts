import { readdirSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

const nodeModules = fileURLToPath(new URL("../node_modules", import.meta.url));
const released = (path: string) => readFileSync(join(nodeModules, path), "utf8");

export const bugReport = {
  title: "Option values with = or - are parsed wrongly",
  body: [
    "`-k=a=b` loses `=b`, `-ab=c` gives the value to `a`, and `--name -` takes no value.",
    "A string option with two aliases also comes back as a number. The tests show each case.",
  ].join("\n"),
};

/**
 * The code of minimist 1.2.7, by path. It has the tests of 1.2.8, of which 5 in 153 fail, or else its own, which pass.
 */
export function minimistFiles(testsFrom: "fixed" | "buggy" = "fixed"): Record<string, string> {
  const tests = readdirSync(join(nodeModules, `minimist-${testsFrom}/test`)).map((file) => `test/${file}`);
  const identity = { name: "minimist", version: "1.2.7" };
  const asJson = (value: object) => `${JSON.stringify(value, null, 2)}\n`;
  return {
    ...Object.fromEntries(
      ["index.js", "README.md", "LICENSE"].map((file) => [file, released(`minimist-buggy/${file}`)]),
    ),
    ...Object.fromEntries(tests.map((file) => [file, released(`minimist-${testsFrom}/${file}`)])),
    // Upstream's own manifest would install linters from the network. tape comes from `offlineEnvironment`.
    "package.json": asJson({ ...identity, license: "MIT", scripts: { test: 'tape "test/*.js"' } }),
    "package-lock.json": asJson({ ...identity, lockfileVersion: 3, packages: { "": identity } }),
    ".gitignore": "node_modules/\n",
  };
}

/** What `npm ci` and `npm test` need in that project to run with no network. `path` must lead to node, npm and git. */
export function offlineEnvironment(path: string): Record<string, string> {
  return {
    PATH: [path, join(nodeModules, ".bin")].join(delimiter),
    NODE_PATH: nodeModules,
    npm_config_offline: "true",
    npm_config_audit: "false",
    npm_config_update_notifier: "false",
  };
}

/** A likely first try at index.js: it repairs `-k=a=b`, and leaves the other four failures. */
export function wrongEdit(): string {
  return released("minimist-buggy/index.js").replace("next.split('=')[1]", "next.slice(next.indexOf('=') + 1)");
}

/** The index.js of minimist 1.2.8. */
export function upstreamFix(): string {
  return released("minimist-fixed/index.js");
}

/** What the maintainer asks for once round 1 has passed, and the file that grants it. */
export const followUp = {
  feedback: "Please add a test for a URL with a query string as a short option's value.",
  path: "test/url_value.js",
  text: `'use strict';

var parse = require('../');
var test = require('tape');

test('a URL keeps its query string', function (t) {
\tt.deepEqual(parse(['-u=/search?q=loop&page=2']), { u: '/search?q=loop&page=2', _: [] });
\tt.end();
});
`,
};
