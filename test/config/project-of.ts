import type { ProjectFiles } from "../../src/model/loop.ts";

export type Contents = Record<string, string | Buffer>;

export function projectOf(contents: Contents): ProjectFiles {
  return {
    read: async (path) => (contents[path] === undefined ? undefined : Buffer.from(contents[path])),
    list: async (folder) => {
      const prefix = folder && `${folder}/`;
      const inside = Object.keys(contents).filter((path) => path.startsWith(prefix));
      return [...new Set(inside.map((path) => path.slice(prefix.length).replace(/\/.*/, "")))];
    },
  };
}
