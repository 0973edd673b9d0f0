/** What a game's session says that its board shows: each feature's part of the screen. */

import type * as Python from "../protocol";
import type { Client } from "../transports/client";
import type { Frame } from "./view";

export type Choices = Python.NewGamesScreen["chosen"];

/** A replay's board, a guest's and a pupil's each go without some of these. */
type Extras = Python.ReviewScreen &
  Python.NewGamesScreen &
  Python.SavedGamesScreen &
  Python.BestScoresScreen &
  Python.DailyScreen &
  Python.ChallengeScreen &
  Python.HostingScreen &
  Python.JoiningScreen &
  Python.PracticeScreen &
  Python.StarsScreen &
  Python.SettingsScreen;

export type Screen<F extends Frame = Frame> = Python.SessionScreen &
  Python.PlayScreen &
  Partial<Extras> & { frame: F };

/** The client of either game, as a dialog uses it. */
export type GameClient = Pick<Client<Screen>, "screen" | "files" | "change" | "query" | "update">;
