/** An error answer that GitHub itself would give. */
export class Refusal extends Error {
  readonly status: number;
  readonly errors: object[] | undefined;

  constructor(status: number, message: string, errors?: object[]) {
    super(message);
    this.status = status;
    this.errors = errors;
  }
}

export function found<T>(thing: T | undefined): T {
  if (thing === undefined) throw new Refusal(404, "Not Found");
  return thing;
}

export function invalid(resource: string, message: string): Refusal {
  return new Refusal(422, "Validation Failed", [{ resource, code: "custom", message }]);
}

export function limitLength(resource: string, field: string, text: string | null | undefined, most: number): void {
  if (text && [...text].length > most) throw invalid(resource, `${field} is too long (maximum is ${most} characters)`);
}
