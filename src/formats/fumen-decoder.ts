// A module of its own, so that builds load the decoder on demand and leave the encoder out.
export { decode } from 'tetris-fumen/lib/decoder.js';
