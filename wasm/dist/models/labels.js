/** Byte-level BPE writes each byte as a printable character: itself, or one from U+0100 up. */
const byteOfCharacter = /* @__PURE__ */ (() => {
    const table = new Map();
    for (let byte = 0, spare = 256; byte < 256; byte++) {
        const printable = (byte > 32 && byte < 127) || (byte > 160 && byte !== 173);
        table.set(String.fromCharCode(printable ? byte : spare++), byte);
    }
    return table;
})();
export function textBytes(text) {
    return [...new TextEncoder().encode(text)];
}
export function byteLevelBytes(token) {
    return [...token].flatMap((character) => byteOfCharacter.get(character) ?? textBytes(character));
}
/** SentencePiece writes a space as ▁, and a byte that it has no token for as <0x0A>. */
export function sentencePieceBytes(token) {
    const hex = /^<0x([0-9A-F]{2})>$/.exec(token)?.[1];
    return hex ? [parseInt(hex, 16)] : textBytes(token.replaceAll('▁', ' '));
}
/** The character that starts at `at`, or the byte in hexadecimal if none does. */
function characterAt(bytes, at) {
    const lead = bytes[at] ?? 0;
    if (lead < 0x80)
        return { text: String.fromCharCode(lead), length: 1 };
    const length = Math.clz32(~(lead << 24)); // UTF-8 counts a character's bytes in leading ones
    try {
        const decoder = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
        return { text: decoder.decode(bytes.subarray(at, at + length)), length };
    }
    catch {
        return { text: `<0x${lead.toString(16).toUpperCase()}>`, length: 1 };
    }
}
/**
 * One readable label for each of a run of tokens, given their UTF-8 bytes. A character that spans
 * tokens appears in each of them, with "…" on the side where it goes on: "🦊…", "…🦊…", "…🦊".
 */
export function labelTokens(tokens) {
    const bytes = Uint8Array.from(tokens.flat());
    let at = 0;
    let start = 0;
    return tokens.map(({ length }) => {
        const end = start + length;
        let label = at < start ? '…' : '';
        start = end;
        while (at < end) {
            const character = characterAt(bytes, at);
            label += character.text;
            if (at + character.length > end)
                return `${label}…`;
            at += character.length;
        }
        return label;
    });
}
