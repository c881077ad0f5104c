import { answerFrom } from "../serve.ts";

/** Serves the site for one check, which may add scripts to it or withhold its files. */
export class Host implements AsyncDisposable {
  /** By path. */
  readonly scripts = new Map<string, string>();
  readonly withheld = new Set<string>();
  readonly #server: Deno.HttpServer<Deno.NetAddr>;

  constructor(site: string) {
    this.#server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, (request) => {
      const { pathname } = new URL(request.url);
      if (this.withheld.has(pathname)) return new Response(null, { status: 503 });
      if (!this.scripts.has(pathname)) return answerFrom(site, request);
      const headers = { "content-type": "text/javascript" };
      return new Response(this.scripts.get(pathname), { headers });
    });
  }

  get origin(): string {
    return `http://127.0.0.1:${this.#server.addr.port}`;
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.#server.shutdown();
  }
}
