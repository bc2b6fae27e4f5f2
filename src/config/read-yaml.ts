import {
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  Parser,
  parseDocument,
  type Scalar,
  type YAMLMap,
} from "yaml";
import * as z from "zod";
import { UsageError } from "../model/errors.ts";
import { branchesOf, isNullable, isWrongShape, mainIssue } from "./schema-shape.ts";
import { decodeSettingsFile } from "./settings-file.ts";
import { quoted, suggest } from "./suggest.ts";

/** The path to a value: keys in the schema's spelling, and list indexes. */
export type Path = readonly PropertyKey[];

/** Gives `file:line` for a path, or for its nearest parent that the file has. */
export type Locate = (path: Path) => string;

type Schema = z.core.$ZodType;

const MAX_ALIASES = 200;
const MAX_VALUES = 20_000;
const MAX_DEPTH = 32;
const QUOTE_IT = 'put quotes around a value that holds ": " or starts with a symbol';
const SYNTAX_FIXES: Record<string, string> = {
  TAB_AS_INDENT: "a tab is used to indent; use spaces",
  MULTIPLE_DOCS: 'the file holds several YAML documents; remove this "---"',
};

/** Parses and validates a YAML file, matching keys in any letter case and with `-` or `_`. */
export function readYaml<S extends z.ZodType>(
  file: string,
  bytes: Buffer,
  schema: S,
): { value: z.output<S>; locate: Locate } {
  const text = decodeSettingsFile(file, bytes);
  refuseDeepNesting(file, text);
  const reader = new Reader(file, text);
  const parsed = schema.safeParse(reader.read(schema), { reportInput: true });
  if (parsed.success) return { value: parsed.data, locate: reader.locate };
  const issue = mainIssue(parsed.error.issues);
  const subject = issue.path.map((key) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`)).join("");
  const problem = issue.message + (isWrongShape(issue) ? describeFound(issue.input) : "");
  throw new UsageError(`${reader.locate(issue.path)}: ${subject && `${subject.slice(1)}: `}${problem}`);
}

/** The YAML library builds a document recursively and could overflow the stack, so measure the depth first. */
function refuseDeepNesting(file: string, text: string): void {
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(text)) {
    Array.from(parser.next(lexeme));
    // The stack also holds the document and the value being read.
    if (parser.stack.length <= MAX_DEPTH + 2) continue;
    const line = text.slice(0, parser.offset).split("\n").length;
    throw new UsageError(
      `${file}:${line}: invalid YAML (nested more than ${MAX_DEPTH} levels deep); check the brackets and indentation`,
    );
  }
}

function describeFound(input: unknown): string {
  if (input === undefined || input === null) return ", but it is missing";
  if (typeof input === "boolean") return `, not the boolean ${input}`;
  if (typeof input === "string") return `, not ${quoted(input)}`;
  if (typeof input === "object") return Array.isArray(input) ? ", not a list" : ", not a mapping";
  return `, not ${input}`;
}

/**
 * Converts the YAML document to plain values, and records the line of each. It follows the schema as it goes, to tell
 * our keys, whose spelling is normalised, from names that the user chose.
 */
class Reader {
  private readonly file: string;
  private readonly text: string;
  private readonly lines = new LineCounter();
  private readonly document;
  private readonly places = new Map<string, string>();
  private aliases = 0;
  private values = 0;

  constructor(file: string, text: string) {
    this.file = file;
    this.text = text;
    this.document = parseDocument(text, { lineCounter: this.lines, prettyErrors: false, uniqueKeys: false });
  }

  read(schema: Schema): unknown {
    // YAML reserves a leading "@" but gives it no meaning, so `reviewers: @octocat` can only be text.
    const error = this.document.errors.find(
      ({ code, pos }) => code !== "BAD_SCALAR_START" || this.text[pos[0]] !== "@",
    );
    if (error) {
      const cause = error.message.split("\n")[0];
      const problem = SYNTAX_FIXES[error.code] ?? `invalid YAML (${cause}); check the indentation, and ${QUOTE_IT}`;
      throw new UsageError(`${this.placeAt(error.pos[0])}: ${problem}`);
    }
    const root = this.document.contents;
    return this.value(root, schema, [], root) ?? {};
  }

  readonly locate: Locate = (path) =>
    this.places.get(JSON.stringify(path)) ?? (path.length > 0 ? this.locate(path.slice(0, -1)) : this.file);

  private value(written: unknown, schema: Schema | undefined, path: Path, marker: unknown): unknown {
    this.places.set(JSON.stringify(path), this.placeOf(marker));
    const node = this.resolve(written);
    const branches = branchesOf(schema);
    if (isMap(node)) return this.mapping(node, branches, path);
    if (isScalar(node)) return scalarValue(node, branches);
    if (!isSeq(node)) return null;
    const element = branches.find((branch) => branch instanceof z.ZodArray)?.element;
    return node.items.map((item, index) => this.value(item, element, [...path, index], item));
  }

  private mapping(node: YAMLMap, branches: Schema[], path: Path): unknown {
    const objects = branches.filter((branch) => branch instanceof z.ZodObject);
    const shape: Record<string, Schema> = Object.assign({}, ...objects.map((object) => object.shape));
    const record = branches.find((branch) => branch instanceof z.ZodRecord);
    const entries = new Map<string, unknown>();
    for (const source of this.mergedInto(node)) {
      const seen = new Map<string, string>();
      for (const { key, value } of source.items) {
        const written = this.keyText(key);
        if (written === "<<") continue;
        const name = objects.length > 0 ? this.knownKey(key, written, shape) : this.ownName(key, written, record);
        const earlier = seen.get(name.toLowerCase());
        if (earlier !== undefined) throw this.error(key, `${quoted(written)} repeats ${quoted(earlier)}; keep one`);
        seen.set(name.toLowerCase(), written);
        entries.set(
          name,
          this.value(value, objects.length > 0 ? shape[name] : record?.valueType, [...path, name], key),
        );
      }
    }
    // A key with nothing after it, such as `limits:` above commented-out lines, counts as left out, unless the schema
    // gives that a meaning.
    const keepsEmpty = (name: string) => objects.length === 0 || isNullable(shape[name]);
    return Object.fromEntries([...entries].filter(([name, value]) => value !== null || keepsEmpty(name)));
  }

  /** The mappings that `<<` brings in, then the mapping itself: a later one wins. */
  private mergedInto(node: YAMLMap): YAMLMap[] {
    const merged = node.items.flatMap(({ key, value }) => {
      if (this.keyText(key) !== "<<") return [];
      return (isSeq(value) ? value.items.toReversed() : [value]).flatMap((item) => {
        const source = this.resolve(item);
        if (!isMap(source)) throw this.error(key, 'expected an alias of a mapping, as in "<<: *defaults"');
        return this.mergedInto(source);
      });
    });
    return [...merged, node];
  }

  private keyText(key: unknown): string {
    if (isScalar(key)) return key.source ?? String(key.value);
    throw this.error(key, `expected a plain word as the key; ${QUOTE_IT}`);
  }

  private knownKey(key: unknown, written: string, shape: Record<string, Schema>): string {
    const bare = (name: string) => name.toLowerCase().replace(/[-_]/g, "");
    const known = Object.keys(shape);
    const name = known.find((candidate) => bare(candidate) === bare(written));
    if (name) return name;
    const parent = known.find((candidate) =>
      branchesOf(shape[candidate]).some(
        (branch) => branch instanceof z.ZodObject && Object.keys(branch.shape).map(bare).includes(bare(written)),
      ),
    );
    const fix = parent ? `it belongs under "${parent}"` : suggest(written, known);
    throw this.error(key, `unknown key ${quoted(written)}; ${fix}`);
  }

  private ownName(key: unknown, written: string, record: z.ZodRecord | undefined): string {
    const error = record && z.safeParse(record.keyType, written).error;
    if (error) throw this.error(key, `${mainIssue(error.issues).message}, not ${quoted(written)}`);
    return written;
  }

  private resolve(node: unknown): unknown {
    if (++this.values > MAX_VALUES || (isAlias(node) && ++this.aliases > MAX_ALIASES)) {
      throw this.error(
        node,
        `the file expands to too many values or aliases (over ${MAX_VALUES} or ${MAX_ALIASES}); write out only what it needs`,
      );
    }
    if (isAlias(node)) {
      const target = node.resolve(this.document);
      if (!target) throw this.error(node, `${quoted(`*${node.source}`)} names no anchor; ${QUOTE_IT}`);
      return target;
    }
    // YAML would drop the "!" of `! grep TODO src`, and so turn the check into its opposite.
    if (isNode(node) && node.tag?.startsWith("!")) {
      throw this.error(node, `YAML reads a leading "!" as a tag; put quotes around the value, as in "! grep TODO src"`);
    }
    return node;
  }

  private error(node: unknown, problem: string): UsageError {
    return new UsageError(`${this.placeOf(node)}: ${problem}`);
  }

  private placeOf(node: unknown): string {
    return isNode(node) && node.range ? this.placeAt(node.range[0]) : this.file;
  }

  private placeAt(offset: number): string {
    return `${this.file}:${this.lines.linePos(offset).line}`;
  }
}

/** Reads a scalar as the type that the schema wants, so `version: 2.10` keeps its zero and `required: no` is false. */
function scalarValue({ value, source }: Scalar, branches: Schema[]): unknown {
  const wants = (type: string) => branches.some((branch) => branch._zod.def.type === type);
  if (typeof value === "number" && wants("string") && !wants("number")) return source;
  // Match an enum in any letter case. `false` and `no` mean "off", as in `sandbox: false`.
  const choices = branches.flatMap((branch) => (branch instanceof z.ZodEnum ? branch.options : []));
  const word = String(value).toLowerCase();
  const chosen = choices.find((choice) => choice === word.replace(/^(false|no)$/, "off"));
  if (chosen) return chosen;
  if (typeof value !== "string" || wants("string")) return value;
  if (wants("boolean") && /^(true|yes|on)$/i.test(value)) return true;
  if (wants("boolean") && /^(false|no|off)$/i.test(value)) return false;
  return wants("number") && /^(\d+(\.\d+)?|\d{1,3}(_\d{3})+)$/.test(value) ? Number(value.replaceAll("_", "")) : value;
}
