const cacheName = 'manyheads-models';
/** Undefined in Node, on a page that isn't secure, and where storage is blocked. */
export async function openCache() {
    try {
        return await caches.open(cacheName);
    }
    catch {
        return undefined;
    }
}
/** Removes every model file that `loadModel` has kept in this browser. */
export async function clearModelCache() {
    if (await openCache())
        await caches.delete(cacheName);
}
/**
 * Streams `chunks` to both `consume` and the cache, at the pace of the slower. The entry appears
 * only once `consume` has accepted the whole file, and a full cache doesn't stop `consume`.
 */
export async function consumeAndStore(chunks, consume, store) {
    let controller;
    const pipe = new TransformStream({
        start: (started) => void (controller = started),
    });
    const writer = pipe.writable.getWriter();
    const ignore = () => undefined;
    // Erroring the pipe also releases a write that is waiting for the cache to read.
    const giveUp = (reason) => controller?.error(reason);
    const stored = store(pipe.readable).catch(giveUp);
    async function* copied() {
        for await (const chunk of chunks) {
            await writer.write(chunk).catch(ignore);
            yield chunk;
        }
    }
    try {
        const result = await consume(copied());
        await writer.close().catch(ignore);
        return result;
    }
    catch (error) {
        giveUp(error);
        throw error;
    }
    finally {
        await stored;
    }
}
