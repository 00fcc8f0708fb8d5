import { useRef, useState } from 'react';
import 'tetris-game-element/react';
import type { TetrisGame } from 'tetris-game-element/react';

export function App() {
  const game = useRef<TetrisGame>(null);
  const [isShown, setShown] = useState(true);
  const [isExpert, setExpert] = useState(false);
  const [log, setLog] = useState<string[]>([]);
  const note = (line: string) => setLog((lines) => [...lines, line]);

  return (
    <>
      <label>
        <input type="checkbox" checked={isShown} onChange={() => setShown(!isShown)} /> Show
      </label>
      <label>
        <input type="checkbox" checked={isExpert} onChange={() => setExpert(!isExpert)} /> Expert
      </label>
      <button onClick={() => game.current?.restart()}>New game</button>
      {isShown && (
        <tetris-game
          ref={game}
          startLevel={isExpert ? 9 : 3}
          previews={isExpert ? undefined : 2}
          theme={isExpert ? undefined : 'light'}
          menu={!isExpert}
          handling={{ das: isExpert ? 60 : 120 }}
          ongame-start={({ detail }) => note(`Level ${detail.level}`)}
          ongame-over={({ detail }) => note(`${detail.score} points`)}
        />
      )}
      <ol>
        {log.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ol>
    </>
  );
}
