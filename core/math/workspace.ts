/**
 * The one place that touches WebAssembly. A kernel is a hot loop written again with SIMD, in a
 * `kernel.wat`. It gives the bits of the JavaScript that it stands in for, so nothing depends on
 * whether the host allows it.
 */

/** From this many nodes on, a kernel saves more time than it takes to start. */
export const KERNEL_NODES = 100;

const PAGE_BYTES = 65536;
/** Arrays start at multiples of this, and a kernel may touch this much past the end of one. */
const GAP_BYTES = 32;

/** Arrays for a kernel to work on. It knows each by its `byteOffset`. */
export class Workspace<Kernel> {
  /** Missing if the JavaScript has to do the work. */
  readonly kernel: Kernel | undefined;
  readonly #memory: ArrayBufferLike | undefined;
  #used = 0;

  /**
   * @param program The kernel in Base64, or `undefined` to do without.
   * @param bytes The room that all the arrays take together.
   */
  constructor(program: string | undefined, bytes: number) {
    if (!program) return;
    try {
      // One more page holds the gaps between the arrays.
      const memory = new WebAssembly.Memory({ initial: Math.ceil(bytes / PAGE_BYTES) + 1 });
      const module = new WebAssembly.Module(Uint8Array.from(atob(program), (c) => c.charCodeAt(0)));
      this.kernel = new WebAssembly.Instance(module, { host: { memory } }).exports as Kernel;
      this.#memory = memory.buffer;
    } catch {
      // The host has no WebAssembly or no SIMD, forbids compiling, or is out of address space.
    }
  }

  singles(length: number): Float32Array {
    return new Float32Array(...this.#reserve(4 * length), length);
  }

  doubles(length: number): Float64Array {
    return new Float64Array(...this.#reserve(8 * length), length);
  }

  #reserve(bytes: number): [ArrayBufferLike, number] {
    if (!this.#memory) return [new ArrayBuffer(bytes), 0];
    const offset = this.#used;
    this.#used += (Math.ceil(bytes / GAP_BYTES) + 1) * GAP_BYTES;
    return [this.#memory, offset];
  }
}
