import { showBoards } from "../widget/static-page";

showBoards();
