// A second writer and reader of replays. It follows docs/reference/replay-format.md, and shares no code with the product.

export const HUNDRED_HOURS = 360_000_000;

export function seal(body, version = 1, mark = 'TGR') {
  const text = `${mark}${version}-${body.length}-${body}`;
  let hash = 2166136261;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 16777619);
  return text + (hash >>> 0).toString(16).padStart(8, '0');
}

export function pack(bytes, mark = 'TGR', version = 1) {
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return seal(base64.replace(/=+$/, '').replaceAll('+', '-').replaceAll('/', '_'), version, mark);
}

export function unpack(replay) {
  const [, body] = /^TG[RM]\d-\d+-(.*).{8}$/.exec(replay);
  return [...atob(body.replaceAll('-', '+').replaceAll('_', '/'))].map((character) => character.charCodeAt(0));
}

function varint(number) {
  return number < 128 ? [number] : [128 + (number % 128), ...varint(Math.floor(number / 128))];
}

/** `inputs` are `[delay, code]` pairs. */
export function contentOf(header, inputs = []) {
  const json = JSON.stringify({ options: { seed: 'test' }, revision: 1, time: 0, ...header });
  return [...new TextEncoder().encode(`${json}\n`), ...inputs.flatMap(([delay, code]) => varint(delay * 16 + code))];
}

export const writeReplay = (header, inputs, version) => pack(contentOf(header, inputs), 'TGR', version);
