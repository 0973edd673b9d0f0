import { Online } from "../online/online";
import { spellosionLook } from "../spellosion/look";
import { gameWidget } from "../widget";

export default gameWidget({ ...spellosionLook, extend: (around) => new Online(around) });
