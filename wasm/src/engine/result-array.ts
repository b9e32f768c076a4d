// A new array is slow to write, as the system supplies each page of it on the first touch. Left to
// the end of a call, that is up to a tenth of its time, with every other thread idle.

const floatsInAPage = 1024;

/** Making one value of an array takes about as long as this many multiply-adds. */
const workPerValue = 64;

/** Makes the array for a call's result ahead of time. */
export class ResultArray {
  #length = 0;
  #array: Float32Array | undefined;

  expect(length: number): void {
    this.#length = length;
    this.#array = undefined;
  }

  /** Makes the array, if the others have enough `work` to keep them busy meanwhile. Never throws. */
  prepare(work: number): void {
    if (this.#length === 0 || work < workPerValue * this.#length) return;
    try {
      this.#array = new Float32Array(this.#length);
      for (let at = 0; at < this.#length; at += floatsInAPage) this.#array[at] = 0;
    } catch {
      // Out of memory, which `copyOf` will report once the workers are done.
    }
    this.#length = 0;
  }

  copyOf(values: Float32Array): Float32Array {
    const array = this.#array;
    this.expect(0);
    if (array?.length !== values.length) return values.slice();
    array.set(values);
    return array;
  }
}
