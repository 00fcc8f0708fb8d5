// Puts a replay into a web address, finds it there, and takes it out again.
import { unwrap } from '../../../core/formats/pasted-text.js';
import { GAME_MARK } from '../../../core/formats/replay-text.js';

const PLACEHOLDER = /\{replay\}|%7Breplay%7D/gi;
/**
 * Stands in for the replay while a `share-url` is compared with an address. No part of a URL escapes these characters.
 */
const SLOT = '~replay~';
const REPLAY_TEXT = new RegExp(`${GAME_MARK}[\\w-]*`);
/** What a sentence leaves on the end of a link. */
const PUNCTUATION = /[.,;:!)\]>'"*]{1,8}$/;

/** The path of an address, or one parameter of its query or its fragment. */
interface Field {
  readonly part: 'pathname' | 'search' | 'hash';
  readonly raw: string;
  readonly text: string;
}

export interface LinkedReplay {
  readonly replay: string;
  /** What follows the replay and a dot, to say which tag made the link. */
  readonly maker?: string;
}

/** Undoes what forms, messengers and mail programs do to a link. */
function clean(text: string): string {
  return unwrap(text).replaceAll('+', '').replace(PUNCTUATION, '');
}

/** A "?" divides parameters too, since a tracker may add its own to the very end of a link. */
function fieldsOf(url: URL): Field[] {
  return (['pathname', 'search', 'hash'] as const).flatMap((part) =>
    (part === 'pathname' ? [url[part]] : url[part].split(/[?#&]/).filter(Boolean)).map((raw) => ({
      part,
      raw,
      text: clean(raw),
    })),
  );
}

/** Servers redirect between these spellings of one page. */
function pageOf(path: string): string {
  return path.replace(/(\/index)?(\.html|\.php|\/)?$/, '');
}

function siteOf({ host }: URL): string {
  return host.replace(/^www\./, '');
}

/** The link that `shareUrl` gives for a replay. A frame without an address of its own has nothing to resolve it against. */
export function linkTo(replay: string, shareUrl: string, base: string): string {
  const link = shareUrl.replace(PLACEHOLDER, replay);
  return /^(about|data|blob):/.test(base) ? link : new URL(link, base).href;
}

/** The replay in `address`, if `shareUrl` could have led there. The address may have gained parameters, or lost its end. */
export function findReplay(address: string, shareUrl: string, base: string): LinkedReplay | undefined {
  let url: URL, pattern: URL;
  try {
    [url, pattern] = [new URL(address), new URL(linkTo(SLOT, shareUrl, base))];
  } catch {
    return;
  }
  const fields = fieldsOf(url);
  const wanted = fieldsOf(pattern);
  const slot = wanted.find(({ text }) => text.includes(SLOT));
  if (!slot || siteOf(url) !== siteOf(pattern)) return;

  const textsIn = (part: Field['part'], start: string): string[] =>
    fields.filter((field) => field.part === part && field.text.startsWith(start)).map(({ text }) => text);
  const fits = ({ part, text }: Field, index: number): boolean => {
    if (text.includes(SLOT)) return true;
    if (part === 'pathname') return pageOf(text) === pageOf(fields[0].text);
    const namesakes = textsIn(part, text.replace(/=.*/, '='));
    return namesakes.includes(text) || (index > wanted.indexOf(slot) && namesakes.length === 0);
  };
  const [before] = slot.text.split(SLOT);
  // A bare fragment or path may just as well be an anchor or another page, so it has to look like a replay.
  const [found] = textsIn(slot.part, before.endsWith('=') ? before : before + GAME_MARK);
  const value = found?.slice(before.length);
  if (!value || !wanted.every(fits)) return;
  const replay = REPLAY_TEXT.exec(value)?.[0] ?? value;
  return { replay, maker: /^\.([\w-]+)/.exec(value.split(replay)[1])?.[1] };
}

/** `address` without `replay`, and otherwise the same to the letter. It is `undefined` if the replay is not in it. */
export function withoutReplay(address: string, replay: string): string | undefined {
  const url = new URL(address);
  const wanted = REPLAY_TEXT.exec(clean(replay))?.[0] ?? `=${clean(replay)}`;
  const field = fieldsOf(url).find(({ text }) => text.includes(wanted));
  if (!field) return;
  const { part, raw, text } = field;
  const start = url[part].indexOf(raw);
  const [before, after] = [url[part].slice(0, start), url[part].slice(start + raw.length)];
  // A parameter goes with its name. A path or a route keeps what leads up to the replay.
  const kept = part !== 'pathname' && text.includes('=') ? '' : raw.split(GAME_MARK)[0];
  url[part] = kept ? before + kept + after : after ? before + after.slice(1) : before.slice(0, -1);
  return url.href;
}
