// Tells the author whether the block's puzzle can be solved.
(({ element }, shared) => {
  const { createElement: h, useEffect, useState } = element;
  const { solverUrl, toText, verdicts } = shared;

  /** The settings that the answer can depend on. */
  const OPTIONS = 'mode goal rules board queue hold seed startLevel timeLimit gravity columns rows'.split(' ');
  /** In milliseconds: no search begins between two keys of a word. */
  const TYPING_PAUSE = 200;

  /** Each search has a worker of its own, which is the one way to stop it. Gives the function that does so. */
  function search(options, onAnswer) {
    let worker;
    function finish(answer) {
      worker?.terminate();
      onAnswer(answer);
    }
    const timer = setTimeout(() => {
      try {
        worker = new Worker(solverUrl);
        worker.onmessage = ({ data }) => finish(data);
        worker.onerror = () => finish({ status: 'failed' });
        worker.postMessage(options);
      } catch {
        // The site serves its plugins from another origin.
        finish({ status: 'failed' });
      }
    }, TYPING_PAUSE);
    return () => {
      clearTimeout(timer);
      worker?.terminate();
    };
  }

  function Verdict({ puzzle }) {
    const [answer, setAnswer] = useState(null);
    useEffect(() => search(JSON.parse(puzzle), (found) => setAnswer({ ...found, puzzle })), [puzzle]);
    const { status, cause } = answer?.puzzle === puzzle ? answer : { status: 'checking' };
    return h(
      'div',
      { className: `tetris-game-verdict is-${status}`, role: 'status' },
      verdicts[status],
      cause && ` ${cause}`,
    );
  }

  shared.PuzzleCheck = function PuzzleCheck({ attributes }) {
    const { mode, goal, replay } = attributes;
    const isPuzzle = !replay && (mode ? mode === 'puzzle' : goal);
    const options = Object.fromEntries(OPTIONS.map((name) => [name, toText(attributes[name])]));
    return isPuzzle ? h(Verdict, { puzzle: JSON.stringify(options) }) : null;
  };
})(window.wp, window.tetrisGameBlock);
