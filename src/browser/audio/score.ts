/** One voice, which sounds one note at a time. */
export interface Part {
  /** Noise is filtered to a band around the note's pitch. */
  readonly wave: 'sine' | 'triangle' | 'square' | 'noise';
  /** The gain at the top of each note, from 0 to 1. */
  readonly level: number;
  /**
   * One word for each step: `C#5` is a note, `C4>Bb2` slides, `-` holds the note before it and `.` rests.
   * Bar lines, `|`, are only for the reader.
   */
  readonly notes: string;
}

export interface Score {
  readonly stepSeconds: number;
  readonly parts: readonly Part[];
}

interface Note {
  readonly startStep: number;
  readonly endStep: number;
  readonly startHertz: number;
  readonly endHertz: number;
}

/** Each letter stands at its number of semitones above C. */
const SCALE = 'C D EF G A B';
const A4_HERTZ = 440;

function hertzOf(pitch: string): number {
  const match = /^([A-G])([#b]?)(\d)$/.exec(pitch);
  if (!match) throw new SyntaxError(`"${pitch}" is not a pitch.`);
  const [, letter, accidental, octave] = match;
  const semitones = SCALE.indexOf(letter) - SCALE.indexOf('A') + ({ '#': 1, b: -1 }[accidental] ?? 0);
  return A4_HERTZ * 2 ** (Number(octave) - 4 + semitones / 12);
}

export function stepsOf({ notes }: Part): string[] {
  return notes.match(/[^\s|]+/g) ?? [];
}

export function notesOf(part: Part): Note[] {
  const steps = stepsOf(part);
  return steps.flatMap((word, startStep) => {
    if (word === '-' || word === '.') return [];
    let endStep = startStep + 1;
    while (steps[endStep] === '-') endStep++;
    const [from, to = from] = word.split('>');
    return { startStep, endStep, startHertz: hertzOf(from), endHertz: hertzOf(to) };
  });
}

export function secondsOf({ stepSeconds, parts }: Score): number {
  return stepSeconds * Math.max(...parts.map((part) => stepsOf(part).length));
}
