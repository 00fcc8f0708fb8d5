// The format is described in docs/reference/replay-format.md.
import { hashText } from '../engine/random.js';
import { toBase64Url } from './base64url.js';
import { toJson } from './values.js';

export const GAME_MARK = 'TGR';
/** The format that games are written in. All earlier ones are still read. */
export const GAME_VERSION = 2;
export const MAX_TIME = 100 * 60 * 60 * 1000;
/** With the largest header, a log this long still keeps the text under the reader's limit. */
export const MAX_INPUT_BYTES = 2_990_000;
export const CHECKSUM_LENGTH = 8;

export interface ReplayHeader {
  readonly options: unknown;
  /** The revision of the rule set. */
  readonly revision: number;
  /** Game time at the end, in whole milliseconds. */
  readonly time: number;
  /** The fraction of a millisecond that `advance` has carried over. */
  readonly carry: number;
  readonly stopped: boolean;
  readonly assisted: boolean;
}

export interface Replay extends ReplayHeader {
  /** The version of the format. */
  readonly version: number;
  readonly inputs: readonly number[] | Uint8Array;
}

export function checksum(text: string): string {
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
