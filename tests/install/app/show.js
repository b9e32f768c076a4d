/** Prints what the page and its worker reported, or the first error. */
export function show(report, worker) {
  const fromWorker = new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = ({ message }) => reject(new Error(message ?? 'The worker did not load'));
  });
  Promise.all([report(), fromWorker])
    .then(
      ([page, worker]) => ({ page, worker }),
      (error) => ({ error: String(error) }),
    )
    .then((result) => {
      const output = document.createElement('output');
      output.textContent = JSON.stringify(result);
      document.body.append(output);
    });
}
