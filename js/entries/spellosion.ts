import { Online } from "../online/online";
import { spellosionLook } from "../spellosion/ui";
import { gameWidget } from "../widget/widget";

export default gameWidget({ ...spellosionLook, extend: (around) => new Online(around) });
