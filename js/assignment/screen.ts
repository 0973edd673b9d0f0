/** An assignment's screen: a round's, and the parts from the features in `classroom/pupil/`. */

import type { Screen } from "../game/screen";
import type * as Python from "../protocol";
import type { Client } from "../transports/client";

export type AssignmentScreen = Screen<Python.LodeFrame> &
  Python.SignInScreen &
  Python.BoardsScreen &
  Python.PupilLessonsScreen &
  Python.StarsScreen;

export type AssignmentClient = Client<AssignmentScreen>;
