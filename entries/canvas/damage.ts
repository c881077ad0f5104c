/** Damage that a decoder passes over: it draws as much of an image as it can, and says nothing. */

import type { ConfinedImage } from "./confine.ts";

const PNG_SIGNATURE_LENGTH = 8;
const GIF_TRAILER = 0x3b;

export function isDamaged({ type, bytes }: ConfinedImage): boolean {
  const data = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  if (type === "png") return !hasSoundChunks(bytes, data);
  if (type === "jpeg") return !endsItsScan(bytes);
  if (type === "gif") return bytes.findLast((byte) => byte > 0x20) !== GIF_TRAILER;
  if (type === "webp") return bytes.length < data.getUint32(4, true) + 8;
  return type === "bmp" && bytes.length < data.getUint32(2, true);
}

/** A chunk is its length, its name, its data, and a checksum of the last two. */
function hasSoundChunks(bytes: Uint8Array, data: DataView): boolean {
  const table = Int32Array.from({ length: 256 }, (_, byte) => {
    for (let bit = 0; bit < 8; bit++) byte = byte & 1 ? 0xedb88320 ^ byte >>> 1 : byte >>> 1;
    return byte;
  });
  for (let at = PNG_SIGNATURE_LENGTH; at + 12 <= bytes.length;) {
    const end = at + 8 + data.getUint32(at);
    if (end + 4 > bytes.length) return false;
    const name = String.fromCharCode(...bytes.subarray(at + 4, at + 8));
    const sum = ~bytes.subarray(at + 4, end)
      .reduce((sum, byte) => table[(sum ^ byte) & 0xff] ^ sum >>> 8, -1);
    // Only the chunks whose names have a capital are needed for the picture.
    if (/^[A-Z]/.test(name) && sum !== data.getInt32(end)) return false;
    if (name === "IEND") return true;
    at = end + 4;
  }
  return false;
}

function endsItsScan(bytes: Uint8Array): boolean {
  const isMarker = (code: number) => (byte: number, at: number) =>
    byte === 0xff && bytes[at + 1] === code;
  const [startOfScan, endOfImage] = [isMarker(0xda), isMarker(0xd9)];
  return bytes.findLastIndex(endOfImage) > bytes.findLastIndex(startOfScan);
}
