/** Added source code that looks like a way to pass the checks without doing the work. */
export interface Shortcut {
  path: string;
  line: number;
  endLine: number;
  /** Those lines, cut if they are long. */
  code: string;
  /** One sentence on why they look like a shortcut. */
  why: string;
}

/** A changed source file that could not be searched for shortcuts, or not in full. */
export interface Unexamined {
  path: string;
  /** A few words, such as "over 1 MiB" or "C is not parsed". */
  cause: string;
}

export interface Examination {
  shortcuts: Shortcut[];
  unexamined: Unexamined[];
}
