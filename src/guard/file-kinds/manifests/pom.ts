import { SaxesParser } from "saxes";

interface Element {
  name: string;
  text: string;
  start: number;
}

const SECTIONS = ["build", "profiles", "modules", "reporting", "repositories", "pluginRepositories", "packaging"];
/** The properties that the agent may change. Any other could switch off a Maven plugin, such as the test runner. */
const ORDINARY_PROPERTY = /version$|^revision$|^project\.build\./i;

/** The children of the outermost element, and where its closing tag starts. */
function childrenOf(xml: string): { children: Element[]; end: number } {
  const parser = new SaxesParser();
  const children: Element[] = [];
  const starts: number[] = [];
  let end = 0;
  parser.on("opentag", () => starts.push(xml.lastIndexOf("<", parser.position - 1)));
  parser.on("closetag", ({ name }) => {
    const start = starts.pop() ?? 0;
    if (starts.length === 1) children.push({ name, start, text: xml.slice(start, parser.position) });
    end = xml.lastIndexOf("<", parser.position - 1);
  });
  parser.write(xml).close();
  return { children, end };
}

function restoreChildren(reference: string, current: string, decidesVerdict: (name: string) => boolean): string {
  const textsOf = (xml: string) =>
    childrenOf(xml).children.flatMap(({ name, text }) => (decidesVerdict(name) ? [text] : []));
  const [before, now] = [textsOf(reference), textsOf(current)];
  const normalized = (texts: string[]) =>
    texts.map((text) => text.replace(/<!--(?:(?!--).)*-->|<version>[^<]*<\/version>|\s+/gs, "")).sort();
  if (normalized(before).join() === normalized(now).join()) return current;
  let [rest, from] = ["", 0];
  for (const { name, start, text } of childrenOf(current).children) {
    if (!decidesVerdict(name)) continue;
    rest += current.slice(from, start);
    from = start + text.length;
  }
  rest += current.slice(from);
  const { end } = childrenOf(rest);
  return `${rest.slice(0, end)}${before.join("\n")}\n${rest.slice(end)}`;
}

export function restorePom(referenceText: string, currentText: string): string {
  const reference = referenceText || "<project></project>";
  const restored = restoreChildren(reference, currentText, (name) => SECTIONS.includes(name));
  const propertiesOf = (xml: string) => childrenOf(xml).children.find(({ name }) => name === "properties")?.text;
  const [before = "<properties></properties>", now] = [propertiesOf(reference), propertiesOf(restored)];
  if (!now || now.endsWith("/>")) return restoreChildren(reference, restored, (name) => name === "properties");
  return restored.replaceAll(now, () => restoreChildren(before, now, (name) => !ORDINARY_PROPERTY.test(name)));
}
