import process from "node:process";

interface Sandboxed {
  readonly Deno?: {
    readonly permissions: { querySync(request: object): { readonly state: string } };
  };
}

/** An environment variable. One that Deno may not read is unset, so that it does not ask. */
export function variable(name: string): string | undefined {
  const access = (globalThis as Sandboxed).Deno?.permissions
    .querySync({ name: "env", variable: name });
  return !access || access.state === "granted" ? process.env[name] : undefined;
}
