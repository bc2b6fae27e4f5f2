import { posix } from "node:path";
import type { Language } from "../language.ts";
import { go } from "./go.ts";
import { java } from "./java.ts";
import { javascript } from "./javascript.ts";
import { python } from "./python.ts";
import { ruby } from "./ruby.ts";
import { rust } from "./rust.ts";
import { tsx, typescript } from "./typescript.ts";

export const LANGUAGES: Language[] = [javascript, typescript, tsx, python, go, rust, java, ruby];

/** Undefined for a file that we do not parse. This loads no grammar. */
export function languageOf(path: string): Language | undefined {
  const extension = posix.extname(path).toLowerCase();
  return LANGUAGES.find(({ extensions }) => extensions.includes(extension));
}
