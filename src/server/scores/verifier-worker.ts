// The entry of the threads that `Verifier` starts.
export { judge as default } from '../contests/judge.js';
