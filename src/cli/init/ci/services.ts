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
    const service = orUnknown(() => filledIn(job.container?.image ? withUsualPort(written) : written, scope));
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
    const reach = Object.keys(services).length > 0 ? ", and see that the checks reach its services at localhost" : "";
    const which = image instanceof Unknown ? "a container" : `the container ${image}`;
    if (image)
      notes.push(`it runs in ${which}, and the loop does not. Add steps that install the image's tools${reach}`);
  }
  return { services, context, notes };
}

const USUAL_PORTS: [image: RegExp, port: number][] = [
  [/postgres|postgis|pgvector|timescale/, 5432],
  [/mysql|mariadb/, 3306],
  [/redis|valkey/, 6379],
  [/mongo/, 27017],
  [/rabbitmq/, 5672],
  [/memcached/, 11211],
  [/(elastic|open)search/, 9200],
];

/** A job in a container needs no published port, but a loop does. */
function withUsualPort(service: Service): Service {
  const port = USUAL_PORTS.find(([image]) => image.test(service.image))?.[1];
  return service.ports.length === 0 && port ? { ...service, ports: [String(port)] } : service;
}

/** A job in a container reaches a service by its name, and a loop reaches it at localhost. */
export function withLocalHosts(env: Record<string, string>, { container, services }: Job): Record<string, string> {
  if (!container?.image) return env;
  const local = (host: string) => (Object.hasOwn(services, host) ? "localhost" : host);
  const inUrl = (url: string) => url.replace(/(?<=:\/\/(?:[^@/]*@)?)[\w-]+(?=(:\d+)?(\/|$))/, local);
  return Object.fromEntries(
    Object.entries(env).map(([name, value]) => [name, /HOST|SERVER/i.test(name) ? local(inUrl(value)) : inUrl(value)]),
  );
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
