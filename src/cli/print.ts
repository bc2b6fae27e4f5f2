export interface GlobalFlags {
  directory?: string;
  json?: boolean;
  verbose?: boolean;
}

export function print({ json }: GlobalFlags, data: object, text: string): void {
  process.stdout.write(`${json ? JSON.stringify(data) : text}\n`);
}
