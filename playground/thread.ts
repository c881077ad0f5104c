/** The script of the playground's workers. */

import "../entries/worker/mod.ts";
