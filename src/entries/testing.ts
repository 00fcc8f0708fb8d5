export { ManualClock } from '../store/manual-clock.js';
