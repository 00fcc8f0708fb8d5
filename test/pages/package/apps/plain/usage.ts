// Only compiled, never run. An expected error that does not come is an error itself.
import type { GameOverDetail, TetrisBoard } from 'tetris-game-element';
import { createGame } from 'tetris-game-element/engine';
import { ManualClock } from 'tetris-game-element/testing';

document.createElement('tetris-board') satisfies TetrisBoard;

const game = document.querySelector('tetris-game')!;
game.clock = new ManualClock();
game.messages = { score: 'Points' };
game.addEventListener('game-over', ({ detail }) => detail satisfies GameOverDetail);
document.addEventListener('line-clear', ({ detail }) => detail.rows satisfies number[]);
createGame({ rules: 'guideline' }).on('level-up', ({ level }) => level satisfies number);

// @ts-expect-error: no such theme
game.theme = 'pink';
// @ts-expect-error: read-only
game.score = 1;
// @ts-expect-error: no such message
game.messages = { scor: 'Points' };
// @ts-expect-error: no such action
game.tap('jump');
// @ts-expect-error: not in this event's detail
game.addEventListener('level-up', ({ detail }) => detail.score);
// @ts-expect-error: no such rule set
createGame({ rules: 'chess' });
