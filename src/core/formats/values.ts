// Readers for values as people type them. Each gives the clean value, or throws an error that says what is allowed.

export type Reader<T> = (value: unknown) => T;

const QUOTED_LENGTH = 40;
const MAX_JSON_LENGTH = 100_000;

/** An empty value means "not set". */
export function isUnset(value: unknown): boolean {
  return value === undefined || value === null || (typeof value === 'string' && value.trim() === '');
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && !!value && !Array.isArray(value);
}

/** A value for a message, cut short if it is long. */
export function quote(value: unknown): string {
  if (typeof value === 'string') {
    return JSON.stringify(value.length > QUOTED_LENGTH ? `${value.slice(0, QUOTED_LENGTH)}…` : value);
  }
  return Object(value) === value ? `(${Array.isArray(value) ? 'array' : typeof value})` : String(value);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function refuse(reason: string): never {
  throw new RangeError(reason);
}

/** Runs `work`. If that throws, the error says which `subject` is at fault, as in "Bad replay: it is cut short." */
export function blame<T>(subject: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    refuse(`Bad ${subject}: ${messageOf(error).replace(/\.?$/, '.')}`);
  }
}

/** Call it before parsing any text. The default limit is for a name, a number or a sentence. Other values pass. */
export function requireLength<T>(value: T, limit: number = 1000): T {
  const isLong = typeof value === 'string' && value.length > limit;
  return isLong ? refuse(`it is longer than the limit of ${limit.toLocaleString('en')} characters`) : value;
}

export function readBoolean(value: unknown): boolean {
  return typeof value === 'boolean' ? value : refuse('expected true or false');
}

export function readText(value: unknown): string {
  return typeof value === 'string' || Number.isFinite(value) ? String(value).trim() : refuse('expected text');
}

/** For a name, an address or a sentence. */
export function readShortText(value: unknown): string {
  return readText(requireLength(value));
}

export function keyword<T extends string>(allowed: readonly T[]): Reader<T> {
  return (value) => {
    const word = typeof value === 'string' && requireLength(value).trim().toLowerCase();
    return allowed.find((name) => name.toLowerCase() === word) ?? refuse(`expected one of ${allowed.join(', ')}`);
  };
}

function toNumber(value: unknown): number {
  return typeof value === 'number' || (typeof value === 'string' && !isUnset(value))
    ? Number(requireLength(value))
    : NaN;
}

export function wholeNumber(min: number, max: number): Reader<number> {
  return (value) => {
    const number = toNumber(value);
    const isAllowed = Number.isInteger(number) && number >= min && number <= max;
    return isAllowed ? number : refuse(`expected a whole number from ${min} to ${max}`);
  };
}

export function numberFrom(min: number, max: number = Infinity): Reader<number> {
  return (value) => {
    const number = toNumber(value);
    const range = max === Infinity ? `of ${min} or more` : `from ${min} to ${max}`;
    return number >= min && number <= max ? number : refuse(`expected a number ${range}`);
  };
}

/** Reads an object in which any of the fields may be set, and no others. */
export function fields<T>(readers: { readonly [Name in keyof T]: Reader<T[Name]> }): Reader<Partial<T>> {
  return (value) => {
    const names = Object.keys(readers);
    if (!isRecord(value)) refuse('expected an object');
    const result: Partial<T> = {};
    for (const [name, field] of Object.entries(value)) {
      if (!names.includes(name)) refuse(`${quote(name)} is not one of ${names.join(', ')}`);
      try {
        if (field !== undefined) result[name as keyof T] = readers[name as keyof T](field);
      } catch (error) {
        refuse(`${name} is ${quote(field)}, ${messageOf(error)}`);
      }
    }
    return result;
  };
}

/** JSON has no Infinity, which is a valid soft-drop factor. It is written as text, which `numberFrom` reads back. */
export function toJson(data: unknown): string {
  return JSON.stringify(data, (_, value: unknown) => (value === Infinity ? 'Infinity' : value));
}

/** A value that cannot be used. */
export interface Fault {
  readonly name: string;
  readonly value: unknown;
  /** What is wrong, or what is allowed. */
  readonly reason: string;
  /** No game may begin, because the default would make it a different game. */
  readonly isFatal?: boolean;
}

export function describeFault({ name, value, reason }: Fault): string {
  return isUnset(value) ? `Missing ${name}: ${reason}.` : `Bad ${name} ${quote(value)}: ${reason}.`;
}

/** Takes an object of messages, or its JSON. */
export function readObject(value: unknown): Record<string, unknown> {
  let object = requireLength(value, MAX_JSON_LENGTH);
  try {
    // Editors curl quotes. Where straight ones are left, the curled ones are part of a text.
    if (typeof value === 'string') object = JSON.parse(value.includes('"') ? value : value.replace(/[“”„]/g, '"'));
  } catch {
    refuse('expected JSON, such as {"start": "Go"}');
  }
  if (!isRecord(object)) refuse('expected an object');
  // Messages are filled into each other, so every placeholder multiplies their length.
  for (const text of Object.values(object)) {
    if (requireLength(String(text)).split('{').length > 11) refuse('expected at most 10 placeholders');
  }
  return object;
}
