export { ManualClock } from '../store/session/manual-clock.js';
