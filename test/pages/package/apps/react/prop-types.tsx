// Only compiled, never run. An expected error that does not come is an error itself.
import 'tetris-game-element/react';

export const right = (
  <tetris-game className="game" style={{ height: 600 }} storage-key="mine" seed={42}>
    <div slot="layout">
      <tetris-board />
    </div>
  </tetris-game>
);

export const diagram = <tetris-diagram board="XX.." page={2} mirror onpage-change={({ detail }) => detail.page} />;
export const leaderboard = <tetris-leaderboard for="game" limit={5} onscore-posted={({ detail }) => detail.rank} />;

export const versus = <tetris-versus bot-level={4} opponent="bot" onmatch-over={({ detail }) => detail.wins[0]} />;

export const wrong = [
  // @ts-expect-error: no such opponent
  <tetris-versus opponent="friend" />,
  // @ts-expect-error: read-only
  <tetris-diagram pages={2} />,
  // @ts-expect-error: no such theme
  <tetris-game theme="pink" />,
  // @ts-expect-error: not a number
  <tetris-game start-level="high" />,
  // @ts-expect-error: no such setting
  <tetris-game handling={{ speed: 1 }} />,
  // @ts-expect-error: read-only
  <tetris-game score={1} />,
  // @ts-expect-error: not in this event's detail
  <tetris-game onlevel-up={({ detail }) => detail.score} />,
  // @ts-expect-error: a prop of the game, not of its parts
  <tetris-board theme="dark" />,
];
