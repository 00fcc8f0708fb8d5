/** Random bytes in hexadecimal. `crypto.randomUUID` would be missing on a plain http page. */
export function randomName(bytes: number = 12): string {
  return [...crypto.getRandomValues(new Uint8Array(bytes))].map((byte) => byte.toString(16).padStart(2, '0')).join('');
}
