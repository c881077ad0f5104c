/** `Disposable` in a program whose types have it, so that the others compile too. */
export type Releasable = SymbolConstructor extends { readonly dispose: infer Key extends symbol }
  ? Record<Key, () => void>
  : object;

/** The base of what `using` may hold. There is no memory to free. */
export const Releasable: new () => Releasable = class {
  /** Does nothing. */
  [Symbol.dispose](): void {}
};
