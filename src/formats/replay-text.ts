// The format is described in docs/replays.md.
import { hashText } from '../engine/random.js';
import { fromBase64Url, toBase64Url } from './base64url.js';
import { unescapeLink, unwrap } from './pasted-text.js';
import { fields, isUnset, numberFrom, refuse, toJson, wholeNumber } from './values.js';

const GAME_MARK = 'TGR';
const LATEST_VERSION = 2;
const MAX_CHARACTERS = 4_000_000;
export const MAX_TIME = 100 * 60 * 60 * 1000;
/** With the largest header, a log this long still keeps the text under `MAX_CHARACTERS`. */
export const MAX_INPUT_BYTES = 2_990_000;
const CHECKSUM_LENGTH = 8;
const LINE_FEED = 10;

interface ReplayHeader {
  readonly options: unknown;
  /** The rule set's. */
  readonly revision: number;
  /** Game time at the end, in whole milliseconds. */
  readonly time: number;
  /** The fraction of a millisecond that `advance` has carried over. */
  readonly carry: number;
  readonly stopped: boolean;
  readonly assisted: boolean;
}

export interface Replay extends ReplayHeader {
  /** Of the format. */
  readonly version: number;
  readonly inputs: readonly number[] | Uint8Array;
}

const readHeader = fields<ReplayHeader>({
  options: (options) => options,
  revision: wholeNumber(1, 999),
  time: (time) => (Number(time) > MAX_TIME ? refuse('past the limit of 100 hours') : wholeNumber(0, MAX_TIME)(time)),
  carry: numberFrom(0, 1),
  stopped: Boolean,
  assisted: Boolean,
});

function checksum(text: string): string {
  return hashText(text).toString(16).padStart(CHECKSUM_LENGTH, '0');
}

export function writeReplayText({ version, inputs, ...header }: Replay, mark: string = GAME_MARK): string {
  const head = new TextEncoder().encode(`${toJson(header)}\n`);
  const bytes = new Uint8Array(head.length + inputs.length);
  bytes.set(head);
  bytes.set(inputs, head.length);
  const body = toBase64Url(bytes);
  const text = `${mark}${version}-${body.length}-${body}`;
  return text + checksum(text);
}

/** Finds the replay in pasted text or a link, checks it, and gives its version and its base64url body. */
function findBody(pasted: unknown, mark: string, latestVersion: number): [version: number, body: string] {
  if (typeof pasted !== 'string' || isUnset(pasted)) refuse('there is no text');
  const tooLong = 'it is longer than the limit of 4,000,000 characters';
  // Line breaks and escapes do not count towards the limit, but there is no need to scan any amount of them.
  if (pasted.length > 2 * MAX_CHARACTERS) refuse(tooLong);
  // A form writes each space as a plus.
  const text = unwrap(pasted).replaceAll('+', '');
  if (text.length > MAX_CHARACTERS) refuse(tooLong);

  const [whole, version, length, rest] =
    new RegExp(`${mark}(\\d{1,9})-(\\d*)-?([\\w-]*)`).exec(text) ??
    refuse(`it is not a replay, which begins with "${mark}1-"`);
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
  latestVersion: number = LATEST_VERSION,
): Replay {
  const [version, body] = findBody(pasted, mark, latestVersion);
  let json: unknown;
  let inputs: Uint8Array;
  try {
    const bytes = fromBase64Url(body);
    const headerSize = bytes.indexOf(LINE_FEED) + 1;
    json = JSON.parse(new TextDecoder().decode(bytes.subarray(0, headerSize)));
    inputs = bytes.subarray(headerSize);
  } catch {
    refuse('its header is malformed');
  }
  const { options, revision, time, carry = 0, stopped = false, assisted = false } = readHeader(json);
  if (!options || !revision || time === undefined) refuse('its header is incomplete');
  return { version, options, revision, time, carry, stopped, assisted, inputs };
}
