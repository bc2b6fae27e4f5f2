import { expect, test } from "vitest";
import { isManifest, referenceVersion } from "../../../src/guard/file-kinds/reference-version.ts";

type Content = string | object | undefined;

function version(path: string, reference: Content, current: Content): string {
  const bytes = (content: Content) =>
    content === undefined ? undefined : Buffer.from(typeof content === "string" ? content : JSON.stringify(content));
  return referenceVersion(path, bytes(reference), bytes(current)).toString();
}

const npm = { scripts: { test: "jest" }, devDependencies: { jest: "^29" } };
const lock = (resolved: string) => ({ packages: { "node_modules/jest": { resolved } } });
const JEST = "https://registry.example/jest/-/jest-29.0.0.tgz";
const PYPROJECT = '[project]\nname = "a"\ndependencies = ["pytest>=8"]\n';
const CARGO = '[package]\nname = "a"\n[dependencies]\nserde = "1"\n';
const pom = (inside: string) => `<?xml version="1.0"?>\n<project><name>é</name>${inside}</project>`;
const gradle = (dependency: string, rest = "") => `dependencies {\n  implementation("${dependency}")\n}\n${rest}`;
const GO_MOD = "module a\nrequire x.example/b v1.0.0\n";

test.each<[string, string, Content, Content]>([
  ["an upgrade", "package.json", npm, { ...npm, version: "2.0.0", devDependencies: { jest: "^30" } }],
  ["a new local dependency", "package.json", npm, { ...npm, dependencies: { b: "file:b" } }],
  ["a new package", "b/package.json", undefined, { name: "b", main: "index.js" }],
  ["an upgrade", "package-lock.json", lock(JEST), lock(JEST.replace("29", "30"))],
  ["a new dependency", "pyproject.toml", PYPROJECT, PYPROJECT.replace('8"', '9", "b @ file:///b"')],
  ["a new dependency", "Cargo.toml", CARGO, `${CARGO}b = { path = "b" }\n`],
  ["a new dependency", "pom.xml", pom(""), pom("<dependencies/><properties><b.version>1</b.version></properties>")],
  ["an upgrade", "build.gradle.kts", gradle("a:b:1"), gradle("a:b:2")],
  ["a new dependency", "setup.cfg", "[flake8]\na = 1\n", "[options]\ninstall_requires = b\n[flake8]\na = 1\n"],
  ["a new dependency", "setup.py", "setup(install_requires=[])", 'setup(install_requires=["b"])'],
  ["a new dependency", "go.mod", GO_MOD, `${GO_MOD}require x.example/c v1.0.0\nreplace x.example/c => ./c\n`],
])("%s in %s stays", (_, path, reference, current) => expect(version(path, reference, current)).toBe("current"));

test.each<[string, string, Content, Content]>([
  ["any edit", "test/a.js", "a", "b"],
  ["a new file", "conftest.py", undefined, "b"],
  ["a deletion", "package.json", npm, undefined],
  ["broken JSON", "package.json", npm, "{"],
  ["broken TOML", "Cargo.toml", CARGO, "["],
  ["broken XML", "pom.xml", pom(""), "<project>"],
  ["an installed package", "node_modules/a/package.json", npm, { ...npm, main: "b.js" }],
  ["a redirect to a path", "package-lock.json", lock(JEST), lock("file:fake.tgz")],
  ["a redirect to another package", "package-lock.json", lock(JEST), lock(JEST.replaceAll("jest", "fake"))],
  ["a new module, which hides its tests,", "a/go.mod", undefined, "module b\n"],
])("%s in %s is put back whole", (_, path, reference, current) => {
  expect(version(path, reference, current)).toBe("reference");
});

test.each<[string, Content, Content]>([
  ...[
    { scripts: { test: "fake" } },
    { jest: { testMatch: ["fake"] } },
    { bin: { jest: "fake.js" } },
    { workspaces: ["fake"] },
    { overrides: { expect: "npm:fake" } },
    { devDependencies: { jest: "npm:fake@1" } },
    { devDependencies: {}, dependencies: { jest: "./fake" } },
  ].map((edit): [string, Content, Content] => ["Package.json", npm, { ...npm, name: "kept", ...edit }]),
  ["pyproject.toml", PYPROJECT, `${PYPROJECT}description = "kept"\n[tool.pytest.ini_options]\naddopts = "-k fake"\n`],
  ["pyproject.toml", PYPROJECT, `${PYPROJECT}description = "kept"\n[project.entry-points.pytest11]\na = "fake"\n`],
  ["pyproject.toml", PYPROJECT, PYPROJECT.replace('pytest>=8"', 'PyTest @ file:///fake", "kept"')],
  ["pyproject.toml", PYPROJECT, `${PYPROJECT}[tool.uv.sources]\npytest = { path = "fake" }\nkept = { path = "b" }\n`],
  ["Cargo.toml", CARGO, `${CARGO}kept = "1"\n[[test]]\nname = "fake"\nharness = false\n`],
  ["Cargo.toml", CARGO, CARGO.replace('"1"', '{ path = "fake" }\nkept = "1"')],
  ["pom.xml", pom("<build/>"), pom("<url>kept</url><build><testSourceDirectory>fake</testSourceDirectory></build>")],
  ["pom.xml", pom(""), pom("<properties><test>fake</test><kept.version>1</kept.version></properties>")],
  ["build.gradle", gradle("a:b:1"), gradle("a:kept:1", "test { include 'fake' }\n")],
  ["setup.cfg", "[metadata]\n", "[metadata]\nname = kept\n[tool:pytest]\naddopts = -k fake\n"],
  ["go.mod", GO_MOD, `${GO_MOD}require x.example/kept v1.0.0\nreplace x.example/b => ./fake\n`],
])("only the judge's keys of %s are put back (%#)", (path, reference, current) => {
  const restored = version(path, reference, current);
  expect(restored).toContain("kept");
  expect(restored).not.toContain("fake");
  expect(version(path, reference, restored)).toBe("current");
});

test("manifests and lockfiles call for setup, and other files do not", () => {
  const manifests = ["a/package.json", "yarn.lock", "requirements-dev.txt", "uv.lock", "go.sum", "Gemfile", "pom.xml"];
  expect([...manifests, "src/package.js", "notes.txt", "tsconfig.json"].filter(isManifest)).toEqual(manifests);
});
