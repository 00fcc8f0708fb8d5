// The best few results of each kind of game. Their replays are stored apart, and may be removed while the list stays.
import type { RecordedGame } from '../../core/game/recorded-game.js';
import type { Mode } from '../../core/modes/modes.js';
import { replaySlot, type Archive } from './archive.js';
import { readResult } from './record-readers.js';
import { leadOf, resultOf, type Result } from './results.js';

const MAX_RESULTS = 10;
/** The most lists that one storage key keeps. A daily seed would otherwise leave one behind every day. */
const MAX_LISTS = 100;
/** Lists have a "|" in their name, so a storage key that ends in ":history" cannot collide with them. */
const LIST_SLOT = /^history:\w+\|/;

/** Anything but a list throws, as a reader must. */
function readList(value: unknown): Result[] {
  return (value as unknown[]).map(readResult);
}

/** Best first. A `best` that the list lacks, such as one from before there were lists, joins it with no date. */
export function loadHistory(archive: Archive, signature: string, mode: Mode, best: Result | null): Result[] {
  const list = archive.read(`history:${signature}`, readList) ?? [];
  if (best && list.every((other) => leadOf(mode, best, other))) list.push({ ...best, replay: undefined });
  return list.sort((a, b) => leadOf(mode, b, a));
}

/**
 * `game` must be one that counts. A game that ends twice, as in two tabs, is listed once with its better result. Returns
 * `false` if the list could not be written.
 */
export function addToHistory(
  archive: Archive,
  name: string,
  list: Result[],
  game: RecordedGame,
  gameId: string,
): boolean {
  const slot = `history:${name}`;
  const result = { ...resultOf(game)!, date: Date.now() };
  const ids = { ...archive.notesOf(slot).gameIds };
  const earlier = list.find((other) => ids[replaySlot(other)] === gameId);
  if (earlier && leadOf(game.mode, result, earlier) <= 0) return true;

  const kept = [...list.filter((other) => other !== earlier), result]
    .sort((a, b) => leadOf(game.mode, b, a))
    .slice(0, MAX_RESULTS);
  const dropped = list.filter((other) => !kept.includes(other)).map(replaySlot);
  for (const replay of dropped) delete ids[replay];
  const gameIds = { ...ids, [replaySlot(result)]: gameId };
  if (!kept.includes(result)) return true;
  if (!archive.write(slot, readList, kept, { savedAt: result.date, gameIds })) return false;

  for (const old of [...dropped, ...archive.latestFirst(LIST_SLOT).slice(MAX_LISTS)]) archive.remove(old);
  archive.writeSpare(replaySlot(result), game.getReplay());
  return true;
}
