import { cellsOf } from '../engine/movement.js';
import type { Lock } from '../engine/scorer.js';
import { rowsWithoutPiece } from '../engine/without-piece.js';
import { COLUMNS, fieldOf, ROWS } from '../formats/fumen-field.js';
import { MAX_PAGES } from '../formats/fumen-reader.js';
import { writeFumen, type PageToWrite } from '../formats/fumen-writer.js';
import { refuse } from '../formats/values.js';
import { playToEnd } from './play-inputs.js';
import { RecordedGame } from './recorded-game.js';
import { loadGame, readReplay } from './restore.js';

interface Turn {
  /** Before the piece, from top to bottom. */
  readonly stack: readonly string[];
  readonly piece: PageToWrite['piece'];
}

function toPage({ stack, piece }: Turn, index: number): PageToWrite {
  if (/\w/.test(stack.slice(0, -ROWS).join(''))) {
    refuse(`A fumen holds ${ROWS} rows, and the stack is higher at piece ${index + 1}.`);
  }
  return { field: fieldOf(stack).replace(/[BR]/g, 'X'), piece };
}

/**
 * Returns a fumen with a page for each piece: the stack before it, and where it locked. It rejects a bad replay, and a
 * game that a fumen cannot hold, with an error that names the cause.
 */
export async function replayToFumen(replay: string): Promise<string> {
  const recording = readReplay(replay);
  const { columns } = recording.options;
  if (columns !== COLUMNS) refuse(`A fumen has ${COLUMNS} columns, and this game has ${columns}.`);
  const game = new RecordedGame(recording.options, recording.ruleSet);
  const turns: Turn[] = [];
  // Each turn keeps its whole stack, because a blast or an emptied well does not follow from the pieces.
  const locked = ({ placement }: Lock): void => {
    if (turns.length === MAX_PAGES) refuse('it has more pieces than the limit of 30,000 pages in a fumen');
    const piece = { type: placement.piece.type, cells: cellsOf(placement), turns: placement.rotation };
    turns.push({ stack: rowsWithoutPiece(game.state.board, placement), piece });
  };
  game.observer = { moved() {}, locked };
  playToEnd(loadGame(recording, game));
  if (turns.length === 0) turns.push({ stack: game.state.board.toRows(), piece: null });
  return writeFumen(turns.map(toPage));
}
