import { control, easyLines, figuresOf, play, preferReducedMotion, settle, type } from '../../support/elements.js';

export const GAME = `storage-key="test" ${easyLines(4)}`;

export const stored = () =>
  Object.fromEntries(Object.keys(localStorage).map((key) => [key, localStorage.getItem(key)]));
export const slots = () => Object.keys(localStorage).map((key) => key.split(':')[2]);
export const bestOf = (game) => figuresOf(game).Best;
export const isMuted = async (game) => (await control(game, 'Mute')).getAttribute('aria-pressed') === 'true';

export function clearLines(game, count) {
  game.restart();
  for (let done = 0; done < count; done++) play(game, 'hard 300');
}

export async function finishWith(game, lines) {
  clearLines(game, lines);
  game.stop();
  await settle();
}

/** Leaves a setting, a best result and a game in progress. */
export async function useEverything(game) {
  game.focus();
  await type('m');
  await finishWith(game, 2);
  clearLines(game, 1);
  game.pause();
  await settle();
}

preferReducedMotion();
beforeEach(() => localStorage.clear());
