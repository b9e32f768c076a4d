/**
 * Stores the site for use without a network, and resolves to whether all of it is stored. The
 * story models are left out when not wanted, or when the learner has asked to save data.
 */
export async function keepOffline({ models }: { models: boolean }): Promise<boolean> {
  const { connection } = navigator as { connection?: { saveData?: boolean } };
  try {
    const { serviceWorker } = navigator;
    await serviceWorker.register('service-worker.js');
    const { active } = await serviceWorker.ready;
    if (!models || connection?.saveData) return false;
    return await new Promise((resolve) => {
      serviceWorker.onmessage = () => resolve(true);
      active?.postMessage('keep the models');
    });
  } catch {
    // Plain HTTP, private windows and sandboxed frames have no service workers.
    return false;
  }
}
