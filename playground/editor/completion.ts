import { type Completion, type CompletionSource, startCompletion } from "@codemirror/autocomplete";
import { ATTRIBUTES } from "../facts.ts";
import { type Offer, offersAfter } from "./offers.ts";

/** Completes the names and values of the attributes that the engine reads. */
export function completeAttributes(engine: () => string): CompletionSource {
  return (context) => {
    const { from, text: typed } = context.matchBefore(/\w*/)!;
    const before = context.state.sliceDoc(0, from);
    if (typed === "" && !context.explicit && !before.endsWith("=")) return null;
    const offers = offersAfter(before, typed, context.explicit, engine(), ATTRIBUTES);
    const hasSign = /^\s*=/.test(context.state.sliceDoc(context.pos, context.pos + 8));
    return { from, options: offers.map((offer) => completionOf(offer, hasSign)) };
  };
}

/** A name leads on to its values. */
function completionOf({ label, apply: insert, info }: Offer, hasSign: boolean): Completion {
  if (!insert || hasSign) return { label, info };
  return {
    label,
    info,
    apply(view, _completion, from, to) {
      const selection = { anchor: from + insert.length };
      view.dispatch({ changes: { from, to, insert }, selection, userEvent: "input.complete" });
      startCompletion(view);
    },
  };
}
