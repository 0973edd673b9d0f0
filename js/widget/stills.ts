/** Each game that a `Board` can show. */

import type { Still } from "../game/still";
import { lodeStill } from "../lode/still";
import { spellosionStill } from "../spellosion/still";

// biome-ignore lint/suspicious/noExplicitAny: only each game knows the type of its frames
export const STILLS: Record<string, Still<any>> = { lode: lodeStill, spellosion: spellosionStill };
