/** What `classroom/session.py` adds to the screens of a round and of lessons. */

import type { Screen } from "../game/screen";
import type { Screen as LessonScreen, Outline } from "../lesson/table";
import type { LodeFrame } from "../lode/frame";
import type { Client } from "../transports/client";

export interface Target {
  /** Null while the pupil has only its definition or its sound. */
  word: string | null;
  definition: string | null;
  letters: number;
  found: boolean;
}

/** What to read aloud for each target, where the words are spoken. */
export interface Speech {
  language: string;
  texts: string[];
}

/** Someone who has begun at this computer. Work of the first release may have no name. */
export interface Pupil {
  id: string;
  name: string;
  date: string;
  found: number;
  stars: number;
}

export interface AssignmentScreen extends Screen<LodeFrame>, LessonScreen {
  /** `found` and `words` count every board. */
  assignment: {
    title: string;
    player: "nobody" | "preview" | "pupil";
    /** Whether this board can never be anything but a preview. */
    onlyPreview: boolean;
    board: number;
    boards: number;
    targets: Target[];
    found: number;
    words: number;
  };

  // The rest come only in a private screen: this while nobody is playing,
  register?: { pupils: Pupil[]; damaged: string[] };
  // and these while someone is.
  pupil?: string;
  /** Whether any board has been played. */
  begun?: boolean;
  lessons?: Outline[];
  speech?: Speech | null;
}

export type AssignmentClient = Client<AssignmentScreen>;
