import { columnsOf, mirrorPieces, type DiagramPage } from '../picture/pages.js';
import { USUAL_SIZE } from '../../../core/engine/board.js';
import type { FumenSetup } from '../../../core/formats/fumen-setup.js';
import { make } from '../../../browser/dom.js';

const ROOM_TO_SPAWN = 4;
const MAX_ROWS = 40;
const MAX_PIECES = 1000;

export type Game = HTMLElement & { start(): void; updateComplete: Promise<unknown> };

/** A `zen` game on the page's board. `page` is as it is shown, and `setup` as it was written. */
export function makeGame(page: DiagramPage, setup: FumenSetup | undefined, isMirrored: boolean): Game {
  const rows = page.board
    .map((row) => row.replaceAll('-', '.').replace(/[BR]/g, 'X'))
    .filter((row) => row.includes('.'));
  // No attribute fills the hold. As the second piece, the held one leaves the player the same choices.
  const next = setup?.queue ?? '';
  const queue = (next.slice(0, 1) + (setup?.hold ?? '') + next.slice(1)).slice(0, MAX_PIECES);
  return make('tetris-game', {
    part: 'game',
    mode: 'zen',
    board: rows.join('/'),
    queue: isMirrored ? mirrorPieces(queue) : queue,
    columns: columnsOf(page),
    rows: Math.min(MAX_ROWS, Math.max(USUAL_SIZE.rows, rows.length + ROOM_TO_SPAWN)),
  }) as Game;
}
