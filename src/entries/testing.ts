export { ManualClock } from '../session/manual-clock.js';
