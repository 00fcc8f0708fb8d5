// The entry of the threads that `Verifier` starts.
import { createContext, runInContext } from 'node:vm';
import { judge, type Claim, type Verdict } from '../contests/judge.js';

/** How long judging one game may take, in milliseconds. The wait for a free thread does not count. */
const TIME_LIMIT = 10_000;

/** Node can interrupt code only if it is run as a script. */
const context = createContext({ judge });

export default function judgeInTime(claim: Claim): Verdict {
  context.claim = claim;
  return runInContext('judge(claim)', context, { timeout: TIME_LIMIT });
}
