import { lodeLook } from "../lode/look";
import { gameWidget } from "../widget";

export default gameWidget(lodeLook);
