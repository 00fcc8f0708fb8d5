// A quiz is a comment that names the pieces: #Q=[hold](current)next. People write on after it, or chain another with a `;`.
const HEAD = /^\s*#\s*Q\s*=\s*\[\s*(?:([IOTSZJL])\s*)?\]\s*\(\s*(?:([IOTSZJL])\s*)?\)(.*)/is;
const PIECES = /^[IOTSZJL]+$/i;

export interface Quiz {
  readonly hold: string;
  readonly queue: string;
  /** The quiz that takes over when this one has no pieces left. */
  readonly following: Quiz | null;
}

/** Reads groups of piece letters up to the first word, though words such as "is" and "so" are piece letters too. */
function readNext(current: string, text: string): string {
  // The first is empty if a gap follows the bracket.
  const [attached, ...words] = text.trimEnd().split(/\s+/);
  if (attached && !PIECES.test(attached)) return /^(?:[IOTSZJL]+|[iotszjl]+\b)?/.exec(attached)?.[0] ?? '';

  const isInCapitals = !/[a-z]/.test(current + attached) && (!!attached || words.length > 1);
  const groups = [attached];
  for (const word of words) {
    const letters = word.replace(/\b[.,!]+$/, '');
    if (!PIECES.test(letters) || (isInCapitals && letters.length > 1 && /[a-z]/.test(letters))) {
      // After a longer group, a lone letter belongs to the sentence, as in "I think" or "T spin".
      const [before = '', last = ''] = groups.slice(-2);
      if (before.length > 1 && last.length === 1) groups.pop();
      break;
    }
    groups.push(letters);
    if (letters !== word) break;
  }
  return groups.join('');
}

/** The first quiz of the comment's chain that has pieces, or else its last. */
export function readQuiz(comment: string): Quiz | null {
  return comment.split(';').reduceRight<Quiz | null>((following, part) => {
    const [head, hold = '', current = '', text] = HEAD.exec(part) ?? [];
    if (!head) return null;
    const quiz = { hold: hold.toUpperCase(), queue: (current + readNext(current, text)).toUpperCase(), following };
    return quiz.hold || quiz.queue ? quiz : (following ?? quiz);
  }, null);
}

/** What a comment says apart from its quizzes. */
export function withoutQuiz(comment: string): string {
  if (!HEAD.test(comment)) return comment;
  const parts = comment.split(';').map((part) => {
    const [head, , current = '', text] = HEAD.exec(part) ?? [];
    return head ? text.replace(new RegExp(`^(?:\\s*\\S){${readNext(current, text).length}}[\\s.,!:]*`), '') : part;
  });
  return parts.filter(Boolean).join(';').trim();
}

/** What is left once `piece` has been played, from the queue or through the hold. */
export function quizAfter(quiz: Quiz, piece: string): Quiz {
  const { hold, queue } = quiz;
  if (piece === queue[0]) return { ...quiz, queue: queue.slice(1) };
  if (piece === hold) return { ...quiz, hold: queue.slice(0, 1), queue: queue.slice(1) };
  return !hold && piece === queue[1] ? { ...quiz, hold: queue[0], queue: queue.slice(2) } : quiz;
}
