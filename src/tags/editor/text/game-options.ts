import { USUAL_SIZE } from '../../../core/engine/board.js';
import { readFumenSetup } from '../../../core/formats/fumen-setup.js';
import { isFumen } from '../../../core/formats/pasted-text.js';
import { MAX_GAME_ROWS, ROOM_TO_SPAWN } from '../../diagram/picture/rows.js';
import { EMPTY_DRAFT, Refusal, type Draft } from '../model/draft.js';
import { writeBoard } from './board.js';

/** The options of a game that starts as the draft does. As in any game, a fumen gives the pieces that are not set. */
export function gameOptionsOf(draft: Draft, rules: string): Record<string, string> {
  const text = writeBoard(draft);
  const fumen = isFumen(text) ? readFumenSetup(text) : null;
  const board = fumen ? (fumen.board ?? '') : draft.pages[0].board.join('/');
  const rows = Math.min(MAX_GAME_ROWS, board.split('/').length + ROOM_TO_SPAWN);
  const pasted = draft.extras.game ?? {};
  const ownRows = rows > USUAL_SIZE.rows + ROOM_TO_SPAWN ? String(rows) : '';
  return {
    rules: rules || (pasted.rules ?? ''),
    columns: draft.columns === EMPTY_DRAFT.columns ? '' : String(draft.columns),
    // A pasted height stays until the drawing outgrows it.
    rows: Number(pasted.rows) >= board.split('/').length ? pasted.rows : ownRows,
    board,
    hold: draft.hold || (fumen?.hold ?? ''),
    queue: draft.queue || (fumen?.queue ?? ''),
    goal: draft.goal,
  };
}

export function puzzleOptionsOf(draft: Draft, rules: string): Record<string, string> {
  const options = gameOptionsOf(draft, rules);
  if (!options.goal || !(options.queue || options.hold)) throw new Refusal('noPuzzle');
  return options;
}
