import { showBoards } from "../portable/host";

showBoards();
