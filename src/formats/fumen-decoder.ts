// The package's index would bring its encoder along.
export { decode } from 'tetris-fumen/lib/decoder.js';
