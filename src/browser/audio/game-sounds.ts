import { volumesOf } from './volumes.js';
import { provide } from '../loading/registry.js';
import type { Lock } from '../../core/engine/scorer.js';
import type { GameObserver } from '../../core/engine/timed-game.js';
import { isMuted, wantsSound } from '../../store/effective-settings.js';
import type { Store } from '../../store/store.js';
import { audioContextFor } from './context.js';
import type { SoundEffect } from './effects.js';
import { Speaker } from './speaker.js';

function effectsOfLock({ placement, rows, droppedRows, isLevelUp }: Lock): SoundEffect[] {
  const effects: SoundEffect[] = [droppedRows ? 'hard-drop' : 'lock'];
  if (placement.piece.type === 'B') effects.push('blast');
  else if (rows.length) effects.push(rows.length < 4 ? 'clear' : 'four-rows');
  return isLevelUp ? [...effects, 'level-up'] : effects;
}

/** Plays the effects and the music for the store's games, until `signal` aborts. */
function playGameSounds(store: Store, signal: AbortSignal, host: HTMLElement): void {
  const context = audioContextFor(signal);
  if (!context) return;
  const { session } = store;
  const speaker = new Speaker(context);
  let isAwake = true;

  const play = (effect: SoundEffect): void => {
    if (isAwake && !signal.aborted) speaker.play(effect);
  };
  const observer: GameObserver = { moved: play, locked: (lock) => effectsOfLock(lock).forEach(play) };

  const adjust = (): void => {
    const wasAwake = isAwake;
    const [effects, music] = isMuted(store) ? [0, 0] : volumesOf(store);
    isAwake = wantsSound(store);
    for (const seat of session.play.localSeats) session.play.games[seat].observer = observer;
    speaker.setVolumes(effects, music);
    speaker.setMusicPlaying(session.allows('move'));
    // A running context keeps the device's audio awake, even in silence.
    if (isAwake !== wasAwake || (isAwake && context.state !== 'running')) {
      context[isAwake ? 'resume' : 'suspend']().catch(() => {});
    }
  };

  session.events.on('game-over', ({ reason }) => play(reason === 'goal' ? 'win' : 'game-over'), signal);
  // A spectator hears the winner's fanfare, whoever wins.
  const isWon = (seat: number | null): boolean =>
    !session.own.localSeats.length || session.own.localSeats.includes(session.own.placeOf?.(seat) ?? seat!);
  session.events.on('round-over', ({ winner }) => play(isWon(winner) ? 'win' : 'game-over'), signal);
  store.onScene(adjust, signal);
  // A browser may suspend the sound at any time, and may let it go on only during the player's next gesture.
  context.addEventListener('statechange', adjust, { signal });
  for (const type of ['keydown', 'pointerup']) {
    host.addEventListener(type, () => context.state === 'running' || adjust(), { signal, capture: true });
  }
}

provide('sound', { attach: playGameSounds });
