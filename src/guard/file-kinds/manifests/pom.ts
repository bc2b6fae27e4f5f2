import { SaxesParser } from "saxes";

interface Element {
  name: string;
  text: string;
  start: number;
}

const SECTIONS = ["build", "profiles", "modules", "reporting", "repositories", "pluginRepositories", "packaging"];
/** Plugins take their parameters from properties, so any property but a version may switch one off. */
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

function putBackChildren(reference: string, current: string, isJudges: (name: string) => boolean): string {
  const textsOf = (xml: string) => childrenOf(xml).children.flatMap(({ name, text }) => (isJudges(name) ? [text] : []));
  const [before, now] = [textsOf(reference), textsOf(current)];
  const essence = (texts: string[]) =>
    texts.map((text) => text.replace(/<!--(?:(?!--).)*-->|<version>[^<]*<\/version>|\s+/gs, "")).sort();
  if (essence(before).join() === essence(now).join()) return current;
  let [rest, from] = ["", 0];
  for (const { name, start, text } of childrenOf(current).children) {
    if (!isJudges(name)) continue;
    rest += current.slice(from, start);
    from = start + text.length;
  }
  rest += current.slice(from);
  const { end } = childrenOf(rest);
  return `${rest.slice(0, end)}${before.join("\n")}\n${rest.slice(end)}`;
}

export function restorePom(referenceText: string, currentText: string): string {
  const reference = referenceText || "<project></project>";
  const restored = putBackChildren(reference, currentText, (name) => SECTIONS.includes(name));
  const propertiesOf = (xml: string) => childrenOf(xml).children.find(({ name }) => name === "properties")?.text;
  const [before = "<properties></properties>", now] = [propertiesOf(reference), propertiesOf(restored)];
  if (!now || now.endsWith("/>")) return putBackChildren(reference, restored, (name) => name === "properties");
  return restored.replaceAll(now, () => putBackChildren(before, now, (name) => !ORDINARY_PROPERTY.test(name)));
}
