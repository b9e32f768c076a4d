/** Prints what the page and its worker reported, once both have. */
export async function show(report, worker) {
  const fromWorker = new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = ({ message }) => reject(new Error(message ?? 'The worker did not load'));
  });
  const [page, inWorker] = await Promise.all([report(), fromWorker]);
  const output = document.createElement('output');
  output.textContent = JSON.stringify({ page, worker: inWorker });
  document.body.append(output);
}
