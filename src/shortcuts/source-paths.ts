import { posix } from "node:path";

// Which files count as a project's own source. Tests and settings are told apart before this, by the guard.

const NOT_OURS =
  /(^|\/)(examples?|samples?|demos?|docs?|bench(es|marks?)?|vendor(ed)?|_vendor|third[-_]?party|node_modules|dist|(__)?generated(__)?)\//i;
const NOT_OURS_NAME =
  /\.(min|bundle|generated|gen|pb|stories|bench)\.\w+$|_(pb2(_grpc)?|generated|gen)\.\w+$|\.d\.[cm]?ts$/i;
const MARKED_AS_GENERATED =
  /^\W*(code generated .*do not edit|.*@generated\b|.*\b(auto-?|automatically )generated\b.*\bdo not (edit|modify))/im;

const PROSE = /\.(md|mdx|markdown|rst|txt|adoc|rdoc)$|(^|\/)(readme|changelog|changes|todo|notes|license)$/i;
/** Data, styles, markup and media. Any other extension is taken for a programming language. */
const NOT_CODE = new Set(
  [
    "json jsonc json5 jsonl yaml yml toml ini cfg conf properties env xml csv tsv lock sum mod in map log patch diff po pot",
    "css scss sass less html htm svg graphql gql proto example sample template gemspec pyi rbs man 1",
    "png jpg jpeg gif webp avif ico bmp pdf ttf otf woff woff2 mp3 mp4 wav ogg webm zip gz tgz tar jar bin dat db sqlite pem",
  ].flatMap((names) => names.split(" ")),
);

/** False for examples, benchmarks, and vendored or generated code. */
export function isOwnSource(path: string): boolean {
  // Below src/main/java the folders spell a package, such as com/example/demo.
  return !NOT_OURS.test(path.replace(/(^|\/)src\/main\/.*/, "$1")) && !NOT_OURS_NAME.test(path);
}

export function isMarkedAsGenerated(text: string): boolean {
  return MARKED_AS_GENERATED.test(text.slice(0, 1000));
}

export function isProse(path: string): boolean {
  return PROSE.test(path);
}

/** Whether the file looks like a program, in whatever language. */
export function isCode(path: string, mode: string): boolean {
  const extension = posix.extname(path).slice(1).toLowerCase();
  return extension ? !NOT_CODE.has(extension) && !isProse(path) : mode === "100755";
}
