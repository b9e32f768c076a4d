/** Safari's streams aren't async iterable. */
export async function* streamChunks(stream) {
    const reader = stream.getReader();
    try {
        for (let next = await reader.read(); !next.done; next = await reader.read())
            yield next.value;
    }
    finally {
        await reader.cancel().catch(() => undefined); // an errored stream has already thrown above
    }
}
export function messageOf(error) {
    if (!(error instanceof Error))
        return String(error);
    return error.cause instanceof Error ? `${error.message}: ${error.cause.message}` : error.message;
}
