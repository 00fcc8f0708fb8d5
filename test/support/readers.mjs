// Every reader of text, and seeded texts that are meant to be costly for it. The cost tests and the benchmark share them.
import { build } from 'esbuild';
import { projectPath } from '../../scripts/project.mjs';
import { contentOf, pack, writeReplay } from './headless-replays.mjs';

// The tags' readers are not exported by the package, so all are taken from the source.
const contents = `
  export * from './entries/engine.ts';
  export { seededRandom } from './core/engine/random.ts';
  export { loadRound, readRound } from './core/round/restore-round.ts';
  export { preparePlayback } from './store/session/playback.ts';
  export { GAME_SETTINGS } from './store/settings/page-settings.ts';
  export { DIAGRAM_SETTINGS } from './tags/diagram/settings.ts';
  export { readBoardPages } from './tags/diagram/picture/pages.ts';
  export { readCommentedPages } from './core/formats/fumen-comments.ts';
  export { readPlayablePages } from './core/formats/fumen-setup.ts';`;
const stdin = { contents, resolveDir: projectPath('src') };
const [bundle] = (await build({ stdin, bundle: true, format: 'esm', target: 'es2022', write: false })).outputFiles;
export const source = await import(`data:text/javascript;base64,${Buffer.from(bundle.contents).toString('base64')}`);
const { createGame, GAME_SETTINGS, renderDiagram } = source;
const readFumenBothWays = (fumen) => [source.readCommentedPages(fumen), source.readPlayablePages(fumen)];

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const digitsOf = (value, count) => (count ? DIGITS[value % 64] + digitsOf(Math.floor(value / 64), count - 1) : '');

/** An empty page of a fumen, with a comment of up to 4,095 ASCII characters. They are not escaped. */
export function commentPage(comment, locks = true) {
  const valueOf = (group) => [...group].reduceRight((sum, letter) => sum * 96 + letter.charCodeAt(0) - 32, 0);
  const groups = comment.match(/.{1,4}/g).map((group) => digitsOf(valueOf(group), 5));
  return `vhA${digitsOf((locks ? 8 : 24) * 240 * 32, 3)}${digitsOf(comment.length, 2)}${groups.join('')}`;
}

/** `unit` as often as it fits into `length`. */
export const fill = (unit, length) => unit.repeat(Math.max(0, Math.floor(length / unit.length)));

/** A replay of about `length` characters, whose inputs are these bytes over and over. */
export function repeating(bytes, length, options, mark = 'TGR', time = 0) {
  const inputs = Array(Math.floor((length * 0.75) / bytes.length)).fill(bytes);
  return pack(
    contentOf({ options: { seed: 'test', ...options }, time }).concat(inputs.flat()),
    mark,
    mark === 'TGR' ? 2 : 1,
  );
}

// prettier-ignore
const RUNS = [
  ' ', '\r', '\n', '\u2028', '\u00a0', '\u200b', '\u0301\u0316', '\uff9e\u0301', '\ufdfa', '\ud83d', '🟥', '1', '1 ', 'a', 'x ', 'T',
  '.', '!', ',', '/', '|', '\\', '`', '—', '%', '%25', '%41', '+', '#', '{', '{{', '[', '"', 'v', 'v1 ', 'TGR2', '{cells}',
  'XXXX ', 'X.../', '{{pfrow|', '{{pfstart}}{{pfrowblank}}', 'vhAAgH', 'vhAAgH ', ';#Q=[]()',
];
const ASCII_RUNS = RUNS.filter((run) => /^[ -~]+$/.test(run));
/** Taps, presses, releases, and notes: garbage in a game, and in a match a change of seat. */
const INPUTS = [[0], [1], [2], [3], [4], [5], [8], [9], [11], [12], [14], [15, 0], [15, 1], [15, 100], [128]];

const pick = (random, list) => list[random(list.length)];

/** Lengthens one of the samples to `length`, with one or two long runs at any places. */
function stretched(samples, runs = RUNS) {
  return (random, length) => {
    const sample = pick(random, samples);
    const places = Array.from({ length: 1 + random(2) }, () => random(sample.length + 1)).sort((a, b) => b - a);
    const share = (length - sample.length) / places.length;
    return places.reduce((text, at) => text.slice(0, at) + fill(pick(random, runs), share) + text.slice(at), sample);
  };
}

function inputsOf(mark) {
  return (random, length) => {
    const bytes = Array.from({ length: 1 + random(4) }, () => pick(random, INPUTS)).flat();
    const rules = pick(random, ['standard', 'guideline', 'bomb', 'classic']);
    return repeating(bytes, length, mark === 'TGR' ? { rules, mode: pick(random, ['zen', 'zen', 'dig']) } : {}, mark);
  };
}

function headerField(random, length) {
  const [name, sample] = pick(random, Object.entries(OPTIONS));
  return writeReplay({ options: { seed: 'test', [name]: stretched([sample])(random, length / 4) } });
}

