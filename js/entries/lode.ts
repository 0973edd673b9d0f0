import { lodeLook } from "../lode/ui";
import { gameWidget } from "../widget/widget";

export default gameWidget(lodeLook);
