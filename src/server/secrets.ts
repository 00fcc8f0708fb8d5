import { createHash, timingSafeEqual } from 'node:crypto';

/** What is stored in place of a secret, so that a copy of the store lets nobody play as someone else. */
export function digestOf(secret: string): string {
  return createHash('sha256').update(secret).digest('hex');
}

/** Compares in a time that says nothing about how much of the secret is right. */
export function isSameSecret(given: string, secret: string): boolean {
  return timingSafeEqual(Buffer.from(digestOf(given)), Buffer.from(digestOf(secret)));
}
