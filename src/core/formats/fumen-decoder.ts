// The package's own decoder takes quadratic time, which is seconds for a whole game. Only its quiz is used, so that
// comments read as they do in other tools.
export { Quiz } from 'tetris-fumen/lib/quiz.js';
