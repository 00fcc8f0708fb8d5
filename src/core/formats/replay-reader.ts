import { fromBase64Url } from './base64url.js';
import { unescapeLink, unwrap } from './pasted-text.js';
import { checksum, CHECKSUM_LENGTH, GAME_MARK, GAME_VERSION, MAX_TIME } from './replay-text.js';
import type { Replay, ReplayHeader } from './replay-text.js';
import { fields, isUnset, numberFrom, refuse, requireLength, wholeNumber } from './values.js';

const MAX_CHARACTERS = 4_000_000;
/** The largest header that a game writes is half of this. */
const MAX_HEADER_BYTES = 10_000;
const LINE_FEED = 10;

const readHeader = fields<ReplayHeader>({
  options: (options) => options,
  revision: wholeNumber(1, 999),
  time: (time) => (Number(time) > MAX_TIME ? refuse('past the limit of 100 hours') : wholeNumber(0, MAX_TIME)(time)),
  carry: numberFrom(0, 1),
  stopped: Boolean,
  assisted: Boolean,
});

/** Finds the replay in pasted text or a link, checks it, and gives its version and its base64url body. */
export function findBody(pasted: unknown, mark: string, latestVersion: number): [version: number, body: string] {
  if (typeof pasted !== 'string' || isUnset(pasted)) refuse('there is no text');
  // Line breaks and escapes do not count towards the limit, but there is no need to scan any amount of them.
  if (pasted.length > 2 * MAX_CHARACTERS) requireLength(pasted, MAX_CHARACTERS);
  // A submitted form turns each space into a plus.
  const text = requireLength(unwrap(pasted).replaceAll('+', ''), MAX_CHARACTERS);

  const [whole, version, length, rest] =
    new RegExp(`${mark}(\\d{1,9})-(\\d*)-?([\\w-]*)`).exec(text) ??
    refuse(`it is not a replay, which begins with "${mark}${latestVersion}-"`);
  if (Number(version) > latestVersion) refuse(`it has format version ${version}, which needs a later release`);
  if (rest.length < Number(length) + CHECKSUM_LENGTH) refuse('it is cut short');
  // Unwrapping has joined any words that follow to the replay, so its length says where it ends.
  const sum = checksum(whole.slice(0, whole.length - rest.length + Number(length)));
  const hasAddition = new RegExp(`${sum}[a-zA-Z\\d]`).test(unescapeLink(pasted));
  const isIntact = Number(version) > 0 && rest.startsWith(sum, +length) && !hasAddition;
  return isIntact ? [+version, rest.slice(0, +length)] : refuse('it has been altered, and its checksum does not match');
}

export function readReplayText(
  pasted: unknown,
  mark: string = GAME_MARK,
  latestVersion: number = GAME_VERSION,
): Replay {
  const [version, body] = findBody(pasted, mark, latestVersion);
  let json: unknown;
  let inputs: Uint8Array;
  try {
    const bytes = fromBase64Url(body);
    const headerSize = bytes.indexOf(LINE_FEED) + 1;
    if (headerSize <= MAX_HEADER_BYTES) json = JSON.parse(new TextDecoder().decode(bytes.subarray(0, headerSize)));
    inputs = bytes.subarray(headerSize);
  } catch {
    refuse('its header is malformed');
  }
  if (json === undefined) refuse('its header is longer than the limit of 10,000 bytes');
  const { options, revision, time, carry = 0, stopped = false, assisted = false } = readHeader(json);
  if (!options || !revision || time === undefined) refuse('its header is incomplete');
  return { version, options, revision, time, carry, stopped, assisted, inputs };
}
