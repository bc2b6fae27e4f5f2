import { isDeepStrictEqual } from "node:util";
import { parse, stringify } from "smol-toml";
import { isTable, keysOf, restoreKey, type Table, tableAt, undoRedirects } from "./tables.ts";

/** We assume that every other table under [tool] configures a test runner or a linter. */
const PACKAGING_TOOLS = /^(poetry|setuptools(_scm)?|uv|pdm|hatch|flit|maturin)$/;
const PYPROJECT_KEYS = [
  ...["build-system.build-backend", "build-system.backend-path", "project.scripts", "project.entry-points.pytest11"],
  ...["tool.poetry.scripts", "tool.poetry.plugins.pytest11", "tool.poetry.source", "tool.poetry.build"],
  ...["tool.pdm.scripts", "tool.pdm.source", "tool.pdm.resolution", "tool.hatch.envs", "tool.hatch.build.hooks"],
  ...["tool.uv.override-dependencies", "tool.uv.workspace", "tool.uv.index", "tool.uv.index-url", "tool.uv.find-links"],
  ...["tool.setuptools.cmdclass", "tool.setuptools.dynamic.entry-points"],
];
const CARGO_KEYS = [
  ...["test", "bench", "lints", "profile", "patch", "replace", "features.default"],
  ...["lib.test", "lib.doctest", "lib.harness", "package.autotests", "package.autobenches", "package.build"],
  ...["workspace.members", "workspace.default-members", "workspace.exclude", "workspace.lints"],
];

function restoreWith(referenceText: string, currentText: string, edit: (reference: Table, current: Table) => void) {
  const current = parse(currentText);
  edit(parse(referenceText), current);
  const restored = stringify(current);
  return isDeepStrictEqual(parse(restored), parse(stringify(parse(currentText)))) ? currentText : `${restored}\n`;
}

function sourceOf(spec: unknown): string {
  if (Array.isArray(spec)) return spec.map(sourceOf).join("");
  return ["path", "git", "url", "file", "package", "registry", "index", "source"]
    .map((key) => (isTable(spec) && spec[key] ? `${key}=${spec[key]}` : ""))
    .join("");
}

export function restorePyproject(referenceText: string, currentText: string): string {
  return restoreWith(referenceText, currentText, (reference, current) => {
    for (const tool of keysOf(tableAt(reference, "tool"), tableAt(current, "tool")))
      if (!PACKAGING_TOOLS.test(tool)) restoreKey(reference, current, ["tool", tool]);
    for (const key of PYPROJECT_KEYS) restoreKey(reference, current, key.split("."));
    undoRedirects(poetryGroups(reference), poetryGroups(current), sourceOf);

    const existing = requirementLists(reference).flat().map(String);
    const named = (requirement: unknown) => existing.filter((old) => nameOf(old) === nameOf(requirement));
    const urlOf = (requirement: unknown) => /^[^;@]*@\s*(\S+?)(@[\w.-]+)?(\s|$)/.exec(String(requirement))?.[1];
    for (const list of requirementLists(current))
      for (const [at, requirement] of list.entries()) {
        const before = named(requirement);
        if (before[0] && urlOf(requirement) && !before.map(urlOf).includes(urlOf(requirement))) list[at] = before[0];
      }
    for (const [name, source] of Object.entries(tableAt(current, "tool", "uv", "sources")))
      if (named(name).length > 0 && sourceOf(source) !== sourceOf(tableAt(reference, "tool", "uv", "sources")[name]))
        restoreKey(reference, current, ["tool", "uv", "sources", name]);
  });
}

function nameOf(requirement: unknown): string | undefined {
  return /[\w.-]+/.exec(String(requirement).toLowerCase())?.[0].replace(/[_.]/g, "-");
}

function requirementLists(manifest: Table): unknown[][] {
  return [
    tableAt(manifest, "project").dependencies,
    tableAt(manifest, "build-system").requires,
    tableAt(manifest, "tool", "uv")["dev-dependencies"],
    ...Object.values(tableAt(manifest, "project", "optional-dependencies")),
    ...Object.values(tableAt(manifest, "dependency-groups")),
  ].filter(Array.isArray);
}

function poetryGroups(manifest: Table): Table[] {
  const poetry = tableAt(manifest, "tool", "poetry");
  return [poetry, ...Object.values(tableAt(poetry, "group"))].flatMap(dependencyGroups);
}

function dependencyGroups(owner: unknown): Table[] {
  return ["dependencies", "dev-dependencies", "build-dependencies"].map((group) => tableAt(owner, group));
}

export function restoreCargo(referenceText: string, currentText: string): string {
  return restoreWith(referenceText, currentText, (reference, current) => {
    for (const key of CARGO_KEYS) restoreKey(reference, current, key.split("."));
    const binaries = (manifest: Table) => (Array.isArray(manifest.bin) ? manifest.bin.filter(isTable) : []);
    for (const binary of binaries(current)) {
      const before = binaries(reference).find(({ name }) => name === binary.name) ?? {};
      for (const key of ["test", "harness", "required-features"]) restoreKey(before, binary, [key]);
    }
    const groupsOf = (manifest: Table) =>
      [manifest, manifest.workspace, ...Object.values(tableAt(manifest, "target"))].flatMap(dependencyGroups);
    undoRedirects(groupsOf(reference), groupsOf(current), sourceOf);
  });
}
