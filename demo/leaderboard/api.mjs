import { Contest } from './contest.mjs';
import { Refusal } from './refusal.mjs';

export const MAX_POST_BYTES = 32_000;

async function readBody(request) {
  const chunks = [];
  let size = 0;
  // The excess is read and dropped, because a client that is cut off while sending never sees the answer.
  for await (const chunk of request) {
    size += chunk.length;
    if (size <= MAX_POST_BYTES) chunks.push(chunk);
  }
  if (size > MAX_POST_BYTES) throw new Refusal(413, `A post may have at most ${MAX_POST_BYTES} bytes.`);
  return Buffer.concat(chunks).toString();
}

function parseEntry(body) {
  try {
    const { name, seed, replay } = JSON.parse(body);
    if ([name, seed, replay].every((value) => typeof value === 'string')) return { name, seed, replay };
  } catch {
    // Text that is not JSON gets the same answer as JSON of the wrong shape.
  }
  throw new Refusal(400, 'A post must be a JSON object with the strings name, seed and replay.');
}

async function answer(contest, request) {
  switch (`${request.method} ${request.url}`) {
    case 'POST /api/games':
      return contest.issueGame();
    case 'POST /api/scores':
      return contest.enter(parseEntry(await readBody(request)));
    case 'GET /api/scores':
      return contest.scores;
    default:
      throw new Refusal(404, 'There is nothing at this address.');
  }
}

function send(response, status, value) {
  response.writeHead(status, { 'content-type': 'application/json', 'cache-control': 'no-store' });
  response.end(JSON.stringify(value));
}

/** A request handler that puts a contest on HTTP. */
export function createApi(contest = new Contest()) {
  return async (request, response) => {
    try {
      send(response, 200, await answer(contest, request));
    } catch (error) {
      if (error instanceof Refusal) return send(response, error.status, { error: error.message });
      // A client that hangs up in the middle of a post is no fault of the server.
      if (!request.errored) console.error(error);
      send(response, 500, { error: 'The server failed.' });
    }
  };
}
