import { ClassroomPage } from "../classroom/page";
import type { Screen } from "../classroom/screen";
import { widget } from "../widget/widget";

export default widget<Screen>((root, client) => new ClassroomPage(root, client));
