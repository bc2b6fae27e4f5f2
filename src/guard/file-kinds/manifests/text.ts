// Manifests that are programs, or that have no nesting, are compared as text.

const linesOf = (text: string) => text.split(/\r?\n/).map((line) => line.trim());

/** Whether the texts differ only in harmless lines. In a build script, any other line could switch the tests off. */
function differOnlyIn(harmless: RegExp, reference: string, current: string): boolean {
  const rest = (text: string) => linesOf(text).filter((line) => line && !harmless.test(line));
  return rest(reference).join("\n") === rest(current).join("\n");
}

const GRADLE_HARMLESS =
  /^(\/\/.*|(version|group|description)\s*(=\s*)?["'][^"'$]*["']|\w*(api|implementation|compileOnly|runtimeOnly|annotationProcessor|kapt|ksp)[ (]+((platform|project|files)\()?(["']([^"'$]|\$\w|\$\{[\w.]+\})*["']|libs\.[\w.]+)\)*)$/i;
const GRADLE_DEPENDENCIES = /^dependencies\s*\{[^{}]*(\$\{[\w.]+\}[^{}]*)*\}/m;

export function restoreGradle(reference: string, current: string): string {
  const EMPTY = "dependencies {\n}";
  const [before = EMPTY, now = EMPTY] = [reference, current].map((text) => GRADLE_DEPENDENCIES.exec(text)?.[0]);
  if (!differOnlyIn(GRADLE_HARMLESS, before, now)) return reference;
  if (differOnlyIn(GRADLE_HARMLESS, reference.replace(before, ""), current.replace(now, ""))) return current;
  if (before === now) return reference;
  return reference.includes(before) ? reference.replace(before, () => now) : `${reference}\n${now}\n`;
}

export function restoreSetupPy(reference: string, current: string): string {
  const rest = (text: string) =>
    text
      .replace(/\b(install_requires|tests_require)\s*=\s*\[\s*(["'][^"'@\n]*["']\s*(,\s*)?)*\],?/g, "")
      .replace(/\b(version|description)\s*=\s*["'][^"'\n]*["'],?/g, "");
  return differOnlyIn(/^#/, rest(reference), rest(current)) ? current : reference;
}

export function restoreSetupCfg(reference: string, current: string): string {
  const isOrdinary = (section: string) =>
    !section.startsWith("[") ||
    (/^\[(metadata|options[\w.]*|bdist_wheel)\]/.test(section) && !/entry.points/.test(section));
  const sectionsOf = (text: string) => text.split(/^(?=\[)/m);
  const toolSections = (text: string) => sectionsOf(text).filter((section) => !isOrdinary(section));
  if (differOnlyIn(/^[#;]/, toolSections(reference).join("\n"), toolSections(current).join("\n"))) return current;
  const restored = [...sectionsOf(current).filter(isOrdinary), ...toolSections(reference)];
  return restored.map((section) => section.replace(/\n?$/, "\n")).join("");
}

export function restoreGoMod(reference: string, current: string): string {
  // `go test ./...` leaves out a folder that has a go.mod of its own.
  if (!reference) return reference;
  const [before, now] = [new Set(linesOf(reference)), new Set(linesOf(current))];
  const existing = new Set(linesOf(reference).map(moduleOf));
  const redirects = (line: string) =>
    /=>|^ignore\b/.test(line) && !before.has(line) && (existing.has(moduleOf(line)) || !line.includes("=>"));
  if (!linesOf(current).some(redirects)) return current;
  const kept = current.split("\n").filter((line) => !redirects(line.trim()));
  const lost = linesOf(reference).filter((line) => line.includes("=>") && !now.has(line));
  return [...kept, ...lost.map((line) => `replace ${line.replace(/^replace\s+/, "")}\n`)].join("\n");
}

function moduleOf(line: string): string | undefined {
  return line
    .replace(/^(require|replace)\s+/, "")
    .replaceAll('"', "")
    .split(/\s|=>/)[0];
}
