/** The script of the playground's workers. */

import "../worker.ts";
