import { provide } from '../loading/registry.js';
import type { Score } from './score.js';

/** At this tempo a beat is a whole number of samples at 44.1 and 48 kHz, so the loop never drifts. */
export const BEATS_PER_MINUTE = 144;
const STEPS_PER_BEAT = 2;

const LEAD = `
  D5 -  .   A4 F5  - E5 F5 | G5  -  F5  D5 -   - .  Bb4 | C5 - .  A4 F5  - G5 A5 | G5  - E5 C5  - - . . |
  D5 -  .   A4 F5  - E5 F5 | Bb5 -  A5  F5 -   - D5 F5  | G5 - .  D5 Bb4 - D5 G5 | E5  - -  C#5 - - . . |
  .  F5 Bb5 F5 A5  - F5 D5 | .   G5 C6  G5 Bb5 - G5 E5  | A5 - -  E5 -   - C5 E5 | F5  - A5 D5  - - . . |
  .  D5 G5  D5 F5  - D5 G4 | .   F5 Bb5 F5 A5  - G5 F5  | E5 - G5 C5 -   - D5 E5 | C#5 - E5 A4  - - . . |`;

const BASS = `
  D3  - . D3  A2 - D3  . | Bb2 - . Bb2 F3 - Bb2 . | F2 - . F3 C3 - F3 . | C3 - . C3 G2 - C3 E3  |
  D3  - . D3  A2 - D3  . | Bb2 - . Bb2 F3 - Bb2 . | G2 - . G3 D3 - G2 . | A2 - . A2 E3 - G2 A2  |
  Bb2 - . Bb2 F3 - Bb2 . | C3  - . C3  G3 - C3  . | A2 - . A2 E3 - A2 . | D3 - . D3 A2 - F2 A2  |
  G2  - . G2  D3 - G2  . | Bb2 - . Bb2 F3 - Bb2 . | C3 - . C3 G2 - C3 . | A2 - . A2 E3 - A2 C#3 |`;

const KICK = 'D3>D1 . . . D3>D1 . . . |'.repeat(16);
const SNARE_AND_HAT = ('. C9 A6 C9 . C9 A6 . |'.repeat(3) + '. C9 A6 C9 . A6 A6 A6 |').repeat(4);

/** Sixteen bars in D minor, in eighth notes. The last bar is on the dominant, which leads back to the first. */
export const TUNE: Score = {
  stepSeconds: 60 / BEATS_PER_MINUTE / STEPS_PER_BEAT,
  parts: [
    { wave: 'square', level: 0.045, notes: LEAD },
    { wave: 'triangle', level: 0.09, notes: BASS },
    { wave: 'sine', level: 0.07, notes: KICK },
    { wave: 'noise', level: 0.03, notes: SNARE_AND_HAT },
  ],
};

provide('tune', TUNE);
