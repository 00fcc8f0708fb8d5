// The best few results of each kind of game. Their replays are spare records, so the list outlasts them.
import { readText } from '../../core/formats/values.js';
import type { RecordedGame } from '../../core/game/recorded-game.js';
import { restoreRecordedGame } from '../../core/game/restore.js';
import type { Mode } from '../../core/modes/modes.js';
import type { Archive } from './archive.js';
import { readResult } from './record-readers.js';
import { leadOf, resultOf, type Result } from './results.js';

const MAX_RESULTS = 10;
/** For each storage key. A daily seed would otherwise leave one behind every day. */
const MAX_LISTS = 100;
/** Lists have a "|" in their name, so a storage key that ends in ":history" cannot collide with them. */
const LIST_SLOT = /^history:\w+\|/;

/** Anything but a list throws, as a reader must. */
function readList(value: unknown): Result[] {
  return (value as unknown[]).map(readResult);
}

export function replaySlot({ date, time, score }: Result): string {
  return `replay:${date}-${time}-${score}`;
}

/** Best first. A `best` that the list lacks, such as one from before there were lists, joins it with no date. */
export function loadHistory(archive: Archive, signature: string, mode: Mode, best: Result | null): Result[] {
  const list = archive.read(`history:${signature}`, readList) ?? [];
  if (best && list.every((other) => leadOf(mode, best, other))) list.push({ ...best, replay: undefined });
  return list.sort((a, b) => leadOf(mode, b, a));
}

/** `game` must be one that counts. */
export function addToHistory(
  archive: Archive,
  signature: string,
  list: readonly Result[],
  game: RecordedGame,
  wasRestored: boolean,
): void {
  const result = { ...resultOf(game)!, date: Date.now() };
  // A game that was put aside has counted once already.
  const isEarlierState = (other: Result): boolean =>
    wasRestored && !!archive.read(replaySlot(other), (text) => game.continues(restoreRecordedGame(text)));
  const kept = [...list.filter((other) => !isEarlierState(other)), result]
    .sort((a, b) => leadOf(game.mode, b, a))
    .slice(0, MAX_RESULTS);
  if (!kept.includes(result) || !archive.write(`history:${signature}`, readList, kept, result.date)) return;

  for (const other of list) if (!kept.includes(other)) archive.remove(replaySlot(other));
  for (const slot of archive.latestFirst(LIST_SLOT).slice(MAX_LISTS)) archive.remove(slot);
  // The oldest spares go first, and writing the best's again keeps it young.
  const bestReplay = archive.read(replaySlot(kept[0]), readText);
  if (bestReplay) archive.writeSpare(replaySlot(kept[0]), bestReplay);
  archive.writeSpare(replaySlot(result), game.getReplay());
}
