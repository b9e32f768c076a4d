// CRC-32, as in zip and PNG files. It finds accidents, and is no defence against a forger.
const table = Int32Array.from({ length: 256 }, (_, byte) => {
    let bits = byte;
    for (let shift = 0; shift < 8; shift++)
        bits = bits & 1 ? 0xedb88320 ^ (bits >>> 1) : bits >>> 1;
    return bits;
});
/** Of the parts' bytes, one part after another, as eight hexadecimal digits. */
export function crc32(parts) {
    let bits = ~0;
    for (const { buffer, byteOffset, byteLength } of parts) {
        const bytes = new Uint8Array(buffer, byteOffset, byteLength);
        for (let at = 0; at < byteLength; at++) {
            bits = (table[(bits ^ (bytes[at] ?? 0)) & 0xff] ?? 0) ^ (bits >>> 8);
        }
    }
    return (~bits >>> 0).toString(16).padStart(8, '0');
}
