// The little of the zip format that a plugin needs, so that the build depends on no other program.
import { crc32, deflateRawSync } from 'node:zlib';

const SIGNATURES = { file: 0x04034b50, listing: 0x02014b50, end: 0x06054b50 };
const VERSION = 20;
const DEFLATE = 8;
/** 1 January 1980, the format's first day. A fixed date makes the same files give the same zip. */
const DATE = 0x21;

const zeros = (length) => Buffer.alloc(length);
const u16 = (value) => Buffer.from([value, value >>> 8]);
const u32 = (value) => Buffer.concat([u16(value), u16(value >>> 16)]);

/** Gives a zip of `files`, which are contents by ASCII path. */
export function zip(files) {
  const bodies = [];
  const listings = [];
  let offset = 0;
  for (const [path, content] of Object.entries(files)) {
    const [name, data] = [Buffer.from(path), Buffer.from(content)];
    const packed = deflateRawSync(data, { level: 9 });
    const [flags, time, extraLength] = [u16(0), u16(0), u16(0)];
    const format = [u16(VERSION), flags, u16(DEFLATE), time, u16(DATE)];
    const header = [...format, u32(crc32(data)), u32(packed.length), u32(data.length), u16(name.length), extraLength];
    const commentDiskAndModes = zeros(10);
    const body = Buffer.concat([u32(SIGNATURES.file), ...header, name, packed]);
    bodies.push(body);
    listings.push(u32(SIGNATURES.listing), u16(VERSION), ...header, commentDiskAndModes, u32(offset), name);
    offset += body.length;
  }
  const directory = Buffer.concat(listings);
  const [disks, count, commentLength] = [zeros(4), u16(bodies.length), u16(0)];
  const end = [u32(SIGNATURES.end), disks, count, count, u32(directory.length), u32(offset), commentLength];
  return Buffer.concat([...bodies, directory, ...end]);
}
