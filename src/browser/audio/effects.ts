import type { Part, Score } from './score.js';

function score(stepMs: number, ...parts: Part[]): Score {
  return { stepSeconds: stepMs / 1000, parts };
}

/**
 * The levels leave room for all of these at once over the music, so no limiter is needed. Fanfares open with a rest,
 * to follow the drop or the clear that earned them. The pitches are in F major and D minor, to suit the tune.
 */
export const EFFECTS = {
  shift: score(25, { wave: 'square', level: 0.04, notes: 'A4' }),
  rotate: score(25, { wave: 'triangle', level: 0.1, notes: 'D5 A5' }),
  'soft-drop': score(30, { wave: 'triangle', level: 0.07, notes: 'D4>C4' }),
  'hard-drop': score(
    55,
    { wave: 'triangle', level: 0.22, notes: 'D4>D2 -' },
    { wave: 'noise', level: 0.2, notes: 'D7>D5' },
  ),
  lock: score(60, { wave: 'triangle', level: 0.12, notes: 'A3>F3' }),
  hold: score(50, { wave: 'sine', level: 0.09, notes: 'C6>F5 F5>A5' }),
  clear: score(50, { wave: 'square', level: 0.08, notes: '. F5 A5 C6 - -' }),
  'four-rows': score(
    55,
    { wave: 'square', level: 0.09, notes: '. F5 A5 C6 F6 C6 F6 A6 - - - - -' },
    { wave: 'triangle', level: 0.16, notes: '. F3 - - C4 - - F4 - - - - -' },
  ),
  'level-up': score(70, { wave: 'triangle', level: 0.15, notes: '. . . C5>G5 . D5>A5 . F5>C6 F6 - -' }),
  blast: score(
    110,
    { wave: 'noise', level: 0.5, notes: 'A6>A2 - - -' },
    { wave: 'sine', level: 0.14, notes: 'A2>A1 - -' },
  ),
  'game-over': score(
    140,
    { wave: 'square', level: 0.07, notes: '. A4 F4 G4 E4 - D4 - - -' },
    { wave: 'triangle', level: 0.13, notes: '. D3 - Bb2 A2 - D2 - - -' },
  ),
  win: score(
    100,
    { wave: 'square', level: 0.07, notes: '. . A5 F5 Bb5 G5 C6 - E6 F6 - - - -' },
    { wave: 'triangle', level: 0.13, notes: '. . F3 - G3 - C4 - - F4 - - - -' },
  ),
} satisfies Record<string, Score>;

export type SoundEffect = keyof typeof EFFECTS;
