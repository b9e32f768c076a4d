import { isRecord } from '../../safetensors/header.js';
import { nameImpostor } from '../../safetensors/impostors.js';
import { messageOf } from './folder.js';
const limitBytes = 200_000_000;
async function collect(name, chunks) {
    const parts = [];
    let size = 0;
    for await (const chunk of chunks) {
        size += chunk.length;
        if (size > limitBytes)
            throw new Error(`${name} is over ${limitBytes} bytes: too big for JSON`);
        parts.push(chunk.slice());
    }
    const bytes = new Uint8Array(size);
    let at = 0;
    for (const part of parts) {
        bytes.set(part, at);
        at += part.length;
    }
    return bytes;
}
/** JSON starts with an ASCII character, so UTF-16 shows by a byte order mark or a zero byte. */
function decode(name, bytes) {
    const [first, second] = bytes;
    let encoding = 'utf-8';
    if (first === 0xff || second === 0)
        encoding = 'utf-16le';
    if (first === 0xfe || first === 0)
        encoding = 'utf-16be';
    try {
        const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
        if (!text.startsWith('\0') && text[1] !== '\0')
            return text; // zeros still: UTF-32
    }
    catch {
        // Reported below.
    }
    throw new Error(`${name} is truncated, or in an encoding other than UTF-8 or UTF-16`);
}
/** Python writes bare NaN and Infinity, which JSON lacks. They are read as strings. */
function parse(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        const stringOrConstant = /"(?:[^"\\]|\\.)*"|(-?Infinity|NaN)/g;
        return JSON.parse(text.replace(stringOrConstant, (all, bare) => (bare ? `"${all}"` : all)));
    }
}
export async function readJson(name, chunks) {
    const bytes = await collect(name, chunks);
    const impostor = nameImpostor(bytes);
    if (impostor)
        throw new Error(`${name} is ${impostor}`);
    const text = decode(name, bytes);
    let value;
    try {
        value = parse(text);
    }
    catch (cause) {
        const detail = messageOf(cause).replace(/\s+/g, ' ');
        throw new Error(`${name} is truncated or not valid JSON (${detail})`, { cause });
    }
    if (!isRecord(value))
        throw new Error(`${name} must hold a JSON object`);
    return value;
}
