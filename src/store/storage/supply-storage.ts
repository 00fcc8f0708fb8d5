import { Keeper } from './autosave.js';
import { Records } from './records.js';

/** Makes `storage-key` work. */
export function supplyStorage(): void {
  Keeper.Records = Records;
}
