import { Online } from "../online/online";
import { spellosionUI } from "../spellosion/ui";
import { gameWidget } from "../widget/game";

export default gameWidget({ ...spellosionUI, extend: (context) => new Online(context) });
