import { fillIn, orUnknown, type Scope, Unknown, type Values } from "./expressions.ts";
import type { Job, Service } from "./workflow-file.ts";

/** A service container, as our workflow starts it. */
export interface ServiceSettings extends Partial<Omit<Service, "image">> {
  image: string;
}

/** The job's services, and the value of `job.services` for its expressions. */
export function readServices(job: Job, scope: Scope) {
  const services: Record<string, ServiceSettings> = {};
  const context: Values = {};
  const notes: string[] = [];
  for (const [name, written] of Object.entries(job.services)) {
    const service = orUnknown(() => filledIn(written, scope));
    if (service instanceof Unknown) notes.push(`its service ${name} is left out, because ${service.message}`);
    // GitHub does not start a service whose image is empty.
    else if (service.image) {
      services[name] = service;
      const mappings = (service.ports ?? []).map((mapping) => mapping.split("/")[0]?.split(":").reverse() ?? []);
      context[name] = { ports: Object.fromEntries(mappings) };
    }
  }
  if (job.container?.image) {
    const image = orUnknown(() => fillIn(job.container?.image ?? "", scope));
    const reach = Object.keys(services).length > 0 ? ", and reach its services at localhost and not by name" : "";
    const which = image instanceof Unknown ? "a container" : `the container ${image}`;
    if (image)
      notes.push(`it runs in ${which}, and the loop does not. Add steps that install the image's tools${reach}`);
  }
  return { services, context, notes };
}

function filledIn(
  { image, env, ports, volumes, options, command, entrypoint }: Service,
  scope: Scope,
): ServiceSettings {
  const fill = (text: string) => fillIn(text, scope).trim();
  const unlessEmpty = <T extends object>(value: T) => (Object.keys(value).length > 0 ? value : undefined);
  return {
    image: fill(image),
    env: unlessEmpty(Object.fromEntries(Object.entries(env).map(([name, value]) => [name, fill(value)]))),
    // A lone port is published on a random one, which a loop file cannot name.
    ports: unlessEmpty(ports.map((port) => fill(port).replace(/^(\d+)(\/tcp)?$/, "$1:$1"))),
    volumes: unlessEmpty(volumes.map(fill)),
    options: options && fill(options),
    command: command && fill(command),
    entrypoint: entrypoint && fill(entrypoint),
  };
}
