import { readFileSync } from "node:fs";
import type { ValidateFunction } from "ajv";
import { Ajv2020 } from "ajv/dist/2020.js";
import formats from "ajv-formats";

export type Json = any;

const PLACEHOLDERS: Record<string, string> = {
  uri: "https://unmodelled.invalid/",
  "uri-template": "https://unmodelled.invalid/",
  "date-time": "2020-01-01T00:00:00Z",
  email: "nobody@unmodelled.invalid",
};

/** One of the files that scripts/extract-schemas.ts writes. Validators are compiled on first use. */
class PublishedSchemas {
  readonly document: Json;
  private readonly validators = new Map<Json, ValidateFunction>();
  private readonly ajv = new Ajv2020({
    strict: false,
    allErrors: true,
    validateSchema: false,
    inlineRefs: false,
    code: { optimize: false },
    formats: { "repo.nwo": true },
  });

  constructor(file: string) {
    this.document = JSON.parse(readFileSync(new URL(`./schemas/${file}`, import.meta.url), "utf8"));
    formats.default(this.ajv);
    for (const [name, schema] of Object.entries<Json>(this.document.definitions)) this.ajv.addSchema(schema, name);
  }

  /** Says how `value` breaks `schema`, if it does. */
  violation(schema: Json, value: unknown): string | undefined {
    const validate = this.validators.get(schema) ?? this.ajv.compile(schema);
    this.validators.set(schema, validate);
    return validate(value) ? undefined : this.ajv.errorsText(validate.errors?.slice(0, 6), { dataVar: "body" });
  }

  /** Adds the required fields that `value` lacks and drops those that GitHub does not send. Corrects no value. */
  complete(unresolved: Json, value: Json): Json {
    if (value === null) return null;
    const schema = this.flatten(unresolved);
    const branches: Json[] | undefined = (schema.oneOf ?? schema.anyOf)?.map((branch: Json) => this.flatten(branch));
    if (branches && !schema.properties) {
      if (value === undefined && branches.some((branch) => branch.type === "null")) return null;
      return this.complete(branches.find((branch) => fits(branch, value)) ?? branches[0], value);
    }
    if (value === undefined) {
      const blank = blankOf(schema);
      return typeof blank === "object" ? this.complete(schema, blank) : blank;
    }
    if (Array.isArray(value)) return value.map((item) => this.complete(schema.items ?? {}, item));
    if (typeof value !== "object" || Object.keys(schema.properties ?? {}).length === 0) return value;
    const result = schema.additionalProperties ? { ...value } : {};
    for (const key of new Set<string>([...Object.keys(schema.properties), ...(schema.required ?? [])])) {
      if (value[key] === undefined && !schema.required?.includes(key)) continue;
      result[key] = this.complete(schema.properties[key] ?? {}, value[key]);
    }
    return result;
  }

  private flatten(schema: Json): Json {
    if (schema.$ref) return this.flatten(this.document.definitions[schema.$ref]);
    if (!schema.allOf) return schema;
    const { allOf, ...own } = schema;
    return allOf.map((part: Json) => this.flatten(part)).reduce(intersect, own);
  }
}

const typesOf = (schema: Json): string[] => [schema.type ?? []].flat();

function intersect(left: Json, right: Json): Json {
  const properties = { ...left.properties };
  for (const [key, schema] of Object.entries(right.properties ?? {})) {
    properties[key] = key in properties ? { allOf: [properties[key], schema] } : schema;
  }
  const both = { ...right, ...left };
  if (left.type && right.type) both.type = typesOf(left).filter((type) => typesOf(right).includes(type));
  if (left.properties || right.properties) both.properties = properties;
  return { ...both, required: [...(left.required ?? []), ...(right.required ?? [])] };
}

function fits(schema: Json, value: Json): boolean {
  if (value === undefined) return true;
  const type = Array.isArray(value) ? "array" : typeof value === "number" ? "integer" : typeof value;
  if (schema.type && !typesOf(schema).includes(type)) return false;
  const tags = schema.properties?.type?.enum;
  return !tags || tags.includes(value.type);
}

function blankOf(schema: Json): Json {
  const types = typesOf(schema);
  if (types.includes("null") && (!schema.enum || schema.enum.includes(null))) return null;
  if (schema.enum) return schema.enum[0];
  if (types.includes("string")) return PLACEHOLDERS[schema.format] ?? "";
  if (types.includes("integer") || types.includes("number")) return 0;
  if (types.includes("boolean")) return false;
  return types.includes("array") ? [] : {};
}

export const restSchemas = new PublishedSchemas("rest.json");
export const webhookSchemas = new PublishedSchemas("webhooks.json");
