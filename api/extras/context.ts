/** The options that leave Graphviz's picture. The rest of the library knows them only as hooks. */

import type { Context } from "../../core/model/context.ts";
import { DotError } from "../../core/model/diagnostics.ts";
import { picture } from "../../render/formats/svg/mod.ts";
import { withTrueWidths } from "../../core/shapes/text/true_width.ts";
import { EnhancedPainter, type SvgOptions } from "../../render/formats/svg/enhanced/painter.ts";
import { type MeasureText, textMeasurer } from "../../core/shapes/text/preferred_width.ts";

export interface ExtraOptions extends SvgOptions {
  readonly measureText?: MeasureText;
}

export function extendContext(context: Context, options: ExtraOptions): Context {
  const { enhance = false, measureText, idPrefix = "", theme } = options;
  if (/[^\w.:-]/.test(idPrefix)) {
    throw new DotError("option", "the option idPrefix may hold only letters, digits and _-.:");
  }
  if (theme !== undefined && !/^(?:light|dark|auto)$/.test(theme)) {
    throw new DotError("option", `unknown theme "${theme}"; use one of light, dark, auto`);
  }
  const extended: Context = {
    // What the caller measures is the truth.
    ...measureText ? context : withTrueWidths(context, enhance),
    hooks: {
      ...(enhance || measureText) && { textWidth: textMeasurer(enhance, measureText, context) },
      svgPicture: (drawing, namespaces) =>
        picture(
          drawing,
          namespaces,
          extended,
          (view) => new EnhancedPainter(drawing.graph, view, context, options),
        ),
    },
  };
  return extended;
}
