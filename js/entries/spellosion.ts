import { spellosionLook } from "../spellosion/look";
import { gameWidget } from "../widget";

export default gameWidget(spellosionLook);
