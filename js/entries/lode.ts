import { lodeUI } from "../lode/ui";
import { gameWidget } from "../widget/widget";

export default gameWidget(lodeUI);
