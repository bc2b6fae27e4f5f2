// `go test -json` wraps each line of -v in an event.

export const JSON_EVENT = /\{"(?:Time|ImportPath)":"[^"]*","Action":"(?:build-)?output"/;
export const IS_JSON_EVENT = new RegExp(`^${JSON_EVENT.source}`);

interface Event {
  /** The package. It is absent for the compiler's output. */
  path?: string;
  test?: string;
  text: string;
}

export function eventIn(json: string): Event {
  try {
    const { Package, Test, Output } = JSON.parse(json);
    return { path: Package && String(Package), test: Test && String(Test), text: String(Output).replace(/\n$/, "") };
  } catch {
    // The line was too long, and has been cut.
    return { text: "" };
  }
}
