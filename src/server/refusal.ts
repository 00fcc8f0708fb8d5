/** Each cause for which the server refuses a request, with its HTTP status. Clients translate by these names. */
export const REFUSAL_STATUSES = {
  'bad-request': 400,
  'bad-name': 400,
  'sign-in': 401,
  admin: 401,
  origin: 403,
  'barred-name': 403,
  'barred-player': 403,
  'not-found': 404,
  'no-contest': 404,
  'seed-used': 409,
  'seed-unknown': 409,
  removed: 410,
  'too-large': 413,
  unfinished: 422,
  assisted: 422,
  'too-fast': 422,
  'bad-replay': 422,
  'too-many': 429,
} as const;

export type RefusalCode = keyof typeof REFUSAL_STATUSES;

/** A fault in a request. Its message is meant for the player. */
export class Refusal extends Error {
  readonly code: RefusalCode;

  constructor(code: RefusalCode, message: string) {
    super(message);
    this.code = code;
  }
}

/** Something that the server depends on has failed, so the same request may work later. */
export class Unavailable extends Error {
  constructor(what: string, cause: unknown) {
    super(`${what} is unavailable`, { cause });
  }
}