function comments(random, length) {
  const comment = stretched(['#Q=[](T)IO SZ. a', '#Q=[S]()'], ASCII_RUNS)(random, Math.min(4095, length / 2));
  const page = commentPage(comment, !random(2));
  return `v115@${page}${fill(pick(random, [page, 'vhAAgH', 'vhAAAe', 'vhAVQJ']), length - page.length - 5)}`;
}

export function openReplay(text, read) {
  const work = source.preparePlayback(text, read);
  let step = work.next();
  while (!step.done) step = work.next();
  return step.value;
}

function watch(text, read) {
  const playback = openReplay(text, read);
  for (const share of [1, 0.5, 0]) playback.seek(playback.duration, Math.floor(share * 0.75 * text.length));
}

function watchMatch(text) {
  const [replay, round] = source.readRound(text);
  watch(text, () => [replay, round, source.loadRound(replay, round)]);
}

function verified({ ok, error }) {
  if (!ok) throw new RangeError(error);
}

// prettier-ignore
const OPTIONS = {
  rules: 'bomb', mode: 'zen', seed: 'a', startLevel: '12', previews: '3', board: 'XX..XXXXXX/XXX.XXXXXX', queue: 'T, I',
  hold: 'T', goal: '10,000 points', timeLimit: '1m 30s', gravity: '0,5x', columns: '10', rows: '20',
};
const OPTION_LIMITS = { seed: 200, board: 250_000, queue: 250_000 };
const FUMEN = 'https://example.com/?v115@vhFRQJUGJKJJvMJTNJGBJ#2:3 and words';
const DIAGRAMS = ['```text\nXX..XXXXXX\nXXX.XXXXXX\n```', 'XX..XXXXXX XXX.XXXXXX'];
const WIKI = '{{pfstart}}\n{{pfrow|G|G| | |G|G|G|G|G|G}}\n{{pfrowblank}}\n{{pfend}}';
const MESSAGES = '{"row": "{cells}", "empty": "none"}';
const verify = (text) => verified(source.verifyReplay(text));
const game = (name, read) => ({ name, read, usual: 20_000, make: inputsOf('TGR') });
const match = (name, read) => ({ name, read, usual: 20_000, make: inputsOf('TGM') });
const text = (name, limit, samples, read) => ({
  name,
  limit,
  read,
  usual: Math.min(limit / 10, 25_000),
  make: stretched(samples),
});
const option = (name, sample) =>
  text(`Option ${name}`, OPTION_LIMITS[name] ?? 1000, [sample], (value) => createGame({ mode: 'zen', [name]: value }));
const attribute = (name, limit, sample) => text(`Attribute ${name}`, limit, [sample], GAME_SETTINGS[name].read);

/**
 * `make(random, length)` gives a text for `read`, which may throw. `limit` is the most characters that it takes.
 * `usual` is a long text of its kind, and at most a tenth of the limit.
 */
export const READERS = [
  game('Verifying a replay', verify),
  game('Watching a replay', watch),
  game('Analysing a replay', source.analyseReplay),
  game('A replay as a fumen', source.replayToFumen),
  match('Verifying a match', (replay) => verified(source.verifyMatch(replay))),
  match('Watching a match', watchMatch),
  text('Text around a replay', 4_000_000, [`See ?r=${writeReplay({})} now`], verify),
  { name: 'Fields of a header', read: verify, usual: 1000, make: headerField },
  ...Object.entries(OPTIONS).map(([name, sample]) => option(name, sample)),
  text('Option handling', 1000, ['170'], (das) => createGame({ handling: { das } })),
  text('A shape goal', 250_000, ['shape:XX..XXXXXX'], (goal) => createGame({ goal, queue: 'T' })),
  text('A fumen', 250_000, [FUMEN], readFumenBothWays),
  { name: "A fumen's comments", read: readFumenBothWays, usual: 25_000, make: comments },
  text("A diagram's text", 250_000, DIAGRAMS, renderDiagram),
  text('Wiki markup', 250_000, [WIKI], source.readBoardPages),
  text("A picture's comment", 250_000, ['a'], (comment) => renderDiagram({ board: [], comment })),
  attribute('messages', 100_000, MESSAGES),
  attribute('shareUrl', 10_000, 'https://example.com/?r={replay}'),
  attribute('storageKey', 1000, 'key'),
  attribute('touchControls', 1000, 'true'),
  attribute('theme', 1000, 'dark'),
  attribute('sound', 1000, 'false'),
];

/** The same `count` texts every time. At another length they differ only in the length of their runs. */
export function* textsFor({ name, make }, length, count) {
  for (let index = 0; index < count; index++) yield make(source.seededRandom(`${name} ${index}`), length);
}

/** Gives the refusal's message, or `null`. Any other error is thrown on. */
export async function refusalOf(read, input) {
  try {
    await read(input);
    return null;
  } catch (error) {
    // The URL parser refuses with a TypeError.
    if (error instanceof RangeError || error.code === 'ERR_INVALID_URL') return error.message;
    throw error;
  }
}
