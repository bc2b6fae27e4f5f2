import { isUtf8 } from "node:buffer";
import { lstatSync, readFileSync, readlinkSync, rmSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, isAbsolute, join, relative, resolve } from "node:path";
import * as shlex from "shlex";
import type { Environment } from "../../process/environment.ts";
import { makeWritable } from "../../process/writable-folders.ts";
import { namesIn } from "../disk.ts";
import { isWithin, realPath } from "../sandbox/mounts.ts";

// Without a sandbox, a copy cannot be mounted at the checkout's path. So whatever names the checkout must name the copy.

/** Shebangs, editable installs and build caches are all far smaller. */
const MOST_TEXT_BYTES = 1 << 20;

export type Repoint = (text: string) => string;

/** Finds a checkout's path in a text. It also knows the path by which the shell got there, if that has a link in it. */
export function patternOf(root: string, { PWD }: Environment): RegExp {
  const here = PWD && realPath(PWD);
  const alias = here && isWithin(here, root) ? join(PWD, relative(here, root)) : root;
  const names = [root, ...(realPath(alias) === root ? [alias] : [])];
  const escaped = (name: string) => name.replace(/[^\w/]/g, "\\$&");
  // A space usually ends the path, but not in the name of a sibling such as "shop copy".
  const siblings = names.flatMap((name) =>
    (namesIn(dirname(name)) ?? []).map((it) => join(dirname(name), it)).filter((it) => it.startsWith(`${name} `)),
  );
  const noSibling = siblings.map((name) => `(?!${escaped(name)})`).join("");
  // It may follow a flag, as in -I/path, but not another folder's name.
  return new RegExp(`(?<!/[\\w.-]+)${noSibling}(?:${names.map(escaped).join("|")})(?![\\w.-])`, "g");
}

export function repointer(from: string, to: string, env: Environment): Repoint {
  const pattern = patternOf(from, env);
  return from === to ? (text) => text : (text) => text.replace(pattern, () => to);
}

/** Repoints one copied link or text file. `path` is relative to both folders. */
export function repointFile(from: string, to: string, path: string, repoint: Repoint): void {
  const file = join(to, path);
  const stats = lstatSync(file, { throwIfNoEntry: false });
  if (stats?.isSymbolicLink()) {
    const target = readlinkSync(file);
    const reached = resolve(from, dirname(path), target);
    // A relative link that leaves the checkout, as `npm link` makes, must go on leading to the same place.
    const wanted = isAbsolute(target) ? repoint(target) : isWithin(reached, from) ? target : reached;
    if (wanted === target) return;
    replace(file, () => symlinkSync(wanted, file));
  } else if (stats?.isFile() && stats.size <= MOST_TEXT_BYTES) {
    const bytes = readFileSync(file);
    if (bytes.includes(0) || !isUtf8(bytes)) return;
    const text = bytes.toString();
    const repointed = repoint(text);
    if (repointed === text) return;
    const wanted = withUsableShebang(repointed, to);
    replace(file, () => writeFileSync(file, wanted, { mode: stats.mode }));
    // A later time could make a stale build look fresh.
    utimesSync(file, stats.atime, stats.mtime);
  }
}

function replace(file: string, create: () => void): void {
  const restoreMode = makeWritable([dirname(file)]);
  rmSync(file);
  create();
  restoreMode();
}

/** A shebang cannot name a path with a space. For such a path, pip starts Python through the shell, and so do we. */
function withUsableShebang(script: string, root: string): string {
  if (!root.includes(" ") || !script.startsWith(`#!${root}/`)) return script;
  const [line, python, flags] = /^(\S*\/python[\d.]*)( .*)?\n/.exec(script.slice(`#!${root}`.length)) ?? [];
  if (!line) return script;
  const body = script.slice(`#!${root}${line}`.length);
  return `#!/bin/sh\n'''exec' ${shlex.quote(root + python)}${flags ?? ""} "$0" "$@"\n' '''\n${body}`;
}
