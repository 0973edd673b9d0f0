import { lodeUI } from "../lode/ui";
import { gameWidget } from "../widget/game";

export default gameWidget(lodeUI);
