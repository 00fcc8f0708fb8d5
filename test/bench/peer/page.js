// The peer as a page would use it: its well, hold, previews and figures, in React's production build.
import { createElement as h } from 'react';
import { createRoot } from 'react-dom/client';
import Tetris from 'react-tetris';

function Game({ HeldPiece, Gameboard, PieceQueue, points, linesCleared }) {
  return h(
    'div',
    { className: 'game' },
    h(HeldPiece),
    h('p', null, `${points} ${linesCleared}`),
    h(Gameboard),
    h(PieceQueue),
  );
}

createRoot(document.querySelector('main')).render(h(Tetris.default ?? Tetris, null, Game));
